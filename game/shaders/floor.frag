// The dark floor, lit by the ring's halo and fading into fog towards the back.
#include "sizes.glsl"
uniform float ring_glow;
uniform vec2 ripple;  // Radius and strength of the wave that answers a move.

in vec2 ground;
out vec4 colour;

void main() {
    float r = length(ground);
    float fog = clamp(0.45 - 0.5 * ground.y, 0.0, 1.0);
    float wave = max(1.0 - abs(r - ripple.x) * 8.0, 0.0);
    vec3 surface = mix(vec3(0.016, 0.032, 0.09), vec3(0.04, 0.085, 0.21), fog * fog);
    surface += vec3(0.03, 0.1, 0.25) * wave * wave * ripple.y;

    // Outside the ring the halo must reach nothing before the polygon ends.
    float falloff = max(1.0 - max((1.0 - r) * 2.6, (r - 1.0) * (1.0 / (FLOOR_REACH - 1.01))), 0.0);
    float halo = falloff * falloff * falloff * 0.3 * ring_glow * (1.0 - 0.35 * fog);
    colour = vec4(surface, 0.94) * ramp(1.01, 0.99, r) + vec4(0.04, 0.3, 1.0, 0.0) * halo;
    colour.rgb += dither(gl_FragCoord.xy);
}
