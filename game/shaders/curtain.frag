// A tile of velvet folds, in the form that bricks.frag describes.
in vec2 unit;
out vec4 colour;

void main() {
    float across = (unit.x * 0.5 + 0.5) * TAU;
    float fold = 7.0 * across + 1.1 * sin(2.0 * across) + 0.7 * sin(5.0 * across + 1.0);
    float height = abs(sin(0.5 * fold));
    colour = vec4(0.16 + 0.8 * height * height, 0.5 - 0.11 * sin(fold), 0.5, 1.0);
}
