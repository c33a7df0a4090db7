// Shared by the arena's vertex shaders. The ring has radius 1 and lies in the plane y = 0.
uniform vec4 view;    // Pixels to clip space: scale, then offset.
uniform mat4 camera;  // World to homogeneous pixels.
uniform vec3 eye;
uniform float time;

vec4 project(vec3 world) {
    vec4 pixel = camera * vec4(world, 1.0);
    return vec4(pixel.xy * view.xy + view.zw * pixel.w, 0.0, pixel.w);
}

vec2 quad_corner(int index) {
    return vec2(index & 1, index >> 1) * 2.0 - 1.0;
}

// Right, up and towards the eye.
mat3 facing_eye() {
    vec3 back = normalize(eye);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), back));
    return mat3(right, cross(back, right), back);
}

// How far a tile floats above its place, in half widths.
float bob(float number) {
    return 0.09 * sin(time * 1.3 - number * 0.55);
}

// A tile's axes, as the eye sees them. It shows its top, and the side that is nearer the middle.
mat3 tile_turn(vec3 place, float number) {
    float yaw = 0.07 * place.x + 0.12 * sin(time * 0.7 + number * 0.45);
    float pitch = 0.38 - 0.1 * place.z + 0.04 * sin(time * 0.9 + number * 0.7);
    return mat3(1.0, 0.0, 0.0, 0.0, cos(pitch), sin(pitch), 0.0, -sin(pitch), cos(pitch))
        * mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw));
}
