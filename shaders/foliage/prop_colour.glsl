// Puts a plant's or a stone's own colours into its texture. A prop is one plant or stone.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/prop.glsl"

struct PropSurface {
    float leafBrightness;  // The brightness of the palette's leaf colour here.
    float woodBrightness;  // That of its wood colour.
    float tint;            // From its dark leaves at 0 to its pale ones at 1.
    vec3 normal;
    float skyVisibility;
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

struct PropColour {
    vec3 albedo;
    vec3 leaves;  // The part of the albedo that light can pass through.
    float isLeaf;
};

PropColour propColourOf(SeasonalPalette palette, PropSurface surface) {
    const float leafGain = 1.22;  // These two make up for textures whose mean brightness is below 1.
    const float woodGain = 1.4;
    const vec3 snowAlbedo = vec3(0.72, 0.75, 0.8);
    vec3 leaves =
        max(mix(palette.darkLeaves, palette.paleLeaves, surface.tint), 0.0) * surface.leafBrightness * leafGain;
    vec3 albedo =
        mix(leaves + palette.wood * surface.woodBrightness * woodGain, snowAlbedo, snowOnProp(palette, surface));
    // 1 where there is more leaf than wood. Moss on a stone does not count.
    float isLeaf = palette.translucency * step(surface.woodBrightness, surface.leafBrightness);
    return PropColour(albedo, leaves, isLeaf);
}
