#include "camera.glsl"

uniform float tube;
uniform int segments;

out float across;
out float depth;

// A ribbon along the ring that faces the eye; the fragment shader makes it round.
void main() {
    float along = TAU * float(gl_VertexID / 2) / float(segments);
    vec3 outward = vec3(cos(along), 0.0, sin(along));
    vec3 sideways = normalize(cross(vec3(-outward.z, 0.0, outward.x), eye - outward));
    across = float(gl_VertexID & 1) * 2.0 - 1.0;
    depth = 0.5 - 0.5 * outward.z;
    gl_Position = project(outward + tube * across * sideways);
}
