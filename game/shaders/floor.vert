#include "camera.glsl"
#include "sizes.glsl"
uniform int segments;
out vec2 ground;

// A polygon around the halo, as one strip, zigzagging between its two halves.
void main() {
    int corner = (gl_VertexID + 1) / 2 * ((gl_VertexID & 1) * 2 - 1);
    float angle = TAU * float(corner) / float(segments);
    ground = FLOOR_REACH / cos(0.5 * TAU / float(segments)) * vec2(cos(angle), sin(angle));
    gl_Position = project(vec3(ground.x, 0.0, ground.y));
}
