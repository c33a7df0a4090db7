// A casino chip: green clay, with white blocks around its edge.
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Opacity, and the turn of the blocks.
out vec4 colour;

const vec3 CLAY = vec3(0.02, 0.66, 0.42), MINT = vec3(0.36, 1.0, 0.72), DARK = vec3(0.0, 0.25, 0.18);

void main() {
    float radius = half_size.y, r = length(unit);
    float lit = dot(unit, vec2(-0.5, -0.85));
    float around = abs(fract(atan(unit.y, unit.x + 1e-5) * (6.0 / TAU) + a.y) - 0.5);
    float block = inside((around - 0.2) * r * radius * (TAU / 6.0)) * inside((0.66 - r) * radius);

    vec3 body = mix(CLAY, vec3(0.95, 1.0, 0.97), block) * (0.92 + 0.16 * lit);
    body = mix(body, DARK, inside((r - 0.6) * radius));
    vec3 inlay = mix(CLAY, MINT, 0.68 + 0.6 * lit);
    body = mix(body, inlay, inside((r - 0.52) * radius));
    body = mix(body, CLAY * 0.8, inside(abs(r - 0.3) * radius - 0.03 * radius));
    body = mix(DARK, body, inside((r - 0.94) * radius + 0.3));
    colour = vec4(body, 1.0) * inside((r - 1.0) * radius) * a.x;
}
