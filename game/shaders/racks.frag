// A tile of wine racks, with the ends of their bottles, in the form that bricks.frag describes.
#include "noise.glsl"

in vec2 unit;
flat in vec4 a;
out vec4 colour;

const float BINS = 8.0;

void main() {
    vec2 bins = (unit * 0.5 + 0.5) * BINS, at = fract(bins) - 0.5, luck = scatter(floor(bins) + 11.0);
    float pixels = a.x * a.z / BINS;
    float hollow = inside(rounded_box(at, vec2(0.42), 0.04) * pixels);
    vec2 from = at - vec2(0.0, 0.1);
    float bottle = inside((length(from) - 0.31) * pixels) * step(0.3, luck.x);
    float cork = inside((length(from) - 0.1) * pixels) * bottle;
    float wood = 0.52 + 0.16 * noise(at * vec2(3.0, 14.0) + luck * 40.0);
    float glass = 0.3 + 0.3 * ramp(0.2, 0.31, length(from)) * ramp(0.1, -0.3, from.y);
    float shade = mix(wood, mix(0.2 + 0.14 * (at.y + 0.5), glass, bottle), hollow);
    colour = vec4(shade, 0.5 + 0.4 * from * bottle, 1.0 - cork * (0.3 + 0.7 * luck.y));
}
