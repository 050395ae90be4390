// Lights a plant or a stone, whether it is a mesh or an impostor. For fragment shaders.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/prop.glsl"
#include "lib/lighting.glsl"

// Discards the pixel against a random threshold, which temporal anti-aliasing turns into a soft edge. Low quality has
// no such anti-aliasing, so its threshold is fixed.
void stochasticAlphaTest(float coverage) {
    // The noise runs from 0 to 1. Its axes are swapped, so that it differs from the dither of the cross-fade.
    if (coverage < (QUALITY == LOW ? 0.5 : 0.3 + 0.4 * temporalNoise(gl_FragCoord.yx))) discard;
}

struct PropSurface {
    float leafBrightness;  // The brightness of the palette's leaf colour here.
    float woodBrightness;  // That of its wood colour.
    float tint;            // From its dark leaves at 0 to its pale ones at 1.
    vec3 normal;
    float skyVisibility;
};

struct LitProp {
    vec3 colour;
    float directShare;
};

// Snow lies where a prop faces up and is open to the sky, and on the brighter parts of its texture first.
// Returns its coverage, from 0 to 1.
float snowOnProp(SeasonalPalette palette, PropSurface surface) {
    const vec2 snowByUpness = vec2(0.55, 0.8);
    const vec2 snowByOpenness = vec2(0.3, 0.6);
    const float usualBrightness = 0.7;
    float stoniness = 1.0 - palette.translucency;
    // On a stone the texture counts for more, and the face must be a little more level.
    float upness = surface.normal.y +
                   (surface.leafBrightness + surface.woodBrightness - usualBrightness) * (1.6 - palette.translucency) -
                   0.15 * stoniness;
    return palette.snow * ramp(snowByUpness, upness) * ramp(snowByOpenness, surface.skyVisibility);
}

// Returns a prop's colour before haze: diffuse key light, light through its leaves, and ambient light. `shadow` is 1
// where near things let all of the key light by, and 0 where they block it.
LitProp shadeProp(SeasonalPalette palette, PropSurface surface, IncidentLight lights, float shadow, vec3 toEye) {
    const float leafGain = 1.22;  // These two make up for textures whose mean brightness is below 1.
    const float woodGain = 1.4;
    const vec3 snowAlbedo = vec3(0.72, 0.75, 0.8);
    vec3 leaves =
        max(mix(palette.darkLeaves, palette.paleLeaves, surface.tint), 0.0) * surface.leafBrightness * leafGain;
    vec3 albedo =
        mix(leaves + palette.wood * surface.woodBrightness * woodGain, snowAlbedo, snowOnProp(palette, surface));
    // 1 where there is more leaf than wood. Moss on a stone does not count.
    float isLeaf = palette.translucency * step(surface.woodBrightness, surface.leafBrightness);
    // Some light always finds its way through a crown, but little of it reaches the middle.
    float shadowInCrown = (0.1 + 0.9 * shadow) * (0.25 + 0.75 * surface.skyVisibility);
    vec3 key = lights.key * mix(shadow, shadowInCrown, isLeaf);
    vec3 reflected = albedo * key * wrappedDiffuse(surface.normal, toKeyLight, /*wrap=*/0.05 + 0.3 * isLeaf);
    vec3 transmitted = leaves * key * leafTranslucency(toEye, toKeyLight) * isLeaf * surface.skyVisibility;
    vec3 direct = reflected + transmitted;
    vec3 ambient = albedo * hemisphereAmbient(surface.normal, lights) * (0.2 + surface.skyVisibility);
    return LitProp(direct + ambient, directShareOf(direct, ambient));
}
