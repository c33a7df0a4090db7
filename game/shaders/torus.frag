// A neon tube: white-hot where it faces the eye, electric blue towards its silhouette.
uniform float haze;  // Above 0, only the tube's light is drawn, this strongly.
uniform vec3 accent;

in float across;
in float glow;
in float surge;
out vec4 colour;

void main() {
    float facing = 1.0 - across * across;
    float core = ramp(0.76 - 0.4 * surge, 1.0, facing) * ramp(0.0, 0.85, glow + surge);
    vec3 gas = mix(vec3(0.06, 0.52, 1.3) * min(0.12 + glow, 1.15), accent + 0.3, surge);
    vec3 light = vec3(0.08, 0.42, 1.0) * glow * (1.0 - 0.6 * surge) + (accent + 0.25) * 1.3 * surge;
    light += vec3(0.25, 0.4, 0.2) * glow * (1.0 - haze);
    vec4 glass = vec4(mix(gas, vec3(0.94, 1.0, 1.0), core), 1.0);
    // Fading out by angle smooths the silhouette without multisampling.
    glass *= ramp(0.08, 0.72, facing);
    colour = haze > 0.0 ? vec4(light * haze * facing * facing, 0.0) : glass;
}
