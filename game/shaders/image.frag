// A tinted part of a texture: text and icons.
uniform sampler2D image;

in vec2 uv;
flat in vec4 b;  // Tint.
out vec4 colour;

void main() {
    colour = textureLod(image, uv, 0.0) * b;
}
