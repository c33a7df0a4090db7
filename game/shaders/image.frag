// A tinted part of a texture: text, icons, bloom and snapshots.
uniform sampler2D image;

in vec2 unit;
flat in vec4 a;  // The part's centre and half size in the texture.
flat in vec4 b;  // Tint.
flat in vec4 c;  // Added after the tint.
out vec4 colour;

void main() {
    colour = textureLod(image, a.xy + unit * a.zw, 0.0) * b + c;
}
