// Deep green marble in a border of black stone, inlaid with gold in the art deco manner.
// It is dark so that the white winning rings and the ice show on it.
const vec3 DEEP = vec3(0.01, 0.085, 0.08), JADE = vec3(0.05, 0.33, 0.27);
const vec3 VEIN = vec3(0.8, 0.92, 0.86), ONYX = vec3(0.03, 0.035, 0.045);

vec4 plate(vec2 at, vec2 reach, float cell) {
    float edge = rounded_box(at, reach, CORNER);
    vec2 broad = noise_pair(at * 0.6 + 8.0);
    vec2 drift = noise_pair(mat2(2.6, 1.5, -1.5, 2.6) * at);
    vec2 fine = noise_pair(mat2(11.0, -8.0, 8.0, 11.0) * at);
    vec2 wander = broad * 1.3 + drift * 0.3 + fine * 0.06;
    // Each vein is sharp on one side and bleeds into the stone on the other.
    float seam = fract(0.6 * at.x - 0.8 * at.y + wander.x), bleed = seam * seam * seam;
    float fade = ramp(1.0, 0.975, seam);
    float veins = 0.4 * bleed * bleed * (0.6 + drift.y + fine.y);
    veins = (veins + ramp(0.94, 0.975, seam) * (0.42 + 0.7 * drift.x)) * fade;
    float thread = zigzag(0.8 * at.x + 0.6 * at.y + wander.y);
    veins += ramp(0.05, 0.0, thread) * (0.28 + 0.5 * fine.x);
    float gleam = zigzag(0.21 * (at.x + 0.8 * at.y) + 0.9);
    vec3 body = mix(DEEP, JADE, 0.3 + 0.5 * bleed * fade + 0.6 * drift.y + 0.3 * fine.x);
    body = mix(body, VEIN, veins + 0.08 * gleam * gleam);
    vec3 gold = gilt(0.42 + 0.42 * gleam);

    // A tall lozenge, folded down its middle.
    vec2 crossing = from_crossing(at);
    float lozenge = dot(abs(crossing), vec2(0.87, 0.49));
    vec3 stud = gold * (0.78 + 0.34 * inside(crossing.x * cell));
    body = mix(body, stud, inside((lozenge - 0.062) * cell));

    // A black border with a row of gold teeth, and a fan of rays in each corner.
    vec2 corner = reach - abs(at);
    float border = -edge - 0.185, along = corner.x < corner.y ? at.y : at.x;
    float teeth = zigzag(along * 6.0) * 0.085 + edge + 0.06;
    vec3 trim = mix(ONYX, gold, inside(max(teeth, abs(edge + 0.11) - 0.03) * cell));
    body = mix(body, trim, inside(border * cell));
    vec2 hub = corner - 0.1;
    float span = length(hub);
    float ray = zigzag(3.0 * (hub.x - hub.y) / (abs(hub.x) + abs(hub.y) + 1e-4));
    vec3 fan = mix(ONYX, gold, inside((ray - 0.65) * span * cell * 0.13));
    body = mix(body, fan, inside((span - 0.345) * cell));
    float rules = line(min(border, span - 0.345), 0.011, cell);
    body = mix(body, gold, max(rules, inside(-(edge + 0.04) * cell)));

    vec2 q = from_hole(at);
    float r = length(q), facing = dot(q, LIGHT) / max(r, 0.001);
    float crest = (r - HOLE - 0.018) * 55.0;
    vec3 ring = gilt(0.42 + 0.36 * facing * facing + 0.22 * crest * facing + 0.1 * gleam);
    body = mix(body, ring, inside((r - HOLE - 0.036) * cell));
    return drilled(vec4(body, 1.0), q, cell) * inside(edge * cell);
}

// The colour of a face that leans this way. `lift` tells it from its neighbours.
vec3 facet(vec2 tilt, float lift, vec3 lit, vec3 shaded) {
    float facing = dot(tilt, LIGHT);
    float shine = 0.18 + 0.65 * facing * facing + 0.2 * facing + lift;
    vec3 body = mix(shaded, lit, clamp(shine, -0.1, 1.05));
    return mix(body, vec3(1.0), 0.55 * ramp(0.85, 1.4, facing + lift));
}

// A brilliant cut: an eight-sided table, and around it stars, kites and girdle facets.
vec4 disc(vec2 unit, float radius, vec3 lit, vec3 shaded, vec3 outline) {
    const float EIGHTH = TAU / 8.0;
    float r = length(unit), angle = atan(unit.y, unit.x + 1e-6);
    float sector = floor(angle / EIGHTH + 0.5);
    vec2 outward = vec2(cos(sector * EIGHTH), sin(sector * EIGHTH));
    vec2 sideways = vec2(-outward.y, outward.x);
    float aside = dot(unit, sideways);
    vec2 q = vec2(dot(unit, outward), abs(aside));
    sideways *= sign(aside);

    float table = q.x - 0.52, hand = sign(aside);
    float star = dot(q - vec2(0.76, 0.0), vec2(0.668, 0.744));
    float girdle = dot(q - vec2(0.76, 0.0), vec2(0.92, -0.394));
    vec3 body = facet(outward * 0.92 + sideways * 0.38, 0.0, lit, shaded);
    vec3 rim = facet(outward * 0.9 + sideways * 0.2, 0.3 * hand - 0.05, lit, shaded);
    body = mix(body, rim, inside(-girdle * radius));
    body = mix(body, facet(outward, 0.45, lit, shaded), inside(star * radius));
    // The pavilion shows through the table as a star, lit from the other side.
    float point = inside((0.55 * q.x + 0.83 * q.y - 0.27) * radius);
    float lift = 0.15 + point * (0.36 + 0.16 * clamp(2.0 * aside * radius, -1.0, 1.0));
    body = mix(body, facet(-0.7 * outward, lift, lit, shaded), inside(table * radius));

    float ridge = min(abs(star), q.x > 0.76 ? min(abs(girdle), q.y) : 1.0);
    ridge = table > 0.0 ? min(table, ridge) : -table;
    float polish = line(ridge, 0.009, radius) * (0.6 + 0.3 * dot(unit, LIGHT));
    body = mix(body, mix(lit, vec3(1.0), 0.5), polish);
    vec2 spark = abs(unit - vec2(-0.22, -0.52));
    body += ramp(0.006, 0.0, spark.x * spark.y) * ramp(0.36, 0.0, spark.x + spark.y);
    body = mix(outline, body, inside((r - 0.945) * radius));
    return vec4(body, inside((r - 1.0) * radius));
}
