// Put before every shader. Colours are premultiplied, and 2D lengths are in drawable pixels.

const float TAU = 6.2831853;
const vec2 DITHER_STEP = vec2(0.7548777, 0.5698403);

float rounded_box(vec2 p, vec2 half_size, float radius) {
    vec2 q = abs(p) - half_size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// How much of a pixel lies inside an edge that is this many pixels away.
float inside(float pixels) {
    return clamp(0.5 - pixels, 0.0, 1.0);
}

// A smoothstep that may also run downwards, which GLSL leaves undefined.
float ramp(float from, float to, float x) {
    float t = clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// Half a colour step of noise, against banding.
float dither(vec2 pixel) {
    return (fract(dot(pixel, DITHER_STEP)) - 0.5) / 255.0;
}
