// A tile of night sky, in the form that bricks.frag describes.
#include "noise.glsl"

in vec2 unit;
flat in vec4 a;
out vec4 colour;

const vec2 CELLS = vec2(16.0, 12.0);

void main() {
    vec2 at = (unit * 0.5 + 0.5) * CELLS, luck = scatter(floor(at) + 3.0);
    float size = pow(scatter(floor(at) + 41.0).x, 4.0), cell = a.x * a.z / CELLS.x;
    float away = length(fract(at) - 0.15 - 0.7 * luck);
    colour = vec4(1.0, 0.5, 0.5, 1.0 - inside((away - 0.012 - 0.018 * size) * cell) * (0.16 + 0.6 * size));
}
