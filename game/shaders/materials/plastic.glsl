// Moulded blue plastic with a bevel. Inside the holes it leaves only their inner shadow.
const vec3 TOP = vec3(0.184, 0.525, 1.0), BOTTOM = vec3(0.09, 0.376, 0.918);
const vec3 DARK = vec3(0.047, 0.227, 0.651);  // The border and the holes' rings.

vec4 plate(vec2 at, vec2 reach, float cell) {
    vec2 unit = at / reach;
    float edge = rounded_box(at, reach, CORNER) * cell;
    vec3 body = mix(TOP, BOTTOM, unit.y * 0.5 + 0.5);

    float border = max(0.055 * cell, 1.5);
    float bevel = ramp(-0.07, 0.0, (edge + border) / cell);
    body += bevel * (0.04 - 0.17 * unit.y * abs(unit.y) - 0.04 * unit.x);
    body = mix(DARK, body, inside(edge + border));

    vec2 q = from_hole(at);
    float r = length(q), ring = HOLE + 0.045;
    float facing_up = dot(q, vec2(0.7, 2.2));
    body += ramp(0.035, 0.0, r - ring) * facing_up * vec3(0.11, 0.12, 0.07);
    body = mix(body, DARK * (1.0 + 0.24 * facing_up), inside((r - ring) * cell));

    float shade = ramp(-0.1, 0.09, length(q - vec2(0.015, 0.05)) - HOLE);
    vec4 shadow = vec4(0.02, 0.09, 0.3, 1.0) * 0.42 * shade;
    return mix(vec4(body, 1.0), shadow, inside((r - HOLE) * cell)) * inside(edge);
}

vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    return glossy_disc(unit, radius, lit, shaded, outline);
}
