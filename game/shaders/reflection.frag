// A lit tile in the floor: clearest at its foot, and then softer and fainter.
#include "sizes.glsl"
uniform sampler2D image;

in vec2 front;
in vec2 uv;  // From -1 to 1 across the label.
in float strength;
flat in vec4 tint;  // Colour, and how near to white heat it is.
flat in vec4 part;
out vec4 colour;

void main() {
    float near = min((FADED - front.y) * 0.6, 1.0), blur = 0.17 - 0.12 * near;
    float face = rounded_box(front, HALF_TILE, TILE_CORNER);
    float ink = textureLod(image, part.xy + clamp(uv, -1.0, 1.0) * part.zw, 0.0).r;
    float rimward = ramp(-0.35, 0.0, face);
    vec3 glass = tint.rgb * (0.6 + 0.4 * rimward) + 0.5 * tint.a * rimward;
    glass += vec3(0.2, 0.28, 0.36) * ink;
    colour = vec4(glass, 0.0) * ramp(blur, -blur, face) * near * strength * 0.9;
}
