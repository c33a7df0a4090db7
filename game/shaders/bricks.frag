// One tile of the brick wall, which repeats without a seam. Red is how much light it gives back,
// and green and blue are its slope across and down, around a half. Alpha is 0 where the
// room's trim shines.
#include "noise.glsl"

in vec2 unit;
flat in vec4 a;  // The bricks across and down the tile, and a brick's width and height in pixels.
out vec4 colour;

// In brick heights.
float relief(vec2 bricks, out float shade) {
    float course = floor(bricks.y);
    vec2 laid = vec2(bricks.x + 0.5 * mod(course, 2.0), bricks.y);
    vec2 luck = scatter(mod(floor(laid), a.xy) + 7.0);
    float aspect = a.z / a.w;
    vec2 at = (fract(laid) - 0.5) * vec2(aspect, 1.0), grain = at + luck * 60.0;
    float coarse = noise(grain * 3.1), fine = noise(grain * 13.0);
    float edge = rounded_box(at, vec2(0.5 * aspect, 0.5) - 0.05, 0.1) + 0.045 * (coarse - 0.5);
    float face = ramp(0.02, -0.07, edge);
    shade = mix(0.13, (0.5 + 0.4 * luck.x) * (0.72 + 0.3 * coarse + 0.16 * fine), face);
    return face * (0.05 + 0.02 * coarse + 0.006 * fine + 0.012 * dot(luck - 0.5, at));
}

void main() {
    vec2 bricks = (unit * 0.5 + 0.5) * a.xy, pixel = 1.0 / a.zw;
    float shade, unused;
    float here = relief(bricks, shade);
    vec2 beside = vec2(relief(bricks + vec2(pixel.x, 0.0), unused), relief(bricks + vec2(0.0, pixel.y), unused));
    colour = vec4(shade, 0.5 + 0.5 * (here - beside) * a.w, 1.0);
}
