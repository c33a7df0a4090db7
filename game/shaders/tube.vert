// One straight piece of a sign's tube for each instance. Lengths are in the face's units.
uniform vec4 view;       // Units to clip space: scale, then offset.
uniform float pixel;     // A pixel's width.
uniform float thinnest;  // The least radius, which keeps a small sign legible.
uniform float reach;     // How far light or shadow goes beyond the glass.
uniform float power;

in vec4 in_ends;
in vec2 in_caps; // How much of each round end shows. At a gentle bend the next piece covers it.
in vec4 in_gas;  // Colour and radius.
out vec2 p;      // From the start of the piece.
flat out vec4 run;  // From start to end, and the same over its squared length.
flat out vec4 gas;

void main() {
    gas = vec4(in_gas.rgb, max(in_gas.a, thinnest));
    vec2 span = in_ends.zw - in_ends.xy + vec2(0.001, 0.0);  // A dot needs a direction too.
    run = vec4(span, span / dot(span, span));
    float extent = gas.a + reach + 0.5 * pixel;
    vec2 caps = in_caps * extent + 0.1 + (power < 1.0 ? 0.5 * reach : 0.0);  // Shadows are offset.
    vec2 along = normalize(span), across = vec2(-along.y, along.x) * extent;
    p = (gl_VertexID & 1) == 0 ? -along * caps.x : span + along * caps.y;
    p += gl_VertexID < 2 ? -across : across;
    gl_Position = vec4((in_ends.xy + p) * view.xy + view.zw, 0.0, 1.0);
}
