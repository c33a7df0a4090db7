// A counter. The set's material gives `disc`; the symbol and the lighting up are the same in all.
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Lit colour, and how much it glows at rest.
flat in vec4 b;  // Shaded colour.
flat in vec4 c;  // Outline colour.
flat in vec4 d;  // Opacity, brightening, symbol, 1 in the bloom pass.
out vec4 colour;

void main() {
    float radius = half_size.y, r = length(unit);
    vec4 body = disc(unit, radius, a.rgb, b.rgb, c.rgb);

    float diamond = (abs(unit.x) + abs(unit.y) - 0.44) * 0.707;
    float hoop = abs(r - 0.3) - 0.085;
    float symbol = inside((d.z > 1.5 ? hoop : diamond) * radius) * step(0.5, d.z);
    body.rgb = mix(body.rgb, d.z > 1.5 ? c.rgb * 0.55 : vec3(1.0), symbol) + 0.1 * d.y;

    float arc = ramp(0.72, 1.0, dot(unit, LIGHT) / max(r, 0.001));
    vec3 emitted = vec3(0.5 * arc * ramp(0.3, 0.0, abs(r - 0.78)));
    emitted += a.rgb * (d.y + a.a) * (0.1 + 0.5 * r * r);
    colour = mix(vec4(body.rgb, 1.0), vec4(emitted, 0.0), d.w) * body.a * d.x;
}
