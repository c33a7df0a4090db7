#include "camera.glsl"
#include "sizes.glsl"

in vec4 place;  // These four are the same as in tile.vert.
in vec4 in_tint;
in vec4 in_part;
in vec4 in_look;

out vec2 front;
out vec2 uv;
out float strength;
flat out vec4 tint;
flat out vec4 part;

const float BLUR = 0.1;

// A tile's face, upside down in the floor. It keeps nearer than a true image would, so that the
// eye pairs the two.
void main() {
    mat3 billboard = facing_eye();
    float drop = max(1.4 * place.y * billboard[1].y, 2.25 * place.w) + place.w * bob(in_look.w);
    front = quad_corner(gl_VertexID) * (HALF_TILE + BLUR);
    front.y = min(front.y, FADED);
    vec3 turned = tile_turn(place.xyz, in_look.w) * vec3(front * place.w, 0.0);
    vec3 world = place.xyz + billboard * vec3(turned.x, -turned.y - drop, 0.0);

    vec2 ground = mix(eye, world, eye.y / (eye.y - world.y)).xz;
    strength = ramp(1.06, 0.92, length(ground)) * in_tint.a * (1.5 - 0.6 * in_tint.a);
    uv = vec2(front.x, -front.y) / in_look.xy;
    tint = vec4(in_tint.rgb, ramp(0.45, 1.0, in_tint.a));
    part = in_part;
    gl_Position = project(world);
}
