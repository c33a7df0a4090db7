#include "camera.glsl"

uniform float tube;
uniform float height;  // Above the floor; below it for the ring's image.
uniform int segments;
uniform float ring_glow;
uniform mat2x4 pulses;  // The way to where each began, how far round it has run, and its strength.

out float across;
out float glow;
out float surge;

// A pulse runs both ways round the ring, with a steep front and a long tail.
float passing(vec4 pulse, vec2 outward) {
    float behind = pulse.z - acos(clamp(dot(outward, pulse.xy), -1.0, 1.0));
    return ramp(-0.25, 0.0, behind) * ramp(1.1, 0.0, behind) * pulse.w;
}

// A ribbon along the ring that faces the eye; the fragment shader makes it round.
void main() {
    float along = TAU * float(gl_VertexID / 2) / float(segments);
    vec3 outward = vec3(cos(along), 0.0, sin(along));
    vec3 sideways = normalize(cross(vec3(-outward.z, 0.0, outward.x), eye - outward));
    surge = max(passing(pulses[0], outward.xz), passing(pulses[1], outward.xz));
    across = float(gl_VertexID & 1) * 2.0 - 1.0;
    glow = ring_glow * (0.92 + 0.08 * outward.z);
    vec3 centre = outward + vec3(0.0, height, 0.0);
    gl_Position = project(centre + tube * (1.0 + 0.55 * surge) * across * sideways);
}
