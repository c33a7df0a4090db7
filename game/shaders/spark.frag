in vec2 unit;
flat in float strength;
out vec4 colour;

void main() {
    float near = max(1.0 - dot(unit, unit), 0.0);
    colour = vec4(0.6, 0.8, 1.0, 0.0) * near * near * strength;
}
