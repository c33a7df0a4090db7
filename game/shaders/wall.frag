// A room's wall, or with COUNTER its counter, under the lights.
#include "noise.glsl"

uniform sampler2D image;  // A tile from bricks.frag.
uniform vec4 tile;        // 1 / its size in pixels, where it starts across, and pixels per unit.
uniform vec4 counter;
uniform vec4 ink0, ink1, ink2, ink3;  // The wall's top, foot, paint and trim; or the counter and its edge.

in vec2 pixel;
in vec3 light;
in vec2 towards;
out vec4 colour;

// How light the counter is here. Its pattern runs towards a point on the wall.
float finish(float below) {
    float near = 1.0 + below / 190.0;
    vec2 at = vec2((pixel.x - tile.z) / (tile.w * near * 64.0), 6.5 * log(near));
    vec2 to_seam = (0.5 - abs(fract(at) - 0.5)) * tile.w * near * vec2(48.0, 29.0);
#if defined(CHEQUER)
    float square = mod(floor(at.x) + floor(at.y), 2.0) - 0.5;
    return 0.7 + 0.7 * square * min(min(to_seam.x, to_seam.y), 1.0);
#elif defined(PLANKS)
    return (0.85 + 0.3 * scatter(vec2(floor(at.x), 5.0)).x) * (0.3 + 0.7 * ramp(0.0, 2.2 * tile.w, to_seam.x));
#elif defined(FLAGS)
    vec2 laid = vec2(0.5 * (at.x + floor(at.y)), at.y);
    vec2 to_joint = (0.5 - abs(fract(laid) - 0.5)) * tile.w * near * vec2(96.0, 29.0);
    return (0.7 + 0.4 * scatter(floor(laid)).x) * (0.35 + 0.65 * ramp(0.0, 2.6 * tile.w, min(to_joint.x, to_joint.y)));
#elif defined(INLAY)
    vec2 turned = 0.5 * vec2(at.x + at.y, at.x - at.y);
    vec2 to_strip = (0.5 - abs(fract(turned) - 0.5)) * tile.w * near * 50.0;
    return 0.85 + 0.9 * ramp(1.6 * tile.w, 0.0, min(to_strip.x, to_strip.y));
#elif defined(FELT)
    return 0.92 + 0.16 * scatter(floor(pixel)).x - 0.5 * ramp(22.0, 7.0, below);
#else
    return 1.0;
#endif
}

#if defined(FELT) || defined(CHEQUER) || defined(FLAGS)
const float GLOSS = 0.35;
#else
const float GLOSS = 1.0;
#endif

void main() {
    float below = (pixel.y - counter.x) / tile.w;
    vec3 seen;
    if (COUNTER) {
        float depth = (pixel.y - counter.x) * counter.z;
        float grain = textureLod(image, fract(vec2(pixel.x * tile.x * 0.03, below * 0.011)), 0.0).r;
        seen = ink0.rgb * (1.05 - 0.75 * depth) + GLOSS * light * (0.75 - 0.56 * depth) * (0.9 + 0.16 * grain);
        seen *= finish(below);
        seen += (ink1.rgb + 0.9 * light) * ramp(2.2, 0.6, below);
    } else {
        vec4 brick = textureLod(image, fract((pixel - vec2(tile.z, counter.x)) * tile.xy), 0.0);
        float facing = max(1.0 + 5.0 * dot(brick.gb - 0.5, towards), 0.25);
        // Taking out some of the grey keeps lights of different colours from mixing to mud.
        vec3 pure = light - 0.55 * min(light.r, min(light.g, light.b));
        vec3 night = mix(ink0.rgb, ink1.rgb, pixel.y / max(counter.x, 1.0));
        seen = (night + ink2.rgb * pure * facing) * brick.r + 0.08 * pure;
        seen += ink3.rgb * (1.0 - brick.a) * (0.6 + 2.0 * pure);
        seen *= 1.0 - 0.55 * ramp(-22.0, 0.0, below);
    }
    colour = vec4(seen + dither(pixel), 1.0);
}
