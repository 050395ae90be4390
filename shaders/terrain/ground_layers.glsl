// Lays the ground's materials over one another at a pixel, and wets them. The file that includes it supplies the
// pixel's `position`, `waterDepth` and `gust`. As in terrain/ground_surfaces.glsl, a bare factor on a noise is its
// amplitude. blendLayer lays a surface over another by a coverage, from 0 to 1. heightBlend sharpens a coverage, so
// that the material shows first where the height passed to it is greatest. World positions are in metres: x east and z
// south of an origin beside the eye, and y the true height. Positions are measured from an origin that follows the eye.
// Adding it back, wrapped, fixes a pattern to the land. ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where
// b is aByB.y. Either edge may be the greater. A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and
// its `cellDistance` runs from 0 to 1. One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "terrain/desert_surface.glsl"

// The blended materials, and the shares of those that are lit in a way of their own.
struct Ground {
    Surface surface;
    float turf;
    float snow;
    float canopy;
};

struct Moisture {
    float wet;     // 0 to 1.
    float puddle;  // 1 in standing water.
};

// Makes the texture look-ups that several materials share, from the widest noise to the finest, and two sizes of
// stones.
GroundDetail sampleGroundDetail() {
    GroundDetail detail;
    detail.eyeDistance = distance(position, eyePosition);
    detail.steps = pixelStepsOf(position);
    detail.pixelMetres = sqrt(length(dFdx(position)) * length(dFdy(position)));
    detail.noise.scale500m = sampleNoise(noiseUv500m(position.xz));
    detail.noise.scale30m = sampleNoise(noiseUv30m(position.xz, detail.noise.scale500m));
    detail.noise.scale2m = sampleNoise(noiseUv2m(position.xz, detail.noise.scale30m));
    // Divisors are the widths of tiles, in metres. Each pattern is warped by a wider noise, to hide its repeats.
    vec2 fineTiles = (position.xz + originMod1024) / 4.0 + detail.noise.scale2m.value * 0.02;
    detail.fineNoise = sampleNoise(fineTiles);
    detail.pebbles = sampleStoneTexture(fineTiles * 2.0);
    detail.cobbles =
        sampleStoneTexture(rotateAndShrinkUv(position.xz + originMod1024) / 16.0 + detail.noise.scale30m.value * 0.04);
    return detail;
}

// All that lies under rock and snow: turf, fallen leaves, earth, sand and scree.
Surface soilSurface(TerrainSample land, GroundDetail detail, MaterialCoverage cover, Footprints prints) {
    const float mostLitter = 0.85;
    float fine = detail.fineNoise.value;
    float close = detail.noise.scale2m.value;
    Surface surface = turfSurface(position, land, detail, gust);
    blendLayer(surface, litterSurface(detail), cover.leafLitter * mostLitter);
    // The noise breaks the earth up into patches among the turf.
    blendLayer(surface, earthSurface(detail), cover.earth * saturate(1.0 + 3.0 * fine + 2.0 * close));
    // Sand fills the turf's hollows first.
    if (cover.sand > 0.0) {
        blendLayer(surface, sandSurface(position, land, detail, prints),
                   heightBlend(cover.sand, -fine - close, detail.eyeDistance));
    }
    float screeHeight;
    Surface scree = screeSurface(land, detail, screeHeight);
    // Among turf the stones are stained by moss, and grass grows between them.
    float mossy = 1.0 - max(land.desertWeight, ramp(alpineByCold, land.coldness));
    scree.albedo *= mix(vec3(1.0), vec3(0.6, 0.68, 0.56), mossy);
    float coverage = cover.scree * (1.0 - 0.22 * mossy * (1.0 - land.freshWaterNearness));
    blendLayer(surface, scree, heightBlend(coverage, 0.8 * screeHeight + close, detail.eyeDistance));
    return surface;
}

// The share of a pixel that snow hides. Thin snow settles on ledges, and between blades and stones.
// `ledge` is above 0 where the rock under the snow faces upward.
float settledSnowShare(GroundDetail detail, MaterialCoverage cover, float ledge) {
    const vec2 nearnessByRange = vec2(120.0, 10.0);  // Metres.
    float nearness = ramp(nearnessByRange, detail.eyeDistance);
    // The height of what lies under the snow, about 0: cobbles where there is scree, and fine noise.
    float smallRelief = cover.scree * (detail.cobbles.height - meanStoneHeight) + 0.25 * detail.fineNoise.value;
    float heightBelow = smallRelief * nearness + 0.6 * detail.noise.scale2m.value + 0.5 * detail.noise.scale30m.slope.x;
    // A little of the plain coverage softens the sharp pattern.
    return mix(heightBlend(cover.snow, 0.4 * ledge - heightBelow, detail.eyeDistance), cover.snow,
               0.25 - 0.1 * nearness);
}

// Returns the soil with rock, snow, road and the far forest's canopy laid over it, in that order.
// The canopy is a forest painted on the ground, where its trees are too far off to be drawn.
Ground layerMaterials(TerrainSample land, GroundDetail detail, MaterialCoverage cover, vec3 toEye) {
    const float footprintRange = 30.0;  // Metres.
    const float snowThroughCanopy = 0.35;
    // Only snow and sand take footprints.
    bool showsPrints = detail.eyeDistance < footprintRange && cover.snow + cover.sand > 0.1;
    Footprints prints = showsPrints ? footprintsAt(position.xz) : noFootprints;
    Ground ground = Ground(soilSurface(land, detail, cover, prints), /*turf=*/0.0, /*snow=*/0.0, /*canopy=*/0.0);

    float bareRock = 0.0;
    float ledge = 0.0;  // Above 0 where the rock faces upward.
    if (cover.rock > 0.0) {
        float height;
        Surface cliff = rockSurface(position, land, detail, height);
        // Melting snow keeps the rock beside it wet and dark.
        cliff.albedo *= 1.0 - 0.35 * ramp(alpineByCold, land.coldness - 0.15);
        // Turf clings to ledges, and blocks stand out of it.
        ledge = cliff.bump.y * cover.rock;
        float prominence = 0.9 * height - 0.25 * cliff.bump.y + 0.4 * detail.noise.scale2m.value;
        // The 0.97 keeps the coverage short of 1, at which heightBlend would ignore the prominence.
        bareRock = heightBlend(cover.rock * 0.97, prominence, detail.eyeDistance);
        // Sand has no edge, but thins out over the rock.
        bareRock = mix(bareRock, cover.rock * saturate(1.0 - 0.6 * ledge * (1.0 - cover.rock)), 0.8 * cover.sand);
        blendLayer(ground.surface, cliff, bareRock);
    }
    if (cover.snow > 0.0) {
        ground.snow = settledSnowShare(detail, cover, ledge);
        blendLayer(ground.surface, snowSurface(position, land, detail, prints), ground.snow);
    }
    blendLayer(ground.surface, roadSurface(land, detail, cover.snow), cover.road);
    ground.canopy = paintedCanopyShare(land, detail.noise, position.xz) * (1.0 - bareRock) * (1.0 - cover.road);
    if (ground.canopy > 0.0) {
        float share = ground.canopy * (1.0 - cover.snow * snowThroughCanopy);
        blendLayer(ground.surface, canopySurface(position, land, detail, toEye), share);
    }
    ground.turf = turfShare(cover) * (1.0 - ground.canopy);
    return ground;
}

// A factor on the albedo, for the shade that the drawn blades of grass cast on the ground among them.
float bladeShade(Ground ground, MaterialCoverage cover, float range) {
    const float darkest = 0.45;
    // The shade fades out with the blades. The 1e-3 guards against a draw distance of 0.
    return 1.0 -
           darkest * ground.turf * (1.0 - cover.leafLitter) * smoothStep(grassDrawDistance * 0.6 + 1e-3, 0.0, range);
}

// Returns 1 just above any water's edge, and as far as the waves run up a beach by the sea.
float shoreWetness(TerrainSample land, MultiScaleNoise noise) {
    const float wavePeriod = 8.0;  // Seconds.
    const float meanSwash = 0.45;  // Metres of height, as are the next two.
    const float swashSwing = 0.2;
    const float leastWetHeight = 0.22;
    // 1 on ground that is at most 2 m above the sea.
    float bySea = step(position.y, seaLevel + 2.0);
    float swash = (meanSwash + swashSwing * sin(2.0 * pi * (clockSeconds / wavePeriod + noise.scale30m.value))) * bySea;
    // Fresh water has no waves.
    float wetHeight = max(leastWetHeight, swash * (1.0 - land.freshWaterNearness)) + noise.scale2m.value * 0.12;
    // On dry land `waterDepth` is minus the height above the water.
    return smoothStep(-wetHeight, -0.6 * wetHeight, waterDepth);
}

// Plants show wetness less than bare ground does, and snow not at all. Puddles stand in the dips of level roads.
Moisture moistureOf(TerrainSample land, MultiScaleNoise noise, MaterialCoverage cover, Ground ground) {
    const vec2 puddleByNormalY = vec2(0.985, 0.997);
    const vec2 puddleByNoise = vec2(-0.03, -0.1);
    const float mostRainWetness = 0.8;
    const float forestShelter = 0.5;
    const float hiddenByPlants = 0.6;
    // Trees keep half of the rain off.
    float fromRain = mostRainWetness * rainWetness * (1.0 - forestShelter * land.forestDensity);
    float wet = max(shoreWetness(land, noise), fromRain) * (1.0 - ground.snow) *
                (1.0 - hiddenByPlants * max(ground.turf, ground.canopy));
    // The low spots of a noise stand for the dips.
    float puddle = rainWetness * cover.road * ramp(puddleByNormalY, land.normal.y) *
                   ramp(puddleByNoise, noise.scale2m.value + noise.scale30m.slope.x * 0.4);
    return Moisture(wet, puddle);
}

// Wet ground is darker, and a puddle darker still.
float wetAlbedoFactor(Moisture moisture) { return 1.0 - 0.42 * moisture.wet - 0.25 * moisture.puddle; }
