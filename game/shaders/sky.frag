// CENTRE and RIM are compiled in: on a software renderer, uniforms would double this pass's cost.
in vec3 place;  // From the gradient's centre, and then the dither's phase.
out vec4 colour;

void main() {
    float near = max(1.0 - dot(place.xy, place.xy), 0.0);
    colour = vec4(RIM + (CENTRE - RIM) * (near * near) + (fract(place.z) - 0.5) * 0.004, 1.0);
}
