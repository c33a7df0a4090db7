#include "camera.glsl"
uniform float tube;
uniform ivec2 segments;  // Along the ring, and around the tube.

out vec3 normal;
out vec3 to_eye;
out float depth;

// Each instance is one strip along the ring. The tube's hidden underside is left out.
void main() {
    float along = TAU * float(gl_VertexID / 2) / float(segments.x);
    vec3 outward = vec3(cos(along), 0.0, sin(along));
    vec3 tangent = vec3(-outward.z, 0.0, outward.x);
    to_eye = eye - outward;
    to_eye = normalize(to_eye - tangent * dot(to_eye, tangent));
    float around = 0.5 * TAU * (float(gl_InstanceID + (gl_VertexID & 1)) / float(segments.y) - 0.5);
    normal = to_eye * cos(around) + cross(tangent, to_eye) * sin(around);
    depth = 0.5 - 0.5 * outward.z;
    gl_Position = project(outward + tube * normal);
}
