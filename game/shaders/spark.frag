uniform float burst;

in vec2 unit;
in vec3 tint;
out vec4 colour;

void main() {
    // A streak keeps its width nearly to its ends.
    vec2 square = unit * unit;
    float near = max(1.0 - square.y - square.x * (burst < 0.0 ? 1.0 : square.x * square.x), 0.0);
    colour = vec4(tint, 0.0) * near * near;
}
