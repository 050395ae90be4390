// The materials of balls and lumps, which have no flat face to lay a pattern on. For fragment shaders.
// A bare factor on a noise is its amplitude, and a bare divisor of a position is the width of a tile, in metres.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and its `cellDistance` runs from 0 to 1.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/noise_textures.glsl"
#include "lib/seasons.glsl"

struct CurvedPoint {
    vec3 point;    // In the part's own frame, plus an offset that differs from part to part.
    vec3 normal;   // In the same frame.
    float height;  // In the world.
    float upness;  // The y of the normal, in the world.
    float normalDotView;
};

struct OrganicSurface {
    vec3 albedo;
    vec3 bump;   // What to add to the normal.
    bool isGap;  // Whether it is a gap between leaves, where nothing is drawn.
};

// The noise texture, projected along all three axes.
struct TriplanarNoise {
    float value;
    vec3 bump;
    float cellDistance;
};

// Reads the noise from the east, the top and the south, and blends the three by `weights`, which sum to 1.
TriplanarNoise triplanarNoise(vec3 tiles, vec3 weights) {
    Noise east = sampleNoise(tiles.zy);
    Noise top = sampleNoise(tiles.xz + triplanarTopOffset);
    Noise south = sampleNoise(tiles.xy + triplanarSouthOffset);
    return TriplanarNoise(dot(vec3(east.value, top.value, south.value), weights),
                          triplanarBump(east.slope, top.slope, south.slope, weights),
                          dot(vec3(east.cellDistance, top.cellDistance, south.cellDistance), weights));
}

// Deep upright furrows, projected from two sides, with moss where the bark faces up.
// `weights` are those of the projections along x, y and z.
OrganicSurface oldBarkSurface(vec3 albedo, CurvedPoint at, vec3 weights) {
    const vec3 mossColour = vec3(0.06, 0.1, 0.025);
    const vec2 mossByUpness = vec2(0.3, 0.8);
    const float bumpiness = 2.4;
    // Shrinking y draws the noise out tenfold up the trunk.
    vec3 tiles = vec3(at.point.x, at.point.y * 0.1, at.point.z) / 4.0;
    Noise furrows = mixNoise(sampleNoise(tiles.zy), sampleNoise(tiles.xy), weights.z);
    albedo *= max(0.8 + furrows.value * 1.4 + 1.1 * (0.6 - furrows.cellDistance), 0.2);
    // obliqueProjection flattens the point at a slant, so that one look-up patterns both the top and the sides.
    float moss = ramp(mossByUpness, at.upness + sampleNoise(obliqueProjection(at.point) / 14.0).value * 2.5);
    // The cross product runs round the trunk, so the bump tilts the normal across the furrows.
    return OrganicSurface(mix(albedo, mossColour, moss * 0.8), cross(at.normal, worldUp * bumpiness) * furrows.slope.x,
                          /*isGap=*/false);
}

// Curls of wool, which are darker between them.
OrganicSurface fleeceSurface(vec3 albedo, TriplanarNoise curls) {
    return OrganicSurface(albedo * (1.15 - 0.4 * curls.cellDistance), curls.bump * 1.2, /*isGap=*/false);
}

// Sprays of leaves stand out of the dark. The gaps between them widen toward the outline, and in winter.
OrganicSurface foliageSurface(vec3 albedo, CurvedPoint at, TriplanarNoise sprays) {
    const float autumnTint = 0.42;
    const float gapsAtOutline = 0.85;
    const float gapsHeadOn = 0.22;
    // Each cell of the cellular noise is a spray, densest in its middle.
    float density = 1.0 - sprays.cellDistance + sprays.value * 1.3;
    // leavesInSeason turns them in autumn, and the tint picks where between red and gold.
    vec3 leaves = leavesInSeason(albedo, autumnTint) * (0.3 + 1.4 * saturate(density)) * (0.8 + 0.35 * at.upness);
    // `normalDotView` is 0 at the outline.
    float threshold = mix(gapsAtOutline, gapsHeadOn, smoothStep(0.0, 0.75, at.normalDotView)) + 0.25 * winterWeight;
    return OrganicSurface(leaves, sprays.bump * 3.0, density < threshold);
}

// Broken rock with stains, speckles and level strata, which are boldest in sandstone. Grey rock has moss on top.
// `weights` are those of the projections along x, y and z.
OrganicSurface boulderSurface(int material, vec3 albedo, CurvedPoint at, vec3 weights) {
    const vec3 mossColour = vec3(0.09, 0.12, 0.035);
    const vec2 mossByUpness = vec2(0.7, 0.95);
    // The rock texture, projected along all three axes. Its height is about 0, and its crack is -1 in a crack and 0
    // elsewhere.
    RockRelief relief = triplanarRockRelief(at.point / 9.0, weights);
    // obliqueProjection flattens the point at a slant, so that one look-up patterns both the top and the sides.
    Noise stains = sampleNoise(obliqueProjection(at.point) / 19.0);
    float speckle = sampleNoise(obliqueProjection(at.point) / 1.7).value;
    // Read along one arbitrary row of the noise, by height, which makes level beds.
    float strata = sampleNoise(vec2(at.height / 14.0 + stains.value * 0.04, 0.37)).value;
    // The terms are summed in stops, so the factor is never negative.
    albedo *= exp2(relief.height * 0.8 + relief.negativeCrackMask * 0.45 + stains.value * 0.7 + speckle * 0.6 +
                   strata * (material == sandstoneMaterial ? 2.0 : 0.9));
    if (material == rockMaterial)
        albedo = mix(albedo, mossColour, ramp(mossByUpness, at.upness + stains.slope.x * 1.2) * 0.75);
    return OrganicSurface(albedo, relief.bump * 2.6, /*isGap=*/false);
}

// `material` is a models::PartMaterial.
// Returns its surface. Any material that is not named here is drawn as stone.
OrganicSurface organicSurface(int material, vec3 albedo, CurvedPoint at) {
    const float fleeceTile = 1.3;  // Metres.
    const float foliageTile = 5.0;
    if (material == plainMaterial || material == clothMaterial)
        return OrganicSurface(albedo, vec3(0.0), /*isGap=*/false);
    vec3 weights = triplanarWeights(at.normal);
    if (material == oldBarkMaterial) return oldBarkSurface(albedo, at, weights);
    if (material != fleeceMaterial && material != foliageMaterial) return boulderSurface(material, albedo, at, weights);
    TriplanarNoise noise = triplanarNoise(at.point / (material == fleeceMaterial ? fleeceTile : foliageTile), weights);
    return material == fleeceMaterial ? fleeceSurface(albedo, noise) : foliageSurface(albedo, at, noise);
}
