#include "camera.glsl"
uniform int segments;  // Of each circle; 0 draws the spokes instead.
uniform int spokes;
uniform float half_width;  // In pixels.
uniform vec2 ripple;

out float across;
out float strength;

// One thin strip for each line on the floor, widened in screen space.
void main() {
    float along = float(gl_VertexID / 2), line = float(gl_InstanceID);
    bool circle = segments > 0;
    float angle = TAU * (circle ? along / float(segments) : (line + 0.5) / float(spokes));
    float radius = circle ? 0.3 + 0.22 * line : 0.3 + 0.68 * along;
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec3 onward = circle ? vec3(-outward.z, 0.0, outward.x) : outward;

    vec4 here = camera * vec4(outward * radius, 1.0);
    vec4 next = camera * vec4(outward * radius + onward * 0.01, 1.0);
    vec2 heading = normalize(next.xy / next.w - here.xy / here.w);
    across = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec2 pixel = here.xy / here.w + vec2(-heading.y, heading.x) * across * half_width;
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);

    float wave = max(1.0 - abs(radius - ripple.x) * 5.0, 0.0) * ripple.y;
    strength = (circle ? 0.26 + 0.9 * wave : 0.2 * along) * (0.75 + 0.4 * outward.z * radius);
}
