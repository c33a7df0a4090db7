// Glass tube. Pieces are blended by keeping the brightest, so each term falls off with distance
// from the piece, and the joints cannot be seen.
uniform float pixel;
uniform float reach;
uniform float heat;   // At 0 there is only the gas's deep colour, which is what glows on the wall.
uniform float power;  // LIT is defined at 1, to spare a software renderer the unlit glass.

in vec2 p;
flat in vec4 run;
flat in vec4 gas;
out vec4 colour;

const vec3 GLASS = vec3(0.22, 0.235, 0.31);
const vec2 TO_LAMP = vec2(-0.26, -0.38);  // In radii.
const vec2 TO_SHADOW = vec2(0.55, 0.85);  // In reaches, halved.

float from_axis(vec2 point) {
    return length(point - run.xy * clamp(dot(point, run.zw), 0.0, 1.0));
}

vec4 lit(float away, float cover) {
    // Pale gases glow less, or eyes would drown in their own light.
    vec3 deep = gas.rgb * gas.rgb;
    deep -= 0.75 * min(deep.r, min(deep.g, deep.b));
    float near = clamp(1.0 - (away - gas.a) / reach, 0.0, 1.0);
    // A hairline has little room for a white core, and keeps more of its colour.
    float core = ramp(0.16 * gas.a, 0.78 * gas.a, gas.a - away - 0.1 * pixel);
    vec3 body = mix(mix(deep, gas.rgb, heat), vec3(1.0), 0.92 * core * heat);
    return vec4(mix(deep * (0.72 * heat * near * (0.5 + 0.5 * near)), body, cover), cover);
}

vec4 unlit(float away, float cover) {
    float shine = ramp(0.4 * gas.a + 0.3 * pixel, 0.0, from_axis(p - TO_LAMP * gas.a));
    float shadow = ramp(gas.a + 0.45 * reach, 0.0, from_axis(p - TO_SHADOW * 0.5 * reach));
    vec3 glass = (GLASS + 0.06 * gas.rgb) * (0.7 + 0.3 * ramp(gas.a, 0.0, away)) + 0.3 * shine;
    return vec4(glass * cover, max(cover, 0.7 * shadow));
}

void main() {
    float away = from_axis(p);
    float cover = inside((away - gas.a) / pixel);
#if defined(LIT)
    colour = lit(away, cover);
#else
    colour = mix(unlit(away, cover), lit(away, cover), power);
#endif
}
