// One rectangle for each instance. Each fragment shader gives a to d its own meaning.
uniform vec4 view;  // Pixels to clip space: scale, then offset.

in vec4 box;   // Centre and half size.
in vec4 crop;  // The corners of the part to draw, from the centre. Soft edges need a margin.
in float angle;
in vec4 in_a;
in vec4 in_b;
in vec4 in_c;
in vec4 in_d;

out vec2 p;     // From the centre, before rotation.
out vec2 unit;  // The same, from -1 to 1 across the box.
out vec2 uv;    // For a texture, whose part has its centre and half size in a.
flat out vec2 half_size;
flat out vec4 a;
flat out vec4 b;
flat out vec4 c;
flat out vec4 d;

void main() {
    half_size = box.zw;
    p = mix(crop.xy, crop.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1));
    unit = p / max(half_size, 0.001);
    uv = in_a.xy + unit * in_a.zw;
    a = in_a;
    b = in_b;
    c = in_c;
    d = in_d;
    float sine = sin(angle), cosine = cos(angle);
    vec2 pixel = box.xy + mat2(cosine, sine, -sine, cosine) * p;
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);
}
