// An ellipse of light that fades to nothing.
in vec2 unit;
flat in vec4 a;  // Colour at the centre.
out vec4 colour;

void main() {
    float near = max(1.0 - dot(unit, unit), 0.0);
    colour = a * near * near;
}
