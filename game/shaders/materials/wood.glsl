// A walnut panel in a mitred frame, with boxwood inlay and a brass ring in every hole.
const vec3 HEARTWOOD = vec3(0.2, 0.095, 0.045), SAPWOOD = vec3(0.52, 0.29, 0.14);
const vec3 BOXWOOD = vec3(0.9, 0.73, 0.46), EBONY = vec3(0.09, 0.045, 0.03);
const float FRAME = 0.17;

// The grain runs along x.
vec3 walnut(vec2 at, float cell) {
    vec2 bend = noise_pair(at * vec2(0.3, 0.85) + 3.0);
    float across = at.y + 0.75 * bend.x;
    vec2 pores = noise_pair(vec2(at.x * 3.5, across * min(cell * 0.55, 75.0)));
    float year = fract(across * 5.5 + 1.5 * bend.y + 0.12 * pores.y);
    float late = year * year * ramp(1.0, 0.8, year);
    return mix(HEARTWOOD, SAPWOOD, 0.72 + 0.5 * bend.y - 0.62 * late + 0.36 * pores.x);
}

vec3 screwed(vec3 body, vec2 q, float cell) {
    float r = length(q);
    vec3 head = gilt(0.6 + 6.0 * dot(q, LIGHT));
    head = mix(head, EBONY, 0.85 * line(dot(q, vec2(0.8, 0.6)), 0.01, cell));
    return mix(body * (1.0 - 0.6 * ramp(0.095, 0.055, r)), head, inside((r - 0.066) * cell));
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 corner = abs(at) - reach;
    float panel = inside((edge + FRAME) * cell);
    bool upright = edge > -FRAME && corner.x > corner.y;
    vec3 body = walnut((upright ? at.yx : at) + step(-FRAME, edge) * 9.0, cell);

    float lit = corner.x > corner.y ? -0.6 * sign(at.x) : -sign(at.y);
    float slope = edge / FRAME * 2.0 + 1.0;
    vec3 frame = body * vec3(0.8, 0.62, 0.6) * (1.0 + 0.55 * slope * lit - 0.3 * slope * slope);
    frame += vec3(0.2, 0.15, 0.1) * ramp(0.3, 0.0, abs(slope - 0.45 * lit));
    body = mix(frame, body, panel);
    body = mix(body, BOXWOOD, 0.9 * line(edge + FRAME, 0.011, cell));

    // A star of eight veneers, pale and dark by turns.
    vec2 crossing = from_crossing(at), star = abs(crossing);
    float ray = max(star.x, star.y) * 0.34 + min(star.x, star.y) * 0.94 - 0.066;
    float turn = sign(crossing.x * crossing.y) * (star.x - star.y);
    float joint = min(min(star.x, star.y) * cell * 2.0, 1.0);
    float pale = mix(0.5, inside(turn * cell * 0.7), joint);
    body = mix(body, mix(BOXWOOD * vec3(0.62, 0.5, 0.38), BOXWOOD, pale), inside(ray * cell));
    body = mix(body, EBONY, 0.6 * line(ray, 0.004, cell));
    body += vec3(0.07, 0.055, 0.04) * ramp(1.6, 0.0, abs(at.x + 0.7 * at.y + 1.8));
    body = screwed(body, corner + 0.29, cell);

    vec2 q = from_hole(at);
    float r = length(q), facing = dot(q, LIGHT) / max(r, 0.001);
    float crest = (r - HOLE - 0.024) / 0.024;
    body *= 1.0 - (0.45 - 0.25 * facing) * ramp(0.09, 0.04, r - HOLE);
    vec3 ring = gilt(0.44 + 0.34 * facing * facing + 0.3 * crest * facing - 0.16 * crest * crest);
    body = mix(body, ring, inside((r - HOLE - 0.048) * cell));
    return drilled(vec4(body, 1.0), q, cell) * inside(edge * cell);
}

// Clear enamel over engine-turned metal, with a brass thread inside its rim.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(unit), facing = dot(unit, LIGHT) / max(r, 0.001);
    float turn = atan(unit.y, unit.x + 1e-6) / TAU;
    float rays = (zigzag(turn * 24.0 + 0.5 * zigzag(r * 3.2)) - 0.5) * ramp(5.0, 18.0, r * radius);
    float sheen = facing * facing * min(r * 5.0, 1.0);
    vec3 body = mix(shaded, lit, 0.35 + 0.65 * sheen + 0.55 * rays);
    vec3 rim = mix(shaded, lit, 0.6 + 4.0 * (r - 0.84) * facing);
    body = mix(rim, body, inside((r - 0.7) * radius));
    body = mix(body, outline, 0.7 * line(r - 0.7, 0.045, radius));
    body = mix(body, gilt(0.55 + 0.4 * facing * facing), line(r - 0.7, 0.022, radius));
    float arc = ramp(0.7, 1.0, facing);
    body = mix(body, vec3(1.0), 0.8 * line(r - 0.85, 0.04 * arc, radius));
    body += 0.1 * ramp(0.9, 1.0, length(unit - vec2(0.35, 0.65))) * inside((r - 0.66) * radius);
    body = mix(outline, body, inside((r - 0.94) * radius));
    return vec4(body, inside((r - 1.0) * radius));
}
