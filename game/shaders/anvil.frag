// A steel anvil with its horn to the left. Its foot is the bottom of the box.
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Opacity.
flat in vec4 b;  // The colour of its owner, which lights its edge.
out vec4 colour;

const vec3 DARK = vec3(0.1, 0.12, 0.19), STEEL = vec3(0.5, 0.57, 0.72), GLARE = vec3(0.93, 0.96, 1.0);

float outline(vec2 q) {
    float slab = rounded_box(q - vec2(0.2, -0.17), vec2(0.66, 0.2), 0.04);
    float horn = max(length((q - vec2(-0.3, -0.34)) * vec2(0.52, 1.0)) - 0.36, -0.31 - q.y);
    float waist = rounded_box(q - vec2(0.1, 0.42), vec2(0.56, 0.56), 0.05);
    waist = max(waist, 0.36 - length(vec2(abs(q.x - 0.1) - 0.63, q.y - 0.36)));
    waist = max(waist, 0.2 - length(vec2(q.x - 0.1, q.y - 1.07)));
    return min(min(slab, horn), waist);
}

void main() {
    float radius = half_size.y, edge = outline(unit);
    float bevel = (outline(unit + vec2(-0.04, -0.07)) - edge) * 12.0 * ramp(-0.14, -0.08, edge);
    float shine = 0.62 - 0.36 * unit.y - 0.12 * unit.x - 0.4 * ramp(0.2, 0.03, abs(unit.y - 0.1));
    vec3 body = mix(DARK, STEEL, clamp(shine + 0.35 * bevel, 0.0, 1.0));
    body = mix(body, GLARE, 0.75 * clamp(bevel, 0.0, 1.0) * step(unit.y, 0.0));
    body = mix(mix(b.rgb, GLARE, 0.25), body, inside(edge * radius + max(0.035 * radius, 1.0)));
    float casing = inside(edge * radius - max(0.03 * radius, 1.0));
    colour = vec4(mix(0.4 * DARK, body, inside(edge * radius)), 1.0) * casing * a.x;
}
