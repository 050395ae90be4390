// Places the vertices of a near plant or stone, and lets a fragment() ask what the game would draw.
render_mode world_vertex_coords, cull_disabled;

#include "foliage/prop_motion.glsl"
#include "foliage/prop_paint.glsl"
#include "godot/prop_instance.glsl"

varying vec3 modelPosition;
varying vec3 modelNormal;
varying vec4 uvOpennessTint;
varying flat vec3 yawAndMaterial;

void vertex() {
    layerDrawDistance = layerReaches[int(COLOR.r)];
    Prop prop = propOf(MODEL_MATRIX, INSTANCE_CUSTOM);
    // The custom attributes hold a models::ModelVertex, in its order.
    PropPiece piece = PropPiece(int(CUSTOM1.w), CUSTOM0.w, CUSTOM0.xyz, CUSTOM3.z);
    mat3 turn = mat3(MODEL_MATRIX) * drawDistanceScale(prop);
    vec3 anchor = turn * piece.anchor;
    anchor += windDisplacement(prop, piece, anchor.y);
    VERTEX = MODEL_MATRIX[3].xyz + anchor + turn * CUSTOM1.xyz * stochasticSimplification(prop, piece, /*casts=*/false);
    NORMAL = normalize(mat3(MODEL_MATRIX) * CUSTOM2.xyz);
    modelPosition = CUSTOM0.xyz + CUSTOM1.xyz;
    modelNormal = CUSTOM2.xyz;
    uvOpennessTint = vec4(CUSTOM3.xy, CUSTOM2.w, CUSTOM3.w);
    yawAndMaterial = vec3(normalize(MODEL_MATRIX[0].xz), CUSTOM1.w);
    SeasonalPalette palette = paletteOf(prop);
    darkLeaves = palette.darkLeaves;
    paleLeaves = palette.paleLeaves;
    woodColour = palette.wood;
    snowTranslucencyShare = vec3(palette.snow, palette.translucency, impostorShareOf(prop));
}

// `pixel` is FRAGCOORD.xy, for the dither that fades the mesh into its impostor.
RidgelinePlant ridgeline_plant(vec2 pixel) {
    PropTexel paint = propTexelOf(int(yawAndMaterial.z), uvOpennessTint.xy, modelPosition, normalize(modelNormal));
    vec3 bumped = normalize(modelNormal + paint.bump);
    bumped.xz = mat2(yawAndMaterial.xy, vec2(-yawAndMaterial.y, yawAndMaterial.x)) * bumped.xz;
    return plantFrom(PropSurface(paint.leafBrightness, paint.woodBrightness, paint.tint + uvOpennessTint.w, bumped,
                                 saturate(uvOpennessTint.z)),
                     paint.coverage * step(snowTranslucencyShare.z, interleavedGradientNoise(pixel)));
}
