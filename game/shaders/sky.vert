// Bands of a scene's background. It covers most of the window, so its pixels get the least work.
uniform vec4 view;    // Pixels to clip space: scale, then offset.
uniform vec4 spread;  // The gradient's centre, and 1 / its radii.
uniform float fineness;  // The target's pixels for each of the window's.

in vec4 band;  // Two opposite corners.
out vec3 place;

void main() {
    vec2 pixel = mix(band.xy, band.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1));
    place = vec3((pixel - spread.xy) * spread.zw, dot(pixel, DITHER_STEP) * fineness);
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);
}
