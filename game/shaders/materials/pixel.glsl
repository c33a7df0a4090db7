// An arcade screen. The board and the counters are sprites on one grid of fat dots.
const float DOTS = 15.0, SPRITE = 6.0;  // Across a cell, and from a counter's centre to its edge.
const vec3 INK = vec3(0.03, 0.01, 0.1), CYAN = vec3(0.2, 0.9, 1.0), PINK = vec3(1.0, 0.25, 0.8);
const vec3 DUSK = vec3(0.07, 0.06, 0.33), DAWN = vec3(0.28, 0.06, 0.44);

// Half of a heart and of a star: a digit for each row of four dots, from the bottom up.
const int HEART = 0x0137ff60, STAR = 0x04737f11;

// The centres of the two dots that a pixel may straddle, and how much of it the second one has.
float straddle(vec2 grid, float pixels, out vec2 first, out vec2 second) {
    first = floor(grid - 0.5 / pixels) + 0.5;
    second = floor(grid + 0.5 / pixels) + 0.5;
    vec2 crossed = second - first, share = (grid - second + 0.5) * pixels + 0.5;
    return dot(crossed, share) / max(crossed.x + crossed.y, 1.0);
}

// The dark lines between a screen's rows, which fade where they are too fine to draw.
float scanlines(vec2 grid, float pixels) {
    float gaps = 0.26 * ramp(0.45, 0.0, zigzag(grid.y)) + 0.1 * ramp(0.3, 0.0, zigzag(grid.x));
    return 1.04 - gaps * ramp(2.5, 6.0, pixels);
}

vec4 plate_dot(vec2 spot) {
    vec2 at = spot / DOTS - 0.5 * (holes - 1.0), q = from_hole(at) * DOTS;
    float checker = fract(0.5 * (spot.x + spot.y)) * 2.0;
    float depth = floor(at.y * 0.9 * (6.0 / holes.y) + 3.0 + 0.3 * checker) * 0.2;
    vec3 body = mix(DUSK, DAWN, depth);

    float r2 = dot(q, q);
    body = r2 < 49.0 ? body * 1.3 + vec3(0.1, 0.17, 0.42 - 0.04 * sign(q.x + q.y)) : body;
    vec2 pellet = abs(from_crossing(at)) * DOTS;
    float steps = pellet.x + pellet.y;
    body = steps < 1.5 ? min(mix(CYAN, PINK, depth) + step(steps, 0.5), 1.0) : body;

    vec2 out_by = abs(at) * DOTS - (0.5 * holes * DOTS + 2.0);
    float edge = max(max(out_by.x, out_by.y), out_by.x + out_by.y + 2.0);
    body = edge > -1.5 ? INK : body;
    body = edge > -0.5 ? mix(CYAN, PINK, depth) : body;
    return r2 < SPRITE * SPRITE ? vec4(0.0) : vec4(body, 1.0) * step(edge, 1.5);
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    vec2 grid = (at + 0.5 * (holes - 1.0)) * DOTS, first, second;
    float share = straddle(grid, cell / DOTS, first, second);
    vec4 body = mix(plate_dot(first), plate_dot(second), share);
    body.rgb *= scanlines(grid, cell / DOTS);
    return body * inside(rounded_box(at, reach, 0.0) * cell);
}

float emblem(vec2 spot, int rows) {
    ivec2 bit = ivec2(abs(spot.x), spot.y + 4.0);
    bool within = max(abs(spot.x), abs(spot.y)) < 4.0;
    return within ? float(rows >> (4 * bit.y + bit.x) & 1) : 0.0;
}

vec4 disc_dot(vec2 spot, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(spot), slant = spot.x + spot.y;
    int rows = lit.g > 0.5 ? STAR : HEART;
    vec3 body = mix(lit, mix(shaded, outline, 0.3), emblem(spot, rows));
    body = r > 5.0 ? (slant > -1.0 ? shaded : mix(lit, vec3(1.0), 0.25)) : body;
    body = r > 5.0 && slant < -6.5 ? vec3(1.0) : body;
    return vec4(body, step(r, SPRITE));
}

vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    vec2 grid = unit * SPRITE, first, second;
    float share = straddle(grid, radius / SPRITE, first, second);
    vec4 body = disc_dot(first, lit, shaded, outline);
    body = mix(body, disc_dot(second, lit, shaded, outline), share);
    body.rgb *= scanlines(grid, radius / SPRITE);
    return body;
}
