#include "camera.glsl"
uniform float size;
uniform vec4 room;   // Centre and half size, in pixels. Sparks fade out before they leave it.
uniform vec4 burst;  // Where a burst began, and its age in seconds; negative for drifting sparks.

out vec2 unit;
flat out float strength;

vec4 chance(uint seed) {
    uvec4 bits = (seed + 1u) * uvec4(2654435761u, 2246822519u, 3266489917u, 668265263u);
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits = (bits ^ bits >> 13u) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

// One strip for all: each spark repeats its first and last corner, to join its neighbours unseen.
void main() {
    vec4 roll = chance(uint(gl_VertexID / 6));
    float angle = TAU * roll.x + time * 0.012;
    vec3 around = vec3(cos(angle), 0.0, sin(angle));
    vec3 world;
    if (burst.w < 0.0) {
        world = around * 1.25 * sqrt(roll.y);
        world.y = 0.04 + 0.6 * roll.z * roll.z + 0.015 * sin(time * 0.5 + roll.w * 40.0);
        strength = 0.4 + 0.28 * sin(time * (0.7 + roll.w * 1.5) + roll.y * 60.0);
    } else {
        vec3 velocity = around * (0.15 + 0.95 * roll.y) + vec3(0.0, 0.15 + 0.75 * roll.z, 0.0);
        world = burst.xyz + velocity * (1.0 - exp(-2.4 * burst.w));
        world.y -= 0.09 * burst.w * burst.w;
        strength = 1.6 * ramp(1.2 + 1.2 * roll.w, 0.4, burst.w);
    }
    vec4 pixel = camera * vec4(world, 1.0);
    vec2 off_centre = abs(pixel.xy / pixel.w - room.xy) / room.zw;
    strength *= ramp(0.99, 0.93, max(off_centre.x, off_centre.y));
    unit = quad_corner(clamp(gl_VertexID % 6 - 1, 0, 3));
    gl_Position = project(world + facing_eye() * vec3(unit * size * (0.6 + 0.8 * roll.w), 0.0));
}
