uniform vec3 rim;
uniform vec3 to_centre;

in vec3 place;  // From the gradient's centre, and then the dither's phase.
out vec4 colour;

void main() {
    float near = max(1.0 - dot(place.xy, place.xy), 0.0);
    colour = vec4(rim + to_centre * (near * near) + (fract(place.z) - 0.5) / 255.0, 1.0);
}
