// As copy.frag, and on the same fast path, for a scene that fades out.
uniform sampler2D image;
uniform vec4 opacity;

in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(image, uv) * opacity;
}
