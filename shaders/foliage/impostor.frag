// Shades a far plant or stone from its impostor.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
#include "foliage/impostor_texel.glsl"
#include "foliage/prop_light.glsl"

// The brightness of leaf and of wood, the share of the sky that is seen, and coverage.
uniform sampler2D impostorMap;
uniform sampler2D impostorNormalMap;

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

// Blends the two baked views whose elevations lie on either side of the eye's. Low quality reads only the nearer.
vec4 sampleViews(sampler2D atlas) {
#if QUALITY == LOW
    return texture(atlas, uv);
#else
    const float mipBias = -0.4;
    // The next view up is the next cell to the right in the atlas.
    return mix(texture(atlas, uv, mipBias), texture(atlas, uv + vec2(1.0 / impostorAtlasCells.x, 0.0), mipBias),
               nextViewShare);
#endif
}

// At low quality, the normal of a ball stands in for the baked one, which saves a look-up.
// Returns the normal, mapped to 0 to 1, and the tint in alpha, all premultiplied by `coverage` as in the atlas.
vec4 sampleNormalTexel(float coverage) {
#if QUALITY == LOW
    vec2 fromMiddle = fract(uv * impostorAtlasCells) - 0.5;
    // The normal leans outward from the middle of the picture, and a little up. The tint is neutral.
    return vec4(0.5 + fromMiddle.x, 0.65 + fromMiddle.y * 0.8, 0.75, 0.5) * coverage;
#else
    return sampleViews(impostorNormalMap);
#endif
}

// Turns a baked normal about the vertical, as the quad has been turned to face the eye.
vec3 worldNormal(vec3 baked, vec3 toEye) {
    // `baked` is right, up, and level toward the viewer. The 1e-5 guards against an eye straight overhead.
    vec2 onMap = rightOnMap * baked.x + normalize(toEye.xz + 1e-5) * baked.z;
    return normalize(vec3(onMap.x, baked.y, onMap.y));
}

void main() {
    const float coverageThreshold = 0.42;  // Below a half, since coarse mipmaps lose coverage.
    const float edgeSharpness = 2.2;
    vec4 paintTexel = sampleViews(impostorMap);
    float coverage = impostorCoverage(paintTexel);
    vec4 normalTexel = sampleNormalTexel(coverage);
    // A dithered cross-fade: the prop's mesh draws just the pixels that are discarded here.
    if (temporalNoise(gl_FragCoord.xy) >= impostorShare) discard;
    stochasticAlphaTest(saturate((coverage - coverageThreshold) * edgeSharpness + 0.5));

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
    result = packSceneTexel(applyAerialPerspective(haze, lit.colour), lit.directShare, motionTagStatic);
}
