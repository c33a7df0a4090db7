// Basalt over lava, in a riveted iron band. The cracks open wider toward the bottom.
const vec3 BASALT = vec3(0.165, 0.148, 0.158), IRON = vec3(0.25, 0.235, 0.255);

vec3 fire(float heat) {
    return clamp(vec3(1.7 * heat, 0.95 * heat - 0.3, 0.9 * heat - 0.7), 0.0, 1.0);
}

// Breaks the plane into six-sided stones: the way from this one's centre, and how far its edge is.
vec3 stone(vec2 at) {
    const vec2 STEP = vec2(1.0, 1.732);
    vec2 even = (fract(at / STEP) - 0.5) * STEP, odd = (fract(at / STEP + 0.5) - 0.5) * STEP;
    vec2 q = dot(even, even) < dot(odd, odd) ? even : odd;
    return vec3(q, 0.5 - max(abs(q.x), dot(abs(q), 0.5 * STEP)));
}

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 broad = noise_pair(at * 1.7 + 5.0), rough = noise_pair(at * 11.0);
    vec2 grit = noise_pair(at * min(cell * 0.5, 55.0));
    vec3 slab = stone(mat2(2.0, 0.7, -0.7, 2.0) * at + 0.8 * broad + 0.13 * rough + 0.025 * grit);
    float heat = clamp(0.68 + 0.08 * at.y + 0.7 * broad.y, 0.0, 1.0);

    float tilt = dot(slab.xy, LIGHT) * ramp(0.22, 0.03, slab.z);
    vec3 body = BASALT * (1.0 + 1.5 * tilt + 0.45 * rough.x + 0.6 * grit.y);
    body += vec3(0.5, 0.07, 0.01) * heat * heat * ramp(0.22, -0.03, slab.z);
    float width = 0.014 + 0.038 * heat;
    body = mix(body, fire(heat * (1.15 - 0.45 * slab.z / width)), line(slab.z, width, cell * 0.42));

    vec2 q = from_hole(at);
    float r = length(q), facing = dot(q, LIGHT) / max(r, 0.001);
    float crest = (r - HOLE - 0.02) * 50.0;
    vec3 collar = IRON * (0.85 + 0.7 * crest * facing + 0.4 * grit.x);
    float underlit = ramp(0.1, -1.0, facing) * (0.7 + 0.1 * at.y) * (0.55 - 0.45 * crest);
    collar += vec3(0.9, 0.26, 0.03) * underlit;
    body *= 1.0 - 0.6 * ramp(0.07, 0.03, r - HOLE);
    body = mix(body, collar, inside((r - HOLE - 0.04) * cell));

    float slope = edge / 0.08 + 1.0;
    vec3 band = IRON * (0.85 + 0.4 * rough.y + 0.3 * grit.x - 0.25 * slope * abs(slope) * at.y);
    vec2 rivet = abs(at) - reach + 0.08;
    rivet = rivet.x > rivet.y ? vec2(rivet.x * sign(at.x), fract(at.y + 0.5) - 0.5)
                              : vec2(fract(at.x) - 0.5, rivet.y * sign(at.y));
    float head = length(rivet) + step(-0.4, min(abs(at.x) - reach.x, abs(at.y) - reach.y));
    band *= 1.0 - 0.6 * ramp(0.07, 0.04, head);
    band = mix(band, IRON * (1.5 + 32.0 * dot(rivet, LIGHT)), inside((head - 0.042) * cell));
    body = mix(band, body, inside((edge + 0.16) * cell));
    body = mix(body, fire(0.25 + 0.6 * heat), line(edge + 0.165, 0.009, cell));
    return drilled(vec4(body, 1.0), q, cell) * inside(edge * cell);
}

// A live coal: brightest in the middle and along its cracks, with a crust around the edge.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    float r = length(unit);
    vec2 broad = noise_pair(unit * 1.7 + 3.0 + 9.0 * lit.g), rough = noise_pair(unit * 6.5);
    vec2 grit = noise_pair(unit * min(radius * 0.5, 22.0));
    vec2 warp = 0.7 * broad + 0.16 * rough + 0.04 * grit;
    vec3 lump = stone(mat2(1.6, 0.6, -0.6, 1.6) * unit + warp + 0.4);
    float cooled = ramp(0.5, 1.0, r + 0.2 * rough.y + 0.25 * broad.x) * ramp(0.03, 0.11, lump.z);
    vec3 body = mix(shaded, lit, 1.05 - 0.5 * r * r - 1.1 * lump.z + 0.3 * rough.x + 0.25 * grit.x);
    vec3 crust = outline * (1.0 + 1.4 * dot(lump.xy, LIGHT) + 0.8 * grit.y);
    body = mix(body, crust, 0.88 * cooled);
    vec3 hot = min(lit + vec3(0.3, 0.2, 0.06) + vec3(0.0, 0.3, 0.5) * lit.g, 1.0);
    body = mix(body, hot, ramp(0.07 + 0.08 * broad.y, 0.0, lump.z) * (1.0 - 0.4 * r * r));
    body = mix(body, hot, 0.55 * ramp(0.6, 0.0, r));
    return vec4(body, inside((r - 1.0) * radius));
}
