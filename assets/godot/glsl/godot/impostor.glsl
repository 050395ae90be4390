// Places the flat picture of a far plant or stone, and lets a fragment() ask what the game would draw.
render_mode world_vertex_coords, cull_disabled;

#include "foliage/impostor_quad.glsl"
#include "godot/prop_instance.glsl"

varying vec3 position;
varying vec2 uv;
varying flat vec2 rightOnMap;
varying flat float nextViewShare;

#include "foliage/impostor_views.glsl"

void vertex() {
    layerDrawDistance = layerReaches[int(COLOR.r)];
    Prop prop = propOf(MODEL_MATRIX, INSTANCE_CUSTOM);
    float share = impostorShareOf(prop);
    // The sun draws its shadows with no perspective.
    ImpostorQuad quad = impostorQuadOf(prop, UV, share, PROJECTION_MATRIX[3][3] == 1.0, INV_VIEW_MATRIX[2].xyz);
    position = quad.position;
    uv = quad.uv;
    rightOnMap = quad.rightOnMap;
    nextViewShare = quad.nextViewShare;
    VERTEX = quad.drawnPosition + anchorInScene;
    NORMAL = worldUp;
    SeasonalPalette palette = paletteOf(prop);
    darkLeaves = palette.darkLeaves;
    paleLeaves = palette.paleLeaves;
    woodColour = palette.wood;
    snowTranslucencyShare = vec3(palette.snow, palette.translucency, share);
}

// `pixel` is FRAGCOORD.xy, for the dither that fades the impostor into its mesh.
RidgelinePlant ridgeline_plant(vec2 pixel) {
    vec4 paintTexel = max(sampleViews(impostorMap), 1e-4);
    float coverage = impostorCoverage(paintTexel);
    ImpostorTexel texel = decodeImpostor(paintTexel, sampleNormalTexel(coverage));
    vec3 normal = worldNormal(texel.normal, normalize(eyePosition - position));
    return plantFrom(PropSurface(texel.leafBrightness, texel.woodBrightness, texel.tint, normal, texel.skyVisibility),
                     interleavedGradientNoise(pixel) < snowTranslucencyShare.z ? sharpenedCoverage(coverage) : 0.0);
}
