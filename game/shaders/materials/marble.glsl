// Veined marble in a border of black stone, inlaid with gold in the art deco manner.
const vec3 IVORY = vec3(0.86, 0.83, 0.79), VEIN = vec3(0.36, 0.35, 0.39), ONYX = vec3(0.05, 0.048, 0.065);

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 broad = noise_pair(at * 0.7 + 8.0);
    vec2 drift = noise_pair(mat2(2.2, 1.3, -1.3, 2.2) * at + broad);
    vec2 fine = noise_pair(mat2(7.0, -5.0, 5.0, 7.0) * at + 2.0 * drift);
    vec2 wander = broad * 1.1 + drift * 0.34 + fine * 0.085;
    float bold = zigzag(0.36 * at.x - 0.45 * at.y + wander.x);
    float faint = zigzag(0.3 * at.x + 0.7 * at.y + 1.5 * wander.y);
    float veins = 0.38 * ramp(0.5, 0.0, bold) * (0.8 + drift.y + 0.6 * fine.y);
    veins += ramp(0.07 + 0.07 * drift.y, 0.0, bold) * 0.6 + ramp(0.06, 0.0, faint) * (0.35 + 0.6 * drift.x);
    float gleam = zigzag(0.21 * (at.x + 0.8 * at.y) + 0.9);
    vec3 body = mix(IVORY, VEIN, veins) * (0.96 - 0.022 * at.y + 0.05 * gleam);
    vec3 gold = gilt(0.42 + 0.5 * gleam);

    vec2 cross = from_crossing(at);
    float lozenge = (abs(cross.x) + abs(cross.y)) * 0.707;
    body = mix(body, ONYX, inside((lozenge - 0.115) * cell));
    body = mix(body, gold, max(line(lozenge - 0.115, 0.011, cell), inside((lozenge - 0.045) * cell)));

    // The border steps inward at each corner, where a fan of gold rays opens.
    vec2 corner = reach - abs(at);
    float border = min(min(corner.x, corner.y) - 0.19, (corner.x + corner.y - 0.66) * 0.707);
    vec3 black = ONYX + 0.14 * veins + 0.03 * gleam;
    float chevron = abs(zigzag((corner.x < corner.y ? at.y : at.x) * 4.0) * 0.07 + edge + 0.07);
    black = mix(black, gold, 0.9 * line(chevron, 0.007, cell * 0.87));
    body = mix(body, black, inside(border * cell));
    body = mix(body, gold, max(line(border, 0.011, cell), inside(-(edge + 0.035) * cell)));

    vec2 q = from_hole(at);
    float r = length(q), facing = dot(q, LIGHT) / max(r, 0.001);
    body *= 1.0 - (0.22 - 0.16 * facing) * ramp(0.09, 0.04, r - HOLE);
    body = mix(body, gilt(0.36 + 0.42 * facing * facing + 0.15 * gleam), inside((r - HOLE - 0.05) * cell));
    body = mix(body, ONYX, inside((r - HOLE - 0.018) * cell));
    return drilled(vec4(body, 1.0), q, cell) * inside(edge * cell);
}

vec3 facet(vec2 tilt, float luck, vec3 lit, vec3 shaded) {
    float facing = dot(tilt, LIGHT);
    vec3 body = mix(shaded, lit, clamp(0.35 + 0.5 * facing * facing + 0.15 * facing + luck, 0.0, 1.1));
    return mix(body, vec3(1.0), 0.5 * ramp(0.85, 1.35, facing + luck));
}

// A brilliant cut: an eight-sided table, and around it stars, kites and girdle facets.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    const float EIGHTH = TAU / 8.0;
    float r = length(unit), angle = atan(unit.y, unit.x + 1e-6);
    float sector = floor(angle / EIGHTH + 0.5);
    vec2 outward = vec2(cos(sector * EIGHTH), sin(sector * EIGHTH)), sideways = vec2(-outward.y, outward.x);
    float aside = dot(unit, sideways);
    vec2 q = vec2(dot(unit, outward), abs(aside));
    sideways *= sign(aside);

    float table = q.x - 0.52;
    float star = dot(q - vec2(0.76, 0.0), vec2(0.668, 0.744));
    float girdle = dot(q - vec2(0.76, 0.0), vec2(0.92, -0.394));
    vec3 body = facet(outward * 0.92 + sideways * 0.38, 0.0, lit, shaded);
    body = mix(body, facet(outward * 0.9 + sideways * 0.2, 0.22 * sign(aside) - 0.12, lit, shaded), inside(-girdle * radius));
    body = mix(body, facet(outward, 0.36, lit, shaded), inside(star * radius));
    // The pavilion shows through the table, lit from the other side.
    vec3 depths = facet(-0.7 * outward, 0.22 + 0.16 * sign(aside) + 0.22 * step(q.x + 1.6 * q.y, 0.45), lit, shaded);
    body = mix(body, depths, inside(table * radius));

    float ridge = min(abs(table) , table > 0.0 ? min(abs(star), abs(girdle) + step(q.x, 0.76)) : 1.0);
    ridge = min(ridge, q.y + step(min(q.x, 0.76), 0.759) * step(0.0, table));
    body = mix(body, mix(lit, vec3(1.0), 0.5), line(ridge, 0.009, radius) * (0.6 + 0.3 * dot(unit, LIGHT)));
    vec2 spark = abs(unit - vec2(-0.22, -0.52));
    body += ramp(0.006, 0.0, spark.x * spark.y) * ramp(0.36, 0.0, spark.x + spark.y);
    body = mix(outline, body, inside((r - 0.975) * radius));
    return vec4(body, inside((r - 1.0) * radius));
}
