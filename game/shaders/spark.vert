#include "camera.glsl"
uniform float size;   // In pixels.
uniform vec4 room;    // Centre and half size, in pixels. Sparks fade out before they leave it.
uniform vec4 words;   // The same for the headline, which they keep clear of.
uniform float burst;  // The age of a win's burst in seconds; negative for drifting sparks.
uniform vec3 accent;

out vec2 unit;
out vec3 tint;

vec4 chance(uint seed) {
    uvec4 bits = (seed + 1u) * uvec4(2654435761u, 2246822519u, 3266489917u, 668265263u);
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits = (bits ^ bits >> 13u) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

float in_room(vec2 pixel) {
    vec2 off_centre = abs(pixel - room.xy) / room.zw;
    return ramp(0.99, 0.93, max(off_centre.x, off_centre.y));
}

vec2 drift(vec4 roll) {
    float angle = TAU * roll.x + time * 0.012;
    vec3 world = vec3(cos(angle), 0.0, sin(angle)) * 1.25 * sqrt(roll.y);
    world.y = 0.04 + 0.6 * roll.z * roll.z + 0.015 * sin(time * 0.5 + roll.w * 40.0);
    vec4 seen = camera * vec4(world, 1.0);
    vec2 pixel = seen.xy / seen.w, from_words = abs(pixel - words.xy) / words.zw;
    float shimmer = 0.46 + 0.3 * sin(time * (0.7 + roll.w * 1.5) + roll.y * 60.0);
    tint = vec3(0.55, 0.78, 1.0) * shimmer * in_room(pixel);
    tint *= ramp(1.0, 1.3, max(from_words.x, from_words.y));
    return pixel + unit * size * (0.6 + 0.8 * roll.w) * length(eye) / seen.w;
}

// From the edge of the headline to the edge of the room. Most leave at once, and the rest trail.
vec2 streak(vec4 roll) {
    vec2 way = vec2(cos(TAU * roll.x), sin(TAU * roll.x));
    vec2 start = words.xy + way * words.zw * 1.08 / max(abs(way.x), abs(way.y));
    vec2 end = room.xy + way * room.zw * (0.84 + 0.15 * roll.y);
    float life = (burst - 1.2 * roll.z * roll.z * roll.z) / (0.8 + 0.4 * roll.w);
    float head = 0.5 + 0.5 * unit.x, left = 1.0 - clamp(life - 0.26 * (1.0 - head), 0.0, 1.0);
    vec2 heading = normalize(end - start);
    tint = mix(accent * 1.6 + 0.1, vec3(0.45, 0.8, 1.3), step(0.62, roll.y)) + 0.4 * head;
    tint *= ramp(0.0, 0.04, life) * ramp(1.0, 0.65, life) * (0.05 + 1.2 * head);
    vec2 sideways = vec2(-heading.y, heading.x) * unit.y * size * (0.6 + 0.8 * roll.w);
    return mix(end, start, left * left) + sideways;
}

// One strip for all: each spark repeats its first and last corner, to join its neighbours unseen.
void main() {
    vec4 roll = chance(uint(gl_VertexID / 6));
    unit = quad_corner(clamp(gl_VertexID % 6 - 1, 0, 3));
    vec2 pixel = burst < 0.0 ? drift(roll) : streak(roll);
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);
}
