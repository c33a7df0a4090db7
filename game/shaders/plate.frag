// The board's front plate. The set's material gives `plate`.
in vec2 p;
flat in vec2 half_size;
flat in vec4 a;  // The cell size, and its reciprocal.
out vec4 colour;

void main() {
    colour = plate(p * a.y, half_size * a.y, a.x);
}
