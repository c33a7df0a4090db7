#include "camera.glsl"
uniform int segments;  // Of each circle; 0 draws the dial's ticks instead.
uniform int ticks;
uniform float half_width;  // In pixels.
uniform vec4 ripples;

out float across;
out float strength;

// Thin strips on the floor, widened in screen space. The ticks are joined as the sparks are.
void main() {
    bool circle = segments > 0;
    int corner = circle ? gl_VertexID : clamp(gl_VertexID % 6 - 1, 0, 3), tick = gl_VertexID / 6;
    float along = float(corner / 2), tick_length = tick % 4 == 0 ? 0.075 : 0.035;
    float angle = TAU * (circle ? along / float(segments) : float(tick) / float(ticks));
    float radius = circle ? 0.34 + 0.32 * float(gl_InstanceID) : 0.66 - tick_length * along;
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec3 onward = circle ? vec3(-outward.z, 0.0, outward.x) : outward;

    vec4 here = camera * vec4(outward * radius, 1.0);
    vec4 next = camera * vec4(outward * radius + onward * 0.01, 1.0);
    vec2 heading = normalize(next.xy / next.w - here.xy / here.w);
    across = float(corner & 1) * 2.0 - 1.0;
    vec2 pixel = here.xy / here.w + vec2(-heading.y, heading.x) * across * half_width;
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);

    float wave = dot(max(1.0 - abs(radius - ripples.xz) * 5.0, 0.0), ripples.yw);
    strength = (0.3 + wave) * (0.68 + 0.42 * outward.z);
}
