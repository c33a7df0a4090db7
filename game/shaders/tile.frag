// A bevelled box, traced against its front and back planes so that every edge is smooth.
// EMISSIVE is compiled in, so that the bloom pass skips the lighting.
#include "sizes.glsl"
uniform sampler2D image;

in vec3 ray;
flat in vec3 origin;
flat in mat3 to_world;
flat in vec4 tint;
flat in vec4 part;
flat in vec4 look;
flat in float fog;
flat in float per_pixel;
out vec4 colour;

const vec2 HALF_SIZE = HALF_TILE.xy;
const float HALF_DEPTH = HALF_TILE.z, CORNER = 0.26, BEVEL = 0.2;
const vec3 KEY = vec3(-0.42, 0.76, 0.5), RIM = vec3(0.75, 0.45, -0.48);

void main() {
    vec2 slant = ray.xy / ray.z;
    vec2 front = origin.xy + slant * (HALF_DEPTH - origin.z);
    vec2 back = front - slant * 2.0 * HALF_DEPTH;
    float face = rounded_box(front, HALF_SIZE, CORNER);
    float body = min(face, min(
        rounded_box(back, HALF_SIZE, CORNER), rounded_box(0.5 * (front + back), HALF_SIZE, CORNER)));
    float on_face = inside(face * per_pixel);

    vec2 outward = sign(front) * max(abs(front) - HALF_SIZE + CORNER, 0.0001);
    outward *= inversesqrt(max(dot(outward, outward), 1e-8));
    float turn = mix(1.0, 0.7 * ramp(-BEVEL, 0.0, face), on_face);
    vec3 normal = to_world * normalize(vec3(outward * turn, 1.0 - turn));
    float key = max(dot(normal, KEY), 0.0), rim = max(dot(normal, RIM), 0.0);
    vec3 light = vec3(0.3, 0.36, 0.5) + vec3(0.8, 0.9, 1.0) * key * key + vec3(0.3, 0.7, 1.3) * rim;

    float glow = tint.a, hot = ramp(0.55, 1.0, glow);
    vec3 surface = mix(vec3(0.09, 0.19, 0.44), vec3(0.045, 0.09, 0.25), on_face) * light * (1.0 + 0.3 * front.y);
    surface += tint.rgb * (0.05 + glow * (1.45 - 0.4 * glow)) * mix(0.4 + 0.9 * key, 0.8 + 0.2 * front.y, on_face);
    surface = mix(surface, vec3(0.8, 0.97, 1.0), hot * mix(0.75, 1.0, on_face));
    float border = inside((abs(face + 0.03) - 0.012 - 0.045 * look.z) * per_pixel - 0.4);
    vec3 border_colour = mix(tint.rgb * (0.8 + glow) + 0.06 + 0.4 * glow, vec3(1.0), look.z);
    surface = mix(surface, border_colour, border * (0.62 + 0.38 * max(min(glow * 3.0, 1.0), look.z)));

    vec2 at = vec2(front.x, -front.y) * look.xy;
    float ink = textureLod(image, part.xy + clamp(at, -1.0, 1.0) * part.zw, 0.0).r * on_face;
    // The brightest tile keeps its white label on a darker plaque.
    surface = mix(surface, tint.rgb + vec3(0.0, 0.1, 0.0), hot * ramp(-0.04, -0.45, face));
    surface = mix(surface, vec3(0.035, 0.07, 0.17), fog * (1.0 - glow));
    surface = mix(surface, mix(vec3(0.8, 0.86, 0.96), vec3(1.0), min(glow * 3.0, 1.0)), ink);

    float rimward = ramp(-0.45, -0.05, face);
    vec3 emitted = tint.rgb * (0.07 + 0.4 * look.z + glow * 0.9) * rimward;
    emitted += (tint.rgb + 0.45) * hot;
    colour = vec4(EMISSIVE ? emitted : surface, 1.0) * inside(body * per_pixel);
}
