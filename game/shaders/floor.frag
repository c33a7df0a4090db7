// The dark, polished floor, lit by the ring and fading into fog towards the back.
#include "sizes.glsl"
uniform float ring_glow;
uniform vec4 ripples;  // Radius and strength of the waves that answer the last two moves.
uniform vec3 accent;  // The colour of what stands in the middle.

in vec2 ground;
out vec4 colour;

void main() {
    float r = length(ground);
    float fog = clamp(0.45 - 0.5 * ground.y, 0.0, 1.0);
    vec2 waves = max(1.0 - abs(r - ripples.xz) * 8.0, 0.0);
    float middle = max(1.0 - r * 1.5, 0.0);
    // Polish draws the far side's light out towards the eye.
    float sheen = max(1.0 - abs(ground.x) * 1.3, 0.0);
    vec3 surface = mix(vec3(0.014, 0.032, 0.092), vec3(0.03, 0.07, 0.19), fog * fog);
    surface += vec3(0.008, 0.028, 0.075) * sheen * sheen * ring_glow;
    surface += accent * (0.24 * middle * middle * middle + 0.24 * dot(waves * waves, ripples.yw));

    // Outside the ring the halo must reach nothing before the polygon ends.
    float falloff = max(1.0 - max((1.0 - r) * 2.6, (r - 1.0) * (1.0 / (FLOOR_REACH - 1.01))), 0.0);
    float halo = falloff * falloff * falloff * 0.13 * ring_glow;
    colour = vec4(surface, 0.94) * ramp(FLOOR_REACH - 0.01, 1.02, r);
    colour.rgb += vec3(0.04, 0.3, 1.0) * halo + dither(gl_FragCoord.xy);
}
