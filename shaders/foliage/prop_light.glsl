// Lights a plant or a stone, whether it is a mesh or an impostor. For fragment shaders.
#include "foliage/prop.glsl"
#include "lib/lighting.glsl"

// Discards the pixel against a random threshold, which temporal anti-aliasing turns into a soft edge. Low quality has
// no such anti-aliasing, so its threshold is fixed.
void stochasticAlphaTest(float coverage) {
    if (coverage < (QUALITY == LOW ? 0.5 : 0.3 + 0.4 * temporalNoise(gl_FragCoord.yx))) discard;
}

struct PropSurface {
    float leaf;  // The brightness of the palette's leaf colour here.
    float wood;  // That of its wood colour.
    float tint;  // From its dark leaves at 0 to its pale ones at 1.
    vec3 normal;
    float openness;  // The share of the sky that it sees.
};

struct LitProp {
    vec3 colour;
    float directShare;
};

// Snow lies where a prop faces up and is open to the sky, and on the brighter parts of its texture first.
float snowOnProp(Palette palette, PropSurface surface) {
    const vec2 snowByUpness = vec2(0.55, 0.8);
    const vec2 snowByOpenness = vec2(0.3, 0.6);
    const float usualBrightness = 0.7;
    float stoniness = 1.0 - palette.translucency;
    float upness = surface.normal.y + (surface.leaf + surface.wood - usualBrightness) * (1.6 - palette.translucency) -
                   0.15 * stoniness;
    return palette.snow * ramp(snowByUpness, upness) * ramp(snowByOpenness, surface.openness);
}

LitProp shadeProp(Palette palette, PropSurface surface, Lights lights, float shadow, vec3 toEye) {
    const float leafGain = 1.22;  // These two make up for textures whose mean brightness is below 1.
    const float woodGain = 1.4;
    const vec3 snowAlbedo = vec3(0.72, 0.75, 0.8);
    vec3 leaves = max(mix(palette.darkLeaves, palette.paleLeaves, surface.tint), 0.0) * surface.leaf * leafGain;
    vec3 albedo = mix(leaves + palette.wood * surface.wood * woodGain, snowAlbedo, snowOnProp(palette, surface));
    float isLeaf = palette.translucency * step(surface.wood, surface.leaf);
    // Some light always finds its way through a crown, but little of it reaches the middle.
    float shadowInCrown = (0.1 + 0.9 * shadow) * (0.25 + 0.75 * surface.openness);
    vec3 key = lights.key * mix(shadow, shadowInCrown, isLeaf);
    vec3 reflected = albedo * key * wrappedDiffuse(surface.normal, keyDirection, 0.05 + 0.3 * isLeaf);
    vec3 transmitted = leaves * key * leafTranslucency(toEye, keyDirection) * isLeaf * surface.openness;
    vec3 direct = reflected + transmitted;
    vec3 ambient = albedo * hemisphereAmbient(surface.normal, lights) * (0.2 + surface.openness);
    return LitProp(direct + ambient, directShareOf(direct, ambient));
}
