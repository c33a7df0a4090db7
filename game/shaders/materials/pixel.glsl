// An arcade screen. The board and the counters are sprites on one grid of fat dots.
const float DOTS = 15.0, SPRITE = 6.0;  // Across a cell, and from a counter's centre to its edge.
const vec3 INK = vec3(0.03, 0.01, 0.1), CYAN = vec3(0.2, 0.9, 1.0), PINK = vec3(1.0, 0.25, 0.8);
const vec3 DUSK = vec3(0.13, 0.1, 0.5), DAWN = vec3(0.46, 0.1, 0.62);

// The left halves of a heart and of a star: six rows of three dots, in octal from the bottom up.
const int HEART = 0137760, STAR = 0433711;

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
    vec2 at = spot / DOTS - vec2(3.0, 2.5), q = from_hole(at) * DOTS;
    float checker = fract(0.5 * (spot.x + spot.y)) * 2.0;
    float depth = floor(at.y * 0.9 + 3.0 + 0.3 * checker) * 0.2;
    vec3 body = mix(DUSK, DAWN, depth);

    float r2 = dot(q, q);
    body = r2 < 50.0 ? (q.x + q.y > 0.0 ? body * 1.4 + vec3(0.12, 0.2, 0.25) : body * 0.45) : body;
    vec2 pellet = abs(from_crossing(at)) * DOTS;
    body = pellet.x + pellet.y < 1.5 ? mix(CYAN, PINK, depth) + step(pellet.x + pellet.y, 0.5) : body;

    vec2 out_by = abs(at) * DOTS - vec2(54.5, 47.0);
    float edge = max(max(out_by.x, out_by.y), out_by.x + out_by.y + 2.0);
    body = edge > -1.5 ? INK : body;
    body = edge > -0.5 ? mix(CYAN, PINK, depth) : body;
    return r2 < SPRITE * SPRITE ? vec4(0.0) : vec4(body, 1.0) * step(edge, 1.5);
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    vec2 grid = (at + vec2(3.0, 2.5)) * DOTS, first, second;
    float share = straddle(grid, cell / DOTS, first, second);
    vec4 body = mix(plate_dot(first), plate_dot(second), share);
    body.rgb *= scanlines(grid, cell / DOTS);
    return body;
}

float emblem(vec2 spot, int rows) {
    ivec2 bit = ivec2(abs(spot.x), spot.y + 3.0);
    bool within = max(abs(spot.x), abs(spot.y)) < 3.0;
    return within ? float(rows >> (3 * bit.y + bit.x) & 1) : 0.0;
}

vec4 disc_dot(vec2 spot, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(spot), slant = spot.x + spot.y;
    bool yellow = lit.g > 0.5;
    vec3 body = mix(lit, shaded, emblem(spot, yellow ? STAR : HEART));
    body = r > 5.0 ? (slant > -1.0 ? shaded : mix(lit, vec3(1.0), 0.25)) : body;
    body = r > 5.0 && slant > 5.5 ? mix(shaded, outline, 0.5) : body;
    body = r > 4.0 && r < 5.0 && slant < -5.5 ? vec3(1.0) : body;
    return vec4(body, step(r, SPRITE));
}

vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    vec2 grid = unit * SPRITE, first, second;
    float share = straddle(grid, radius / SPRITE, first, second);
    vec4 body = mix(disc_dot(first, lit, shaded, outline), disc_dot(second, lit, shaded, outline), share);
    body.rgb *= scanlines(grid, radius / SPRITE);
    return body;
}
