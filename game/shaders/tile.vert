#include "camera.glsl"
#include "sizes.glsl"

uniform float fineness;  // The target's pixels for each of the window's.

in vec4 place;    // Centre and half width.
in vec4 in_tint;  // Colour and how brightly it glows.
in vec4 in_part;  // The label's centre and half size in the atlas.
in vec4 in_look;  // The label's half size in half widths, the preview, the tile's number.

out vec3 ray;
flat out vec3 origin;
flat out mat3 to_world;
flat out vec4 tint;
flat out vec4 part;
flat out vec4 look;
flat out float fog;
flat out float per_pixel;  // The target's pixels in a half width.

const float MARGIN = 0.05;

// A quad that faces the eye and covers the tile; the fragment shader traces the box itself.
void main() {
    float phase = in_look.w;
    float yaw = -0.5 * place.x + 0.16 * sin(time * 0.7 + phase * 0.9);
    float pitch = 0.36 + 0.06 * sin(time * 0.9 + phase * 1.7);
    float roll = 0.025 * sin(time * 0.6 + phase * 2.3);
    mat3 billboard = facing_eye();
    to_world = billboard
        * mat3(cos(roll), sin(roll), 0.0, -sin(roll), cos(roll), 0.0, 0.0, 0.0, 1.0)
        * mat3(1.0, 0.0, 0.0, 0.0, cos(pitch), sin(pitch), 0.0, -sin(pitch), cos(pitch))
        * mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw));

    vec3 centre = place.xyz + billboard[1] * place.w * 0.09 * sin(time * 1.3 - phase * 0.55);
    vec3 sight = normalize(eye - centre) * billboard;
    mat3 turned = transpose(billboard) * to_world;
    vec2 reach = vec2(MARGIN);
    for (int axis = 0; axis < 3; axis++) {
        reach += HALF_TILE[axis] * abs(turned[axis].xy - sight.xy * turned[axis].z / sight.z);
    }
    vec3 world = centre + billboard * vec3(quad_corner(gl_VertexID) * reach * place.w, 0.0);
    origin = (eye - centre) * to_world / place.w;
    ray = (world - eye) * to_world;
    tint = in_tint;
    part = in_part;
    look = vec4(1.0 / in_look.xy, in_look.zw);
    vec4 middle = camera * vec4(centre, 1.0), side = camera * vec4(centre + to_world[0] * place.w, 1.0);
    per_pixel = distance(middle.xy / middle.w, side.xy / side.w) * fineness;
    fog = clamp(0.1 - 0.22 * place.z, 0.0, 1.0);
    gl_Position = project(world);
}
