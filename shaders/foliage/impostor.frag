// Shades a far plant or stone from its impostor.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
#include "foliage/prop_light.glsl"

in vec3 position;
// In the atlas: in the lower of the two views, or at low quality in the nearer.
in vec2 uv;
// The direction of the picture's right, as x and z.
flat in vec2 rightOnMap;
// The share of the prop's pixels that the impostor draws. Its mesh draws the rest.
flat in float impostorShare;
// The weight of the higher view, from 0 to 1.
flat in float nextViewShare;
flat in vec3 propCentre;
flat in float propRadius;
flat in SeasonalPalette palette;
flat in IncidentLight lights;
flat in AerialPerspective haze;
out vec4 result;

#include "foliage/impostor_views.glsl"

// A factor on a far tree's colour. Its neighbours shade its lower boughs, which the shadow maps are too coarse to show.
float shadeOfNeighbours() {
    const vec2 shownByRange = vec2(100.0, 350.0);  // Metres.
    const vec2 treeByRadius = vec2(2.0, 3.0);      // Metres.
    float upward = fract(uv.y * impostorAtlasCells.y);
    return mix(
        1.0, 0.45 + 0.95 * upward,
        ramp(shownByRange, distance(propCentre, eyePosition)) * ramp(treeByRadius, propRadius) * palette.translucency);
}

void main() {
    vec4 paintTexel = sampleViews(impostorMap);
    float coverage = impostorCoverage(paintTexel);
    vec4 normalTexel = sampleNormalTexel(coverage);
    // A dithered cross-fade: the prop's mesh draws just the pixels that are discarded here.
    if (temporalNoise(gl_FragCoord.xy) >= impostorShare) discard;
    stochasticAlphaTest(sharpenedCoverage(coverage));

    ImpostorTexel texel = decodeImpostor(paintTexel, normalTexel);
    vec3 toEye = normalize(eyePosition - position);
    PropSurface surface = PropSurface(texel.leafBrightness, texel.woodBrightness, texel.tint,
                                      worldNormal(texel.normal, toEye), texel.skyVisibility);
    // A flat quad cannot shadow itself rightly, so the bias skips the prop's own shadow, and the normal stands in for
    // it.
    float bias = biasPastOwnImpostor(position, propCentre, propRadius);
    // 1 in the light. The biases are metres toward the light.
    float shadow =
        nearShadowVisibility(position, /*normal=*/vec3(0.0),
                             ShadowBias(/*meshes=*/bias + propRadius * 0.5, /*impostors=*/bias), /*softEdge=*/false);
    LitProp lit = shadeProp(palette, surface, lights, shadow, toEye);
    lit.colour *= shadeOfNeighbours();
    result = packSceneTexel(applyAerialPerspective(haze, lit.colour), lit.directShare, motionTagStatic);
}
