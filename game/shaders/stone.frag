// A rough grey stone: a lump with chipped sides around one broken face, lit from the upper left.
#include "noise.glsl"

in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Opacity, brightening, and a number that decides its shape.
out vec4 colour;

const vec3 SHADOW = vec3(0.17, 0.18, 0.21), SUNNY = vec3(0.76, 0.76, 0.77);
const vec2 LIGHT = vec2(-0.55, -0.835);
const int SIDES = 7;

void main() {
    float radius = half_size.y, edge = -9.0, face = -9.0;
    vec2 facing = LIGHT;
    for (int i = 0; i < SIDES; i++) {
        vec2 luck = scatter(vec2(i * 7 + 3, a.z * 13.0 + 5.0));
        float turn = (float(i) + 0.55 * luck.x + 0.37 * a.z) * (TAU / float(SIDES));
        vec2 normal = vec2(cos(turn), sin(turn));
        float away = dot(unit, normal), bevel = away + 0.06 * dot(normal, -LIGHT) - 0.36 - 0.2 * luck.x;
        edge = max(edge, away - 0.8 - 0.12 * luck.y);
        facing = bevel > face ? normal : facing;
        face = max(face, bevel);
    }
    vec2 at = unit + 9.0 + a.z;
    float lumps = noise(at * 3.5) - 0.5, grit = noise(at * 13.0) - 0.5;
    edge += 0.06 * lumps + 0.02 * grit;

    float top = inside((face + 0.07 * lumps) * radius);
    float shine = mix(0.48 + 0.42 * dot(facing, LIGHT), 0.64 + 0.14 * dot(unit, LIGHT), top);
    float crack = inside((abs(unit.x * 0.8 + unit.y * 0.6 + 0.4 * lumps - 0.08) - 0.012) * radius);
    shine += 0.16 * lumps + 0.2 * grit - 0.3 * crack * ramp(-0.25, 0.2, unit.x - unit.y);
    vec3 body = mix(SHADOW, SUNNY, clamp(shine, 0.0, 1.0)) + 0.2 * a.y;
    body = mix(0.5 * SHADOW, body, inside(edge * radius + max(0.06 * radius, 1.0)));
    colour = vec4(body, 1.0) * inside(edge * radius) * a.x;
}
