// Lights a plant or a stone. For fragment shaders.
#include "lib/lighting.glsl"
#include "foliage/prop.glsl"

// A soft edge is a scatter of pixels, which blending over time turns into a shade.
void cover(float coverage) {
    if (coverage < (QUALITY == LOW ? 0.5 : 0.3 + 0.4 * scatterAt(gl_FragCoord.yx))) discard;
}

// `paint` is the leaves' brightness, the wood's, and the tint. Returns the colour, and the sun's share of it.
vec4 litProp(Colours colours, vec3 paint, vec3 normal, float openness, Lights lights, float shadow, vec3 toEye) {
    vec3 leaves = max(mix(colours.darkLeaves, colours.paleLeaves, paint.z), 0.0) * paint.x * 1.22;
    vec3 albedo = leaves + colours.wood * paint.y * 1.4;
    float snow = colours.snow * smoothStep(0.55, 0.8, normal.y + (paint.x + paint.y - 0.7) * (1.6 - colours.thinness) - 0.15 * (1.0 - colours.thinness)) * smoothStep(0.3, 0.6, openness);
    albedo = mix(albedo, vec3(0.72, 0.75, 0.8), snow);
    float leafy = colours.thinness * step(paint.y, paint.x);
    // Some light always finds its way through a crown, and little of it reaches the middle.
    vec3 key = lights.key * mix(shadow, (0.1 + 0.9 * shadow) * (0.25 + 0.75 * openness), leafy);
    vec3 direct = albedo * key * facing(normal, 0.05 + 0.3 * leafy) + leaves * key * shiningThrough(toEye) * leafy * openness;
    vec3 ambient = albedo * ambientOn(normal, lights) * (0.2 + openness);
    return vec4(direct + ambient, sunShareOf(direct, ambient));
}
