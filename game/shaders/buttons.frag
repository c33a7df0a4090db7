// A tile of buttoned leather, in the form that bricks.frag describes.
in vec2 unit;
flat in vec4 a;
out vec4 colour;

void main() {
    // Turned by an eighth, the diamonds are squares with a button at each corner.
    vec2 at = unit * 0.5 + 0.5, pad = fract(vec2(at.x + at.y, at.x - at.y)) - 0.5;
    vec2 swell = pow(max(cos(0.5 * TAU * pad), 1e-4), vec2(0.45)), lean = pad * swell.yx;
    vec2 slope = vec2(lean.x + lean.y, lean.x - lean.y);
    float to_button = length(0.5 - abs(pad));
    float shade = (0.3 + 0.62 * swell.x * swell.y - 0.3 * slope.y) * (0.5 + 0.5 * ramp(0.04, 0.3, to_button));
    colour = vec4(shade, 0.5 + 0.2 * slope, 1.0 - inside((to_button - 0.045) * a.x * a.z * 0.7));
}
