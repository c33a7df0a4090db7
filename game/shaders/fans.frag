// A tile of wallpaper with gilt fans, in the form that bricks.frag describes.
in vec2 unit;
flat in vec4 a;
out vec4 colour;

void main() {
    vec2 at = unit * 0.5 + 0.5;
    // The fans overlap as scales do: of the rows that reach this point, the lowest lies on top.
    vec2 from = vec2(0.0);
    for (int row = 0; row < 4; row++) {
        vec2 here = vec2(fract(at.x + 0.5 * float(row)) - 0.5, at.y - 0.5 * float(row));
        if (length(here) < 0.5 && here.y <= 0.0) from = here;
    }
    if (from == vec2(0.0)) from = vec2(fract(at.x + 0.5 * floor(at.y * 2.0)) - 0.5, fract(at.y * 2.0) * 0.5);
    float pixels = a.z * a.x, round_edge = length(from);
    vec2 stem = from - vec2(0.0, 0.5);
    float rib = abs(fract(atan(stem.x, -stem.y) * 4.2 + 0.5) - 0.5) / 4.2 * length(stem);
    float gilt = inside((abs(round_edge - 0.485) - 0.011) * pixels);
    gilt += 0.5 * inside((rib - 0.005) * pixels) * ramp(0.43, 0.41, round_edge);
    colour = vec4(0.5 + 0.5 * length(stem) * ramp(0.5, 0.44, round_edge), 0.5 + 0.05 * from, 1.0 - gilt);
}
