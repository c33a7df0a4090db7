// A tile of steel deposit boxes, in the form that bricks.frag describes.
#include "noise.glsl"

in vec2 unit;
flat in vec4 a;
out vec4 colour;

const vec2 DOORS = vec2(4.0, 4.0);

void main() {
    vec2 doors = (unit * 0.5 + 0.5) * DOORS, size = a.xy * a.zw / DOORS;
    vec2 at = (fract(doors) - 0.5) * size, luck = scatter(floor(doors) + 5.0);
    float edge = rounded_box(at, 0.5 * size - 0.035 * size.y, 0.05 * size.y);
    float bevel = ramp(-0.07 * size.y, -0.03 * size.y, edge);
    vec2 outward = sign(at) * step((abs(at) - 0.5 * size).yx, abs(at) - 0.5 * size);
    float brushed = 0.62 + 0.2 * luck.x + 0.07 * noise(vec2(at.x * 0.03, at.y) + luck * 50.0);
    float shade = mix(0.12, brushed - 0.3 * bevel * outward.y, inside(edge));
    float lock = inside(abs(length(at - vec2(0.28 * size.x, 0.0)) - 0.07 * size.y) - 0.022 * size.y);
    float label = inside(rounded_box(at + vec2(0.16, 0.14) * size, vec2(0.14, 0.055) * size, 1.0));
    colour = vec4(shade, 0.5 + 0.12 * bevel * outward, 1.0 - lock - 0.4 * label);
}
