// A texture as it is. Mesa's software renderer has a fast path for exactly this expression.
uniform sampler2D image;

in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(image, uv);
}
