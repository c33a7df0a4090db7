// Blue glass, lit through its edge by the neon tube that runs around it.
const vec3 TINT = vec3(0.035, 0.1, 0.36), NEON = vec3(0.16, 0.5, 1.0), ICE = vec3(0.6, 0.88, 1.0);

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    float depth = 0.5 - 0.5 * at.y / reach.y;
    float from_tube = 1.0 / (1.0 - 5.0 * edge);
    vec3 body = TINT * (0.5 + 0.75 * depth) + NEON * 0.62 * from_tube * from_tube;

    // Two slanting reflections of the room's lights.
    float slant = at.x + 0.6 * at.y;
    float sheen = ramp(0.75, 0.55, abs(slant + 2.3)) + 0.7 * ramp(0.2, 0.12, abs(slant + 1.1));
    body += ICE * 0.055 * sheen * depth;

    // The ground edge of each hole catches the light, most where it faces up.
    vec2 q = from_hole(at);
    float r = length(q), facing = -dot(q, LIGHT) / max(r, 0.001);
    body += NEON * 0.2 * ramp(0.09, 0.0, r - HOLE) * (0.6 + 0.4 * facing);
    float rim = inside((abs(r - HOLE - 0.012) - 0.008) * cell - 0.2);
    body += rim * mix(NEON * 0.5, ICE * 0.8, ramp(0.3, 1.0, facing));
    vec4 glass = vec4(body, 0.74);
    vec4 hole = vec4(NEON * 0.16 * ramp(-0.09, 0.0, r - HOLE) * max(facing, 0.0), 0.0);
    glass = mix(glass, hole, inside((r - HOLE) * cell));

    float across = abs(edge + 0.04) * cell, width = max(0.036 * cell, 1.0);
    vec3 tube = mix(vec3(0.25, 0.62, 1.0), vec3(0.95, 0.99, 1.0), ramp(width, 0.25 * width, across));
    return mix(glass * inside(edge * cell), vec4(tube, 1.0), inside(across - width));
}

// Lit from within, under a clear dome.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    vec4 body = glossy_disc(unit, radius, lit, shaded, mix(shaded, lit, 0.2));
    body.rgb += (0.02 + 0.1 * lit) * ramp(0.62, 0.0, length(unit + vec2(0.08, 0.12)));
    return body;
}
