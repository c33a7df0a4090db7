// A bar of chocolate in a wafer crust, with strawberry icing and sprinkles poured over the top.
const vec3 COCOA = vec3(0.44, 0.235, 0.135), WAFER = vec3(0.93, 0.7, 0.42);
const vec3 ICING = vec3(1.0, 0.6, 0.75), CREAM = vec3(1.0, 0.97, 0.92);
const vec3 BLUEBERRY = vec3(0.3, 0.72, 1.0), GRAPE = vec3(0.62, 0.36, 0.92);
// How far down the icing has run, on each side of each column.
const float DRIPS[8] = float[](-0.5, -0.88, 0.1, -0.8, -0.1, 0.95, -0.9, -0.05);

vec3 chocolate(vec2 q, float cell) {
    float mould = rounded_box(q, vec2(0.488), 0.1);
    vec2 slope = sign(q) * max(abs(q) - 0.39, 0.0);
    float lit = dot(slope, LIGHT) / max(length(slope), 0.001);
    vec3 body = COCOA * (1.0 - 0.22 * (q.x + q.y));
    body += (0.42 * body + 0.04) * lit * ramp(-0.06, -0.035, mould);
    return mix(COCOA * 0.45, body, inside(mould * cell));
}

// The distance to the icing's lower edge, which runs down between the columns.
float icing_edge(vec2 at) {
    at.y += 0.5 * holes.y - 3.0;  // It is as far from the top on a board of any height.
    float gap = floor(at.x + 0.5 * (holes.x + 1.0)), aside = abs(at.x + 0.5 * holes.x - gap);
    float tip = DRIPS[int(clamp(gap, 0.0, holes.x)) % 8];
    float girth = 0.085 + 0.075 * ramp(0.5, 0.0, tip - at.y) + 0.1 * ramp(-0.9, -1.5, at.y);
    float drip = length(vec2(aside, max(at.y - tip, 0.0))) - girth;
    float sheet = at.y + 1.3;
    float blend = max(0.2 - abs(drip - sheet), 0.0);
    return min(drip, sheet) - blend * blend * 1.25;
}

vec3 sprinkled(vec3 body, vec2 at, float cell) {
    const float GRID = 5.0;
    vec2 place = floor(at * GRID + 0.5), chance = luck(ivec2(place) + 40);
    vec2 along = normalize(chance - 0.5), q = at - (place + 0.3 * (chance.yx - 0.5)) / GRID;
    q -= along * clamp(dot(q, along), -0.036, 0.036);
    vec2 hole = from_hole(place / GRID);
    bool on_icing = abs(place.y + 0.5 * GRID * holes.y - 4.0) < 4.5 && abs(place.x) < 0.5 * GRID * holes.x;
    float shown = on_icing ? step(0.24, dot(hole, hole)) : 0.0;
    float flavour = fract(chance.x * 17.0);
    vec3 sugar = flavour < 0.35 ? CREAM : flavour < 0.7 ? BLUEBERRY : GRAPE;
    float r = length(q), facing = dot(q, LIGHT);
    body *= 1.0 - shown * ramp(0.04, 0.015, r) * (0.12 - 5.0 * facing);
    return mix(body, sugar + 6.0 * facing, shown * inside((r - 0.02) * cell));
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 q = from_hole(at);
    float r = length(q), facing = -dot(q, LIGHT) / max(r, 0.001);
    float lip = ramp(0.06, 0.0, r - HOLE);

    vec2 waffle = fract(vec2(at.x + at.y, at.x - at.y) * 7.0) - 0.5;
    float pit = inside((max(abs(waffle.x), abs(waffle.y)) - 0.3) * cell * 0.1);
    vec3 crust = WAFER * mix(vec3(1.0), vec3(0.8, 0.7, 0.58) + 0.4 * waffle.x, pit);
    crust *= 1.0 - 0.3 * ramp(-0.06, 0.0, edge);
    float bar = inside(rounded_box(at, 0.5 * holes, 0.1) * cell);
    vec3 body = mix(crust, chocolate(q, cell), bar);
    body *= 1.0 + 0.5 * lip * (facing + 0.2);

    float poured = icing_edge(at);
    body *= 1.0 - 0.5 * ramp(0.06, -0.01, poured);
    float rounding = ramp(-0.08, 0.0, max(poured, edge));
    vec3 icing = ICING - vec3(0.1, 0.2, 0.16) * (rounding * rounding + lip * (0.6 - 0.6 * facing));
    float gloss = ramp(0.022, 0.0, abs(r - HOLE - 0.045)) * ramp(0.5, 1.0, facing);
    float leftward = ramp(-0.03, 0.06, q.x) * ramp(0.5, 0.46, q.x);
    gloss += ramp(0.025, 0.0, abs(poured + 0.06)) * leftward;
    gloss += 0.6 * ramp(0.03, 0.0, abs(edge + 0.07));
    icing = mix(icing, CREAM, 0.7 * min(gloss, 1.0));
    body = mix(body, sprinkled(icing, at, cell), inside(poured * cell));
    return drilled(vec4(body, 1.0), q, cell) * inside(edge * cell);
}

// A boiled sweet, with ribbons of sugar that wind out from its middle.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    const float RIBBONS = 6.0;
    float r = length(unit), facing = dot(unit, LIGHT);
    float turn = zigzag(atan(unit.y, unit.x + 1e-6) * (RIBBONS / TAU) + 1.5 * r);
    float pixels = radius * r / (2.0 * length(vec2(RIBBONS / TAU, 1.5 * r)));
    vec3 body = mix(shaded, lit, 0.7 + 0.45 * facing - 0.5 * ramp(0.7, 1.0, r));
    float ribbon = line(turn, 0.3 * ramp(0.3, 0.8, r), pixels);
    body = mix(body, mix(lit, CREAM, 0.92) * (0.94 + 0.1 * facing), ribbon);
    body = mix(body, shaded, 0.7 * ramp(0.8, 1.0, r));
    float shine = length((unit - vec2(-0.36, -0.52)) * mat2(0.83, -0.55, 1.1, 1.66));
    body = mix(body, vec3(1.0), 0.75 * ramp(0.34, 0.2, shine));
    body += 0.2 * ramp(0.08, 0.0, abs(r - 0.84)) * ramp(-0.55, -0.85, facing);
    return vec4(body, inside((r - 1.0) * radius));
}
