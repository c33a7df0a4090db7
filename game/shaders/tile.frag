// A box with rounded edges, traced from its face to its back so that every edge is smooth.
// EMISSIVE is compiled in, so that the bloom pass skips the lighting, and so is BROKEN.
#include "sizes.glsl"
uniform sampler2D image;

in vec4 ray;
flat in vec4 part;
flat in vec4 look;
flat in vec3 face_colour;
flat in vec3 top_colour;
flat in vec3 side_colour;
flat in vec3 border_colour;
flat in vec4 emitted;
out vec4 colour;

const vec2 CORE = HALF_TILE - TILE_CORNER;

float outline(vec2 at) {
    return rounded_box(at, HALF_TILE, TILE_CORNER);
}

float label(vec2 front) {
    vec2 at = clamp(vec2(front.x, -front.y) * look.xy, -1.0, 1.0);
    return textureLod(image, part.xy + at * part.zw, 0.0).r;
}

// How far to the right of a broken tile's zigzag crack a point is.
float beyond_crack(vec2 at) {
    return at.x - 0.22 * at.y - 0.6 * (abs(fract(at.y * 0.95 + 0.3) - 0.5) - 0.25);
}

void main() {
    vec2 front = ray.xy, slide = ray.zw, across = vec2(-slide.y, slide.x);
    float gap = 1.0;
    if (BROKEN) {  // Its halves have come apart, and each leans outward.
        front *= 1.14;
        float crack = beyond_crack(front), side = sign(crack);
        gap = abs(crack) - 0.17 - 0.08 * front.y;
        front += side * vec2(-0.1 - 0.1 * front.y, 0.07 + 0.1 * front.x);
    }
    float per_pixel = look.w, face = outline(front);
    // A ray that misses the face and the back can still graze the edge that joins two corners.
    vec2 corner = CORE * sign(across * dot(across, front));
    float graze = clamp(dot(corner - front, slide) / dot(slide, slide), 0.0, 1.0);
    float body = min(face, min(outline(front + slide), outline(front + slide * graze)));

    vec2 entry = (abs(front) - HALF_TILE) / max(abs(slide), 0.001);
    float depth = clamp(max(entry.x, entry.y), 0.0, 1.0);
    vec2 hit = front + slide * depth;
    vec2 outward = max(vec2(abs(hit.x), hit.y) - CORE, 0.001);
    float upward = outward.y / (outward.x + outward.y);
    vec3 wall = mix(side_colour, top_colour, upward) * (1.0 - 0.42 * depth * (1.0 - emitted.a));
    float crease = 4.0 * upward * (1.0 - upward) * step(0.0, hit.y);
    float far_edge = inside((-body - 0.02) * per_pixel - 0.5);
    wall = mix(wall, top_colour + 0.35 * border_colour, max(0.6 * crease * crease, 0.8 * far_edge));

    // The face is glass: a sheen crosses its upper part, and light gathers along its border.
    float rimward = ramp(-0.34, 0.0, face);
    float sheen = inside((0.28 * front.x + 0.22 - front.y) * 14.0) * (0.55 + 0.45 * front.y);
    vec3 glass = face_colour * (0.92 + 0.2 * front.y) + border_colour * (0.1 - 0.06 * emitted.a) * sheen;
    glass = mix(glass, border_colour, rimward * rimward * (0.14 + 0.5 * emitted.a));
    if (!BROKEN) glass = mix(glass, vec3(1.0), label(front));

    vec3 surface = mix(wall, glass, inside(face * per_pixel));
    float border = inside((abs(face + 0.5 * look.z) - 0.5 * look.z) * per_pixel - 0.2);
    surface = mix(surface, border_colour * (0.92 + 0.2 * front.y), border);
    if (BROKEN) {
        float ash = dot(surface, vec3(0.3, 0.4, 0.3));
        surface = mix(vec3(0.78, 0.8, 0.86) * ash + 0.08, vec3(1.0, 0.5, 0.2), ramp(0.24, 0.04, gap));
        body = max(body, -gap);
    }
    colour = vec4(EMISSIVE ? emitted.rgb : surface, 1.0) * inside(body * per_pixel);
    if (BROKEN) {  // The label stays whole, over a shadow that fills the crack.
        colour = mix(colour, vec4(0.08, 0.08, 0.1, 1.0), 0.85 * ramp(0.6, 0.36, length(ray.xy * vec2(0.8, 1.0))));
        colour = mix(colour, vec4(0.72, 0.74, 0.8, 1.0), label(ray.xy));
    }
}
