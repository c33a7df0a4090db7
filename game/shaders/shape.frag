// A rounded box. Circles, rings, strokes and soft shadows are special cases of it.
in vec2 p;
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Fill at the top.
flat in vec4 b;  // Fill at the bottom.
flat in vec4 c;  // Border.
flat in vec4 d;  // Corner radius, border width, 1 / edge softness.
out vec4 colour;

void main() {
    float edge = rounded_box(p, half_size, d.x);
    vec4 fill = mix(a, b, clamp(unit.y * 0.5 + 0.5, 0.0, 1.0));
    float cover = inside(edge * d.z);
    colour = mix(c, fill, inside(edge + d.y)) * cover * cover * (3.0 - 2.0 * cover);
}
