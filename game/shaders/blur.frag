// One step of the blur chain: four bilinear taps around the pixel.
uniform sampler2D image;

in vec2 unit;
flat in vec4 a;  // The taps' offset in the texture, and how steeply the border fades to black.
flat in vec4 b;  // Tint.
flat in vec4 c;  // Added after the tint.
out vec4 colour;

void main() {
    vec2 uv = 0.5 + 0.5 * unit;
    vec2 other = vec2(a.x, -a.y);
    vec3 sum = textureLod(image, uv + a.xy, 0.0).rgb + textureLod(image, uv - a.xy, 0.0).rgb
        + textureLod(image, uv + other, 0.0).rgb + textureLod(image, uv - other, 0.0).rgb;
    vec2 border = min((1.0 - abs(unit)) * a.zw, 1.0);
    colour = vec4(sum * 0.25 * border.x * border.y, 1.0) * b + c;
}
