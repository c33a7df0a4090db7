// What the sets' materials share. Each file in materials/ defines these two:
//
// vec4 plate(vec2 at, vec2 reach, float cell)
//     The premultiplied colour at `at`, in cells from the centre, of a plate that extends by
//     `reach` each way. A cell is `cell` pixels wide. The holes must let the discs show.
// vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline)
//     The straight colour and the coverage, where `unit` runs from -1 to 1 over `radius` pixels.

const float HOLE = 0.395, CORNER = 0.36;  // In cells.
const vec2 LIGHT = vec2(-0.55, -0.835);
vec2 holes;  // How many the plate has, across and down.

// From the centre of the nearest hole.
vec2 from_hole(vec2 at) {
    vec2 grid = at + 0.5 * holes;
    return grid - clamp(floor(grid), vec2(0.0), holes - 1.0) - 0.5;
}

// From the nearest of the places where four cells meet.
vec2 from_crossing(vec2 at) {
    vec2 grid = at + 0.5 * (holes - 1.0);
    return grid - clamp(floor(grid), vec2(0.0), holes - 2.0) - 0.5;
}

// Two unrelated numbers from 0 to 1 for a square of a grid.
vec2 luck(ivec2 square) {
    uint bits = uint(square.x) * 0x2c9277b5u + uint(square.y) * 0x6b43a9b3u;
    bits = (bits ^ bits >> 15) * 0x45d9f3b7u;
    return vec2(int(bits >> 22), int(bits >> 12 & 1023u)) / 1023.0;
}

// Two unrelated smooth noises, from -0.5 to 0.5.
vec2 noise_pair(vec2 at) {
    ivec2 square = ivec2(floor(at));
    vec2 f = fract(at);
    f = f * f * (3.0 - 2.0 * f);
    vec2 low = mix(luck(square), luck(square + ivec2(1, 0)), f.x);
    vec2 high = mix(luck(square + ivec2(0, 1)), luck(square + 1), f.x);
    return mix(low, high, f.y) - 0.5;
}

// Rises from 0 to 1 and falls back, once in each unit.
float zigzag(float x) {
    return abs(fract(x + 0.5) - 0.5) * 2.0;
}

// The coverage of a line. One that is thinner than a pixel fades and does not break up.
float line(float away, float half_width, float pixels) {
    return inside((abs(away) - half_width) * pixels) * min(2.0 * half_width * pixels, 1.0);
}

// Polished yellow metal, from shadow at 0 to glare at 1.
vec3 gilt(float shine) {
    vec3 body = mix(vec3(0.24, 0.13, 0.03), vec3(0.86, 0.64, 0.24), clamp(shine * 1.6, 0.0, 1.0));
    return mix(body, vec3(1.0, 0.96, 0.76), ramp(0.55, 1.05, shine));
}

// Cuts the nearest hole, `q` away, out of a plate, and leaves the shadow of its upper edge.
vec4 drilled(vec4 body, vec2 q, float cell) {
    vec2 lowered = q - vec2(0.012, 0.03);
    float shade = 0.4 * ramp(0.115, 0.19, dot(lowered, lowered));
    return mix(body, vec4(0.0, 0.0, 0.0, shade), inside((length(q) - HOLE) * cell));
}

// A glossy counter: a flat face inside a raised rim, lit from the upper left.
vec4 glossy_disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(unit);
    float facing = dot(unit, LIGHT) / max(r, 0.001);

    float gloss_side = inside((length(unit - vec2(0.42, 0.78)) - 1.02) * radius * 0.12);
    vec3 face = mix(shaded, lit, 0.6 + 0.3 * facing * r) + 0.075 * (1.0 - gloss_side);
    // The rim climbs from the face, crests, and falls to the outline.
    float slope = clamp((r - 0.77) / 0.13, -1.0, 1.0);
    vec3 rim = mix(shaded, lit, 0.68 + 0.62 * slope * facing);
    vec3 body = mix(rim, face, inside((r - 0.64) * radius));
    body = mix(body, outline, 0.3 * inside(abs(r - 0.64) * radius - 0.2) * (0.6 + 0.4 * facing));

    float arc = ramp(0.72, 1.0, facing);
    float highlight = inside((abs(r - 0.79) - 0.06 * arc) * radius) * min(arc * 3.0, 1.0);
    float glint = ramp(0.09, 0.0, abs(r - 0.7)) * ramp(-0.8, -1.0, facing);
    body = mix(body, vec3(1.0), 0.9 * highlight + 0.3 * glint);
    body = mix(outline, body, inside((r - 1.0) * radius + max(0.075 * radius, 1.0)));
    return vec4(body, inside((r - 1.0) * radius));
}
