in float across;
in float strength;
out vec4 colour;

void main() {
    colour = vec4(0.15, 0.45, 1.0, 0.0) * strength * (1.0 - abs(across));
}
