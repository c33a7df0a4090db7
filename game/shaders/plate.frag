// The board's bevelled front plate. Inside the holes it leaves only their inner shadow.
in vec2 p;
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Cell size, hole radius in cells, corner radius, 1 / cell size.
out vec4 colour;

const vec3 TOP = vec3(0.184, 0.525, 1.0), BOTTOM = vec3(0.09, 0.376, 0.918);
const vec3 DARK = vec3(0.047, 0.227, 0.651);  // The border and the holes' rings.

void main() {
    float cell = a.x, hole = a.y;
    float edge = rounded_box(p, half_size, a.z);
    vec3 plate = mix(TOP, BOTTOM, unit.y * 0.5 + 0.5);

    float border = max(0.055 * cell, 1.5);
    float bevel = ramp(-0.07, 0.0, (edge + border) * a.w);
    plate += bevel * (0.04 - 0.17 * unit.y * abs(unit.y) - 0.04 * unit.x);
    plate = mix(DARK, plate, inside(edge + border));

    vec2 grid = p * a.w + vec2(3.5, 3.0);
    vec2 q = grid - clamp(floor(grid), vec2(0.0), vec2(6.0, 5.0)) - 0.5;
    float r = length(q);
    float facing_up = dot(q, vec2(0.7, 2.2));
    float ring = hole + 0.045;
    plate += ramp(0.035, 0.0, r - ring) * facing_up * vec3(0.11, 0.12, 0.07);
    plate = mix(plate, DARK * (1.0 + 0.24 * facing_up), inside((r - ring) * cell));

    float shade = ramp(-0.1, 0.09, length(q - vec2(0.015, 0.05)) - hole);
    vec4 shadow = vec4(0.02, 0.09, 0.3, 1.0) * 0.42 * shade;
    colour = mix(vec4(plate, 1.0), shadow, inside((r - hole) * cell)) * inside(edge);
}
