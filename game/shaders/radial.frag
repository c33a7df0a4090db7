// A dithered radial gradient: backgrounds, fog and pools of light.
in vec2 unit;
flat in vec4 a;  // Colour at the centre.
flat in vec4 b;  // Colour at the rim and beyond.
flat in vec4 c;  // The centre, and 1 / the radii, with the box running from -1 to 1.
out vec4 colour;

void main() {
    vec2 q = (unit - c.xy) * c.zw;
    float near = max(1.0 - dot(q, q), 0.0);
    colour = mix(b, a, near * near);
    colour.rgb += dither(gl_FragCoord.xy);
}
