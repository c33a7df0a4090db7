// The board's bevelled front plate. Inside the holes it leaves only their inner shadow.
in vec2 p;
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Body at the top.
flat in vec4 b;  // Body at the bottom.
flat in vec4 c;  // Border and hole rings.
flat in vec4 d;  // Cell size, hole radius in cells, corner radius.
out vec4 colour;

void main() {
    float cell = d.x, hole = d.y;
    float edge = rounded_box(p, half_size, d.z);
    vec3 plate = mix(a.rgb, b.rgb, unit.y * 0.5 + 0.5);

    float border = max(0.055 * cell, 1.5);
    float bevel = ramp(-border - 0.07 * cell, -border, edge);
    plate += bevel * (0.04 - 0.17 * unit.y * abs(unit.y) - 0.04 * unit.x);
    plate = mix(c.rgb, plate, inside(edge + border));

    vec2 grid = p / cell + vec2(3.5, 3.0);
    vec2 q = grid - clamp(floor(grid), vec2(0.0), vec2(6.0, 5.0)) - 0.5;
    float r = length(q);
    float facing_up = dot(q, vec2(0.7, 2.2));
    float ring = hole + 0.045;
    plate += ramp(ring + 0.035, ring, r) * facing_up * vec3(0.11, 0.12, 0.07);
    plate = mix(plate, c.rgb * (1.0 + 0.24 * facing_up), inside((r - ring) * cell));

    float shade = ramp(hole - 0.1, hole + 0.09, length(q - vec2(0.015, 0.05)));
    vec4 shadow = vec4(0.02, 0.09, 0.3, 1.0) * 0.42 * shade;
    colour = mix(vec4(plate, 1.0), shadow, inside((r - hole) * cell)) * inside(edge);
}
