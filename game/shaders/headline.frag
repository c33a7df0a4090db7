// Text whose colour changes from its top to its foot.
uniform sampler2D image;

in vec2 unit;
flat in vec4 a;  // The text's centre and half size in the atlas.
flat in vec4 b;  // The colour at the top.
flat in vec4 c;  // The colour at the foot.
flat in vec4 d;  // 1 if it is upright, and -1 if it is upside down.
out vec4 colour;

void main() {
    vec2 at = vec2(unit.x, unit.y * d.x);
    float down = 0.5 + 0.5 * at.y;
    colour = mix(b, c, down * down) * textureLod(image, a.xy + at * a.zw, 0.0).r;
}
