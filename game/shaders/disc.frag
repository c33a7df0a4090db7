// A glossy counter: a flat face inside a raised rim, lit from the upper left.
in vec2 unit;
flat in vec2 half_size;
flat in vec4 a;  // Lit colour.
flat in vec4 b;  // Shaded colour.
flat in vec4 c;  // Outline colour.
flat in vec4 d;  // Opacity, brightening, symbol, 1 in the bloom pass.
out vec4 colour;

const vec2 LIGHT = vec2(-0.55, -0.835);

void main() {
    float radius = half_size.y;
    float r = length(unit);
    float lit = dot(unit, LIGHT) / max(r, 0.001);

    float gloss_side = inside((length(unit - vec2(0.42, 0.78)) - 1.02) * radius * 0.12);
    vec3 face = mix(b.rgb, a.rgb, 0.6 + 0.3 * lit * r) + 0.075 * (1.0 - gloss_side);
    // The rim climbs from the face, crests, and falls to the outline.
    float slope = clamp((r - 0.77) / 0.13, -1.0, 1.0);
    vec3 rim = mix(b.rgb, a.rgb, 0.68 + 0.62 * slope * lit);
    vec3 body = mix(rim, face, inside((r - 0.64) * radius));
    body = mix(body, c.rgb, 0.3 * inside(abs(r - 0.64) * radius - 0.2) * (0.6 + 0.4 * lit));

    float diamond = (abs(unit.x) + abs(unit.y) - 0.44) * 0.707;
    float hoop = abs(r - 0.3) - 0.085;
    float symbol = inside((d.z > 1.5 ? hoop : diamond) * radius) * step(0.5, d.z);
    body = mix(body, d.z > 1.5 ? c.rgb * 0.55 : vec3(1.0), symbol);

    float arc = ramp(0.72, 1.0, lit);
    float highlight = inside((abs(r - 0.79) - 0.06 * arc) * radius) * min(arc * 3.0, 1.0);
    float glint = ramp(0.09, 0.0, abs(r - 0.7)) * ramp(-0.8, -1.0, lit);
    body = mix(body, vec3(1.0), 0.9 * highlight + 0.3 * glint);
    body = mix(c.rgb, body, inside((r - 1.0) * radius + max(0.075 * radius, 1.0)));
    body += 0.1 * d.y;

    vec3 emitted = vec3(0.5 * arc * ramp(0.3, 0.0, abs(r - 0.78)));
    emitted += a.rgb * d.y * (0.1 + 0.5 * r * r);
    vec4 shown = mix(vec4(body, 1.0), vec4(emitted, 0.0), d.w);
    colour = shown * inside((r - 1.0) * radius) * d.x;
}
