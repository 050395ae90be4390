// Lights a plant or a stone, whether it is a mesh or an impostor. For fragment shaders.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// The key light is the sun or the moon, whichever is up.
#include "foliage/prop_colour.glsl"
#include "lib/lighting.glsl"

// Discards the pixel against a random threshold, which temporal anti-aliasing turns into a soft edge. Low quality has
// no such anti-aliasing, so its threshold is fixed.
void stochasticAlphaTest(float coverage) {
    // The noise runs from 0 to 1. Its axes are swapped, so that it differs from the dither of the cross-fade.
    if (coverage < (QUALITY == LOW ? 0.5 : 0.3 + 0.4 * temporalNoise(gl_FragCoord.yx))) discard;
}

struct LitProp {
    vec3 colour;
    float directShare;
};

// Returns a prop's colour before haze: diffuse key light, light through its leaves, and ambient light. `shadow` is 1
// where near things let all of the key light by, and 0 where they block it.
LitProp shadeProp(SeasonalPalette palette, PropSurface surface, IncidentLight lights, float shadow, vec3 toEye) {
    PropColour paint = propColourOf(palette, surface);
    vec3 albedo = paint.albedo;
    float isLeaf = paint.isLeaf;
    // Some light always finds its way through a crown, but little of it reaches the middle.
    float shadowInCrown = (0.1 + 0.9 * shadow) * (0.25 + 0.75 * surface.skyVisibility);
    vec3 key = lights.key * mix(shadow, shadowInCrown, isLeaf);
    vec3 reflected = albedo * key * wrappedDiffuse(surface.normal, toKeyLight, /*wrap=*/0.05 + 0.3 * isLeaf);
    vec3 transmitted = paint.leaves * key * leafTranslucency(toEye, toKeyLight) * isLeaf * surface.skyVisibility;
    vec3 direct = reflected + transmitted;
    vec3 ambient = albedo * hemisphereAmbient(surface.normal, lights) * (0.2 + surface.skyVisibility);
    return LitProp(direct + ambient, directShareOf(direct, ambient));
}
