// Each instance is a plant or a stone. Its custom data is the second half of a stream::Instance.
#include "foliage/prop_colour.glsl"

varying flat vec3 darkLeaves;
varying flat vec3 paleLeaves;
varying flat vec3 woodColour;
varying flat vec3 snowTranslucencyShare;  // The last is the share of its pixels that its impostor draws.

Prop propOf(mat4 placement, vec4 custom) {
    return decodeProp(vec4(placement[3].xyz - anchorInScene, placement[1].y), custom);
}

PropColour colourOf(PropSurface surface) {
    return propColourOf(
        SeasonalPalette(darkLeaves, paleLeaves, woodColour, snowTranslucencyShare.x, snowTranslucencyShare.y), surface);
}

struct RidgelinePlant {
    vec3 albedo;
    vec3 backlight;
    vec3 normal;  // In the scene's axes.
    float occlusion;
    float alpha;  // For a test at 0.5.
};

// Some light always finds its way through a crown, but little of it reaches the middle.
RidgelinePlant plantFrom(PropSurface surface, float alpha) {
    PropColour paint = colourOf(surface);
    float open = mix(1.0, 0.45 + 0.55 * surface.skyVisibility, paint.isLeaf);
    return RidgelinePlant(paint.albedo * open, vec3(0.45, 0.42, 0.2) * paint.isLeaf * surface.skyVisibility,
                          surface.normal, saturate(0.2 + surface.skyVisibility), alpha);
}
