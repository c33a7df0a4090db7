#include "camera.glsl"
#include "sizes.glsl"

uniform float fineness;  // The target's pixels for each of the window's.

in vec4 place;    // The centre of the face, and half its width.
in vec4 in_tint;  // Colour and how brightly it glows.
in vec4 in_part;  // The label's centre and half size in the atlas.
in vec4 in_look;  // The label's half size in half widths, the preview, the tile's number.

out vec4 ray;  // Where it meets the plane of the face, and how far it slides on to the back.
flat out vec4 part;
flat out vec4 look;  // 1 / the label's half size, the border's width, pixels in a half width.
flat out vec3 face_colour;
flat out vec3 top_colour;
flat out vec3 side_colour;
flat out vec3 border_colour;
flat out vec4 emitted;  // The light that it gives off, and how near to white heat it is.

// The lights go with the eye, so that a tile looks the same from any height.
const vec3 KEY = vec3(-0.34, 0.52, 0.78), RIM = vec3(0.8, 0.46, -0.38);

vec3 lit(vec3 paint, vec3 normal) {
    float key = max(dot(normal, KEY), 0.0), rim = max(dot(normal, RIM), 0.0);
    return paint * (vec3(0.4, 0.44, 0.55) + key * key * 1.15) + vec3(0.02, 0.1, 0.2) * rim;
}

// Each side is flat, so it is lit here, and not at every pixel.
void light_sides(mat3 axes, float side) {
    float glow = in_tint.a, on = ramp(0.0, 0.42, glow), hot = ramp(0.45, 1.0, glow);
    vec3 tint = in_tint.rgb, ice = mix(tint, vec3(0.75, 1.0, 1.0), tint.b * 0.35) + 0.12;
    float fog = clamp(0.08 - 0.2 * place.z, 0.0, 1.0);
    vec3 dim = mix(vec3(0.05, 0.11, 0.27) + 0.1 * tint, vec3(0.05, 0.1, 0.24), fog);
    vec3 paint = mix(dim, tint * 0.66, on) + 0.12 * tint * in_look.z;
    // Blue is the darkest of the tints. The others are held back, to keep the label's contrast.
    float shade = mix(1.0, 0.7 + 0.27 * tint.b * tint.b, on);
    face_colour = mix(lit(paint, axes[2]) * 1.25, tint, hot) * shade;
    vec3 top_paint = paint + vec3(0.03, 0.06, 0.1) + 0.07 * on * ice;
    top_colour = mix(lit(top_paint, axes[1]), ice + vec3(0.26, 0.3, 0.3), hot);
    side_colour = mix(lit(paint, axes[0] * side) * 0.8 + 0.05 * tint, ice * 0.9, hot);
    border_colour = mix(tint * 0.8 + vec3(0.05, 0.1, 0.08), ice, on);
    border_colour = mix(border_colour, vec3(0.86, 1.02, 1.2), in_look.z);
    border_colour = mix(border_colour, vec3(1.1, 1.2, 1.25), hot);
    emitted = vec4(tint * (0.45 * in_look.z + 0.3 * on) + (tint + 0.22) * hot, hot);
}

// A quad in the plane of the face that covers the box; the fragment shader traces the box itself.
void main() {
    mat3 billboard = facing_eye(), turn = tile_turn(place.xyz, in_look.w), axes = billboard * turn;
    vec3 centre = place.xyz + billboard[1] * place.w * bob(in_look.w);
    vec4 middle = camera * vec4(centre, 1.0), edge = camera * vec4(centre + axes[0] * place.w, 1.0);
    float per_pixel = distance(middle.xy / middle.w, edge.xy / edge.w) * fineness;

    vec3 viewer = (eye - centre) * axes / place.w;
    vec2 corner = quad_corner(gl_VertexID), lean = viewer.xy / viewer.z * TILE_DEPTH;
    vec2 front = corner * (HALF_TILE + max(corner * lean, 0.0) + 1.0 / per_pixel);
    ray = vec4(front, (front - viewer.xy) / viewer.z * TILE_DEPTH);
    part = in_part;
    look = vec4(1.0 / in_look.xy, 0.035 + 0.06 * in_look.z, per_pixel);
    light_sides(turn, sign(viewer.x));
    gl_Position = project(centre + axes * vec3(front * place.w, 0.0));
}
