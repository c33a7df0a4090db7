// A slab of ice. It grows down from the top, and then cracks into shards that drop out.
#include "noise.glsl"

in vec2 p;
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // The board's cell size, the corner radius, how far grown, how far cracked.
flat in vec4 b;  // How cloudy it is, the cells that frost reaches in, its way across, how faint.
out vec4 colour;

const vec3 DEEP = vec3(0.2, 0.72, 1.0), PALE = vec3(0.78, 0.96, 1.0);

void main() {
    vec2 at = p / a.x;

    // The nearest two of some scattered points give a shard, and the distance to its border.
    vec2 grid = at * vec2(1.7, 1.15) + 40.0, corner = floor(grid - 0.5), shard = vec2(0.0);
    float nearest = 9.0, second = 9.0;
    for (int i = 0; i < 4; i++) {
        vec2 cell = corner + vec2(i & 1, i >> 1), luck = scatter(cell);
        float away = distance(grid, cell + 0.2 + 0.6 * luck);
        second = min(second, max(away, nearest));
        shard = away < nearest ? luck : shard;
        nearest = min(nearest, away);
    }
    float seam = (second - nearest) * a.x * 0.35;

    float grain = noise(at * 9.0), edge = rounded_box(p, half_size, a.y);
    float feathers = noise(vec2(at.x + at.y, at.x - at.y) * (shard.x > 0.5 ? vec2(26.0, 3.0) : vec2(3.0, 26.0)));
    float frost = ramp(b.y * (0.35 + 0.9 * grain), 0.0, -edge / a.x) * (0.55 + 0.6 * feathers);
    float streak = ramp(0.16, 0.0, abs(fract((at.x + at.y * 0.55) * 0.5) - 0.5));
    float crack = inside(seam - 0.4 - 0.03 * a.x * a.w);

    float density = b.x * (0.75 + 0.6 * shard.y) + 0.5 * frost + 0.1 * streak;
    density += crack * (0.16 + 2.0 * a.w) + 0.55 * inside(-edge - 0.022 * a.x - 0.5);
    density = min(density, 0.95);
    vec3 ice = mix(DEEP, PALE, min(0.1 + 0.35 * shard.x * shard.x + density * density * 1.5, 1.0));

    // Along its front and towards it, the longest icicle, and half of the way to go.
    vec4 growth = b.z == 0.0 ? vec4(at.x, unit.y, 0.13, half_size.y) : vec4(at.y, unit.x * b.z, 0.26, half_size.x);
    float icicles = abs(fract(growth.x * 3.5) - 0.5) * (0.5 + scatter(vec2(floor(growth.x * 3.5), 3.0) + 20.0).x);
    float front = (a.z * 1.2 - growth.z * icicles - (growth.y * 0.5 + 0.5)) * 2.0 * growth.w;
    float left = clamp((0.35 + 0.5 * shard.y - a.w) * 7.0 + 1.0, 0.0, 1.0);
    float growing = ramp(0.5 * a.x, 0.0, front) * step(a.z, 0.999);
    colour = (vec4(ice, 1.0) * density + 0.35 * growing) * inside(edge) * inside(-front) * left * (1.0 - b.w);
}
