// Reads the baked pictures of a far plant or stone. The file that includes it supplies `uv`, `nextViewShare` and
// `rightOnMap`, as foliage/impostor_quad.glsl gives them.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
#include "foliage/impostor_texel.glsl"
#include "foliage/prop.glsl"

// The brightness of leaf and of wood, the share of the sky that is seen, and coverage.
uniform sampler2D impostorMap;
uniform sampler2D impostorNormalMap;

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

// For an alpha test at 0.5.
float sharpenedCoverage(float coverage) {
    const float coverageThreshold = 0.42;  // Below a half, since coarse mipmaps lose coverage.
    const float edgeSharpness = 2.2;
    return saturate((coverage - coverageThreshold) * edgeSharpness + 0.5);
}
