// A mesh over the window, a row for each instance. Light varies slowly, so only its corners are lit.
const int LIGHTS = 8;
uniform vec4 view;            // Pixels to clip space: scale, then offset.
uniform vec4 band;            // The part of the window to cover: its corner, and a mesh cell's size.
uniform vec4 places[LIGHTS];  // Each light's centre, and 1 / its reach across and down.
uniform vec4 colours[LIGHTS];
uniform vec4 counter;         // Its back edge, 1 on the counter and 0 on the wall, and 1 / its depth.

out vec2 pixel;
out vec3 light;
out vec2 towards;  // The direction from which most of the light comes.

void main() {
    pixel = band.xy + band.zw * vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1));
    // The counter mirrors the lights, and its polish draws them out towards the player.
    vec2 seen = vec2(pixel.x, mix(pixel.y, counter.x - 1.5 * (pixel.y - counter.x), counter.y));
    vec2 squeeze = mix(vec2(1.0), vec2(1.9, 0.62), counter.y);
    light = vec3(0.0);
    towards = vec2(0.0);
    float total = 0.02;
    for (int i = 0; i < LIGHTS; i++) {
        vec2 away = (places[i].xy - seen) * places[i].zw * squeeze;
        float falloff = 1.0 / (1.0 + dot(away, away));
        vec3 share = colours[i].rgb * falloff * falloff;
        float strength = share.r + share.g + share.b;
        light += share;
        towards += strength * away * sqrt(falloff);
        total += strength;
    }
    towards /= total;
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);
}
