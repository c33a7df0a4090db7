// A whole texture as it is. It spares a large picture the cost of image.frag's tint.
uniform sampler2D image;

in vec2 unit;
out vec4 colour;

void main() {
    colour = textureLod(image, 0.5 + unit * vec2(0.5, -0.5), 0.0);
}
