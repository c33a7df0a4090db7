// Sandblasted glass with a polished bevel, and snow crystals etched where the cells meet.
const vec3 DEEP = vec3(0.07, 0.25, 0.38), MIST = vec3(0.42, 0.66, 0.76);
const vec3 RIME = vec3(0.88, 0.97, 1.0);

// The distance to a six-armed crystal.
float crystal(vec2 q) {
    const vec2 MIRROR = vec2(0.866, -0.5), BRANCH = vec2(0.866, 0.5);
    q = abs(q);
    q -= 2.0 * max(dot(q, MIRROR), 0.0) * MIRROR;
    q.x = abs(q.x);
    float arm = max(q.x, q.y - 0.2);
    vec2 twig = q - vec2(0.0, q.y - 0.58 * q.x > 0.1 ? 0.13 : 0.07);
    float twigs = max(abs(dot(twig, vec2(-0.5, 0.866))), dot(twig, BRANCH) - 0.055);
    return min(arm, twigs);
}

float sparkle(vec2 q) {
    q = abs(q);
    return 0.17 * max(q.x, q.y) + min(q.x, q.y) - 0.012;
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 q = from_hole(at), cloud = noise_pair(at * 0.9 + 4.0);
    float r = length(q), facing = -dot(q, LIGHT) / max(r, 0.001);
    vec2 grit = noise_pair(at * min(cell * 0.6, 70.0));

    float frosted = 0.42 + 0.4 * cloud.x - 0.06 * at.y - 0.025 * at.x;
    frosted += 0.4 * ramp(-0.6, 0.0, edge);
    vec3 body = mix(DEEP, MIST, frosted + 0.2 * grit.x);
    body += RIME * 0.4 * ramp(0.36, 0.5, grit.y) * frosted;
    float slant = at.x + 0.6 * at.y;
    body += RIME * 0.09 * (ramp(0.9, 0.3, abs(slant + 2.0)) + ramp(0.3, 0.05, abs(slant + 0.6)));

    // Crystals and sparkles take turns.
    vec2 crossing = from_crossing(at), centre = at - crossing;
    bool large = fract(0.5 * (centre.x + centre.y)) < 0.5;
    float etched = large ? crystal(crossing) : sparkle(crossing);
    body = mix(body + 0.07 * ramp(0.05, 0.0, etched), RIME, 0.85 * inside((etched - 0.007) * cell));

    // Where it is ground and polished, the glass is clear and dark, with bright edges.
    float glint = 0.8 * ramp(0.3, 1.1, facing) + 0.35 * ramp(-0.7, -1.0, facing);
    vec3 bevel = mix(DEEP * 0.8, RIME, 0.1 + glint);
    body = mix(body, bevel, inside((r - HOLE - 0.042) * cell));
    body = mix(body, RIME, 0.4 * line(r - HOLE - 0.042, 0.005, cell));
    float gleam = ramp(0.2, 1.0, zigzag(0.23 * (at.x + at.y) + 0.7));
    bevel = mix(DEEP * 1.5, RIME, 0.1 + 0.6 * gleam * gleam + 2.0 * (edge + 0.12));
    body = mix(bevel, body, inside((edge + 0.12) * cell));
    body = mix(body, RIME, 0.8 * line(abs(edge + 0.066) - 0.054, 0.007, cell));
    return drilled(vec4(body, 0.8), q, cell) * inside(edge * cell);
}

// Sea glass: matt on top, with the light pooled in its far side and a few bubbles inside.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(unit), facing = dot(unit, LIGHT);
    vec2 grit = noise_pair(unit * min(radius * 0.6, 30.0));
    float pooled = ramp(1.2, 0.0, length(unit - vec2(0.22, 0.4)));
    vec3 body = mix(shaded, lit, 1.1 * pooled + 0.4 * noise_pair(unit * 2.0 + 7.0).x);
    body += vec3(0.12, 0.16, 0.08) * ramp(0.2, 0.0, abs(r - 0.68)) * ramp(-0.2, -0.7, facing);

    vec2 place = unit * 2.6 + 11.3, chance = luck(ivec2(place));
    vec2 bubble = fract(place) - 0.25 - 0.5 * chance;
    float size = 0.2 * chance.x * chance.y + 0.04;
    float wall = line(length(bubble) - size, 0.022, radius / 2.6) * ramp(0.85, 0.7, r);
    body = mix(body, vec3(1.0), wall * (0.3 + dot(bubble, LIGHT) / size * 0.2));

    float haze = 0.55 * ramp(0.2, 0.0, abs(r - 0.68)) * ramp(0.3, 0.72, facing);
    haze += ramp(0.82, 1.0, r) * (0.2 + 0.12 * facing);
    body = mix(body, vec3(1.0, 0.96, 0.95), haze * (1.0 + 0.5 * grit.x)) + 0.05 * grit.y;
    return vec4(body, inside((r - 1.0) * radius));
}
