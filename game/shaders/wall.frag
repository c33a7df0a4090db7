// The parlor's brick wall, or with COUNTER its lacquered counter, under the lights.
uniform sampler2D image;  // A tile from bricks.frag.
uniform vec4 tile;        // 1 / its size in pixels, where it starts across, and pixels per unit.
uniform vec4 counter;

in vec2 pixel;
in vec3 light;
in vec2 towards;
out vec4 colour;

const vec3 NIGHT = vec3(0.03, 0.026, 0.075), CLAY = vec3(1.0, 0.86, 0.9), LACQUER = vec3(0.075, 0.04, 0.13);

void main() {
    float below = (pixel.y - counter.x) / tile.w;
    vec3 seen;
    if (COUNTER) {
        float depth = (pixel.y - counter.x) * counter.z;
        float grain = textureLod(image, fract(vec2(pixel.x * tile.x * 0.03, below * 0.011)), 0.0).r;
        seen = LACQUER * (1.05 - 0.75 * depth) + light * (0.75 - 0.56 * depth) * (0.9 + 0.16 * grain);
        seen += (0.1 + 0.9 * light) * ramp(2.2, 0.6, below);
    } else {
        vec3 brick = textureLod(image, fract((pixel - vec2(tile.z, counter.x)) * tile.xy), 0.0).rgb;
        float facing = max(1.0 + 5.0 * dot(brick.gb - 0.5, towards), 0.25);
        // Taking out some of the grey keeps lights of different colours from mixing to mud.
        vec3 pure = light - 0.55 * min(light.r, min(light.g, light.b));
        seen = (NIGHT + CLAY * pure * facing) * brick.r + 0.08 * pure;
        seen *= 1.0 - 0.55 * ramp(-22.0, 0.0, below);
    }
    colour = vec4(seen + dither(pixel), 1.0);
}
