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
