// A neon tube: white-hot where it faces the eye, electric blue towards its silhouette.
uniform float ring_glow;
uniform float emissive;

in float across;
in float depth;
out vec4 colour;

void main() {
    float facing = 1.0 - across * across;
    float glow = ring_glow * (1.0 - 0.3 * depth);
    float core = ramp(0.72, 1.0, facing) * ramp(0.25, 0.8, glow);
    vec3 neon = mix(vec3(0.06, 0.6, 1.3) * min(0.2 + glow, 1.15), vec3(0.94, 1.0, 1.0), core);
    // Fading out by angle smooths the silhouette without multisampling.
    float cover = ramp(0.08, 0.72, facing);
    colour = mix(vec4(neon, 1.0), vec4(vec3(0.08, 0.42, 1.0) * glow, 0.0), emissive) * cover;
}
