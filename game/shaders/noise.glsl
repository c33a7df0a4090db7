// Repeatable randomness, without the sines that drivers round differently.
vec2 scatter(vec2 cell) {
    vec3 q = fract(cell.xyx * vec3(0.1031, 0.1137, 0.0973));
    q += dot(q, q.yzx + 31.7);
    return fract((q.xx + q.yz) * q.zy);
}

// Smooth, from 0 to 1.
float noise(vec2 at) {
    vec2 cell = floor(at), f = at - cell;
    f = f * f * (3.0 - 2.0 * f);
    float low = mix(scatter(cell).x, scatter(cell + vec2(1.0, 0.0)).x, f.x);
    float high = mix(scatter(cell + vec2(0.0, 1.0)).x, scatter(cell + 1.0).x, f.x);
    return mix(low, high, f.y);
}
