// The board's front plate. The set's material gives `plate`.
in vec2 p;
flat in vec2 half_size;
flat in vec4 a;  // The cell size, its reciprocal, and the numbers of columns and rows.
out vec4 colour;

void main() {
    holes = a.zw;
    colour = plate(p * a.y, half_size * a.y, a.x);
}
