// The dark floor, lit by the ring's halo and fading into fog towards the back.
uniform float reach;
uniform float ring_glow;
uniform vec2 ripple;  // Radius and strength of the wave that answers a move.

in vec2 ground;
out vec4 colour;

void main() {
    float r = length(ground);
    float per_pixel = 1.0 / max(fwidth(r), 0.0001);
    float fog = clamp(0.45 - 0.5 * ground.y, 0.0, 1.0);
    float on_floor = inside((r - 1.0) * per_pixel);

    vec3 surface = mix(vec3(0.016, 0.032, 0.09), vec3(0.04, 0.085, 0.21), fog * fog);
    float circles = inside(abs(fract(r * 4.0 + 0.5) - 0.5) * 0.25 * per_pixel - 0.25);
    vec2 to_grid = abs(fract(ground * 8.0 + 0.5) - 0.5) * 0.125 / max(fwidth(ground), 0.0001);
    float grid = inside(min(to_grid.x, to_grid.y) - 0.3) * min(r * r * 1.6, 1.0);
    float wave = max(1.0 - abs(r - ripple.x) * 9.0, 0.0);
    float lines = (0.2 * circles * step(0.3, r) + 0.075 * grid) * (1.15 - fog);
    surface += vec3(0.15, 0.45, 1.0) * (lines + wave * wave * ripple.y * (0.16 + 4.0 * lines));

    // Outside the ring the halo must reach nothing before the polygon ends.
    float falloff = max(1.0 - max((1.0 - r) * 2.6, (r - 1.0) / (reach - 1.01)), 0.0);
    float halo = falloff * falloff * falloff * 0.3 * ring_glow * (1.0 - 0.35 * fog);
    colour = vec4(surface, 0.94) * on_floor + vec4(0.04, 0.3, 1.0, 0.0) * halo;
    colour.rgb += dither(gl_FragCoord.xy);
}
