// What covers the ground at a point, in this season and weather. The ground and the grass that grows on it share this.
// A bare factor on a noise is its amplitude: how far it frays an edge or mottles a colour.
// The seasons' weights, and a TerrainSample's unsigned fields, run from 0 to 1.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// Positions are measured from an origin that follows the eye. Adding it back, wrapped, fixes a pattern to the land.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/seasons.glsl"
#include "terrain/relief_cover.glsl"

// The coordinates of the three scales of noise. Each is warped by the one above it, so that no tile is seen to repeat.
// The divisors are in metres. rotateAndShrinkUv turns a pattern, so that it does not line up with the others.
vec2 noiseUv500m(vec2 point) { return rotateAndShrinkUv(point + originMod65536) / 8192.0; }
vec2 noiseUv30m(vec2 point, Noise wide) { return (point + originMod65536) / 256.0 + wide.value * 0.35; }
vec2 noiseUv2m(vec2 point, Noise middle) {
    return rotateAndShrinkUv(point + originMod1024) / 32.0 + middle.value * 0.2;
}

// Reads the finest mipmap, for vertex shaders.
MultiScaleNoise unfilteredNoiseAt(vec2 point) {
    Noise wide = sampleNoiseLod(noiseUv500m(point), /*mipLevel=*/0.0);
    Noise middle = sampleNoiseLod(noiseUv30m(point, wide), /*mipLevel=*/0.0);
    return MultiScaleNoise(wide, middle, sampleNoiseLod(noiseUv2m(point, middle), /*mipLevel=*/0.0));
}

// The coverage of patches of old snow, which thin out over a wide belt below the snow line, on gentle, dry ground.
float snowDusting(TerrainSample land, MultiScaleNoise noise, float waterDepth) {
    const vec2 beltByCold = vec2(0.3, 0.58);
    const vec2 beltByGlacier = vec2(0.0, 0.45);
    const vec2 dustByNormalY = vec2(0.5, 0.8);
    const vec2 dustByWaterDepth = vec2(-0.1, -0.6);  // Metres.
    const vec2 patchByDepth = vec2(0.36, 0.52);
    // `coldness` is 0.5 at the snow line. `addedColdness` is what the season and the weather add, and counts for less
    // in deserts.
    float belt = max(ramp(beltByCold, land.coldness + land.addedColdness * (1.0 - 0.3 * land.desertWeight)),
                     ramp(beltByGlacier, land.glacierMask));
    float dusting =
        belt * belt * (0.5 + noise.scale30m.value + noise.scale500m.slope.x) * ramp(dustByNormalY, land.normal.y);
    // `waterDepth` is negative on dry land, so the dusting stops short of the water's edge.
    return ramp(patchByDepth, dusting + 0.12 * belt * noise.scale2m.value) * ramp(dustByWaterDepth, waterDepth);
}

// Returns each material's coverage, from 0 to 1: that of baseMaterialCoverage, made to follow the relief, with a
// dusting of snow added. `waterDepth` is in metres, and negative on dry land.
MaterialCoverage materialCoverageAt(TerrainSample land, MultiScaleNoise noise, vec3 position, float waterDepth) {
    // On coarse chunks a road's edge is softer, so that it does not break into dashes.
    float roadEdge = 0.05 + 0.012 * chunk.cellSize;
    float streaks = fallLineStreaks(land, position);
    float hardness = bedHardnessAt(bedLevelOf(position) + 9.0 * noise.scale30m.value);
    TerrainSample local = withLocalCold(land, noise, streaks);
    MaterialCoverage cover = baseMaterialCoverage(local, noise, position.y - seaLevel, waterDepth, roadEdge);
    // Moss and grass take a part of the bare earth and of the forest's floor.
    cover.earth *= mix(0.55, 1.0, tilledShare(land));
    cover.leafLitter *= 0.75;
    cover = withLedgesAndScree(cover, land, noise, hardness, streaks);
    cover.snow =
        max(cover.snow, snowDusting(local, noise, waterDepth)) * snowLeftOnFace(land, noise, hardness, streaks);
    return cover;
}

// The share of the ground where turf is left showing.
float turfShare(MaterialCoverage cover) {
    return (1.0 - cover.earth) * (1.0 - cover.sand) * (1.0 - cover.scree) * (1.0 - cover.rock) * (1.0 - cover.snow) *
           (1.0 - cover.road);
}

// 1 on ground that is neither pasture nor field.
// `signedPastureMask` is negative where it is lush, and positive where it is mown.
float unfarmedShare(TerrainSample land) { return (1.0 - abs(land.signedPastureMask)) * (1.0 - tilledShare(land)); }

// Open ground that no one farms has drifts of bleached grass, and dark rushes where it is wet.
vec3 addRoughGrass(vec3 turf, TerrainSample land, MultiScaleNoise noise) {
    const vec2 bleachedByDryness = vec2(0.02, 0.26);
    const vec2 rushesByDryness = vec2(-0.04, -0.28);
    float wild = unfarmedShare(land) * (1.0 - land.forestDensity);
    float dryness = 0.5 * noise.scale500m.slope.x + noise.scale30m.value * 0.8 + noise.scale2m.value * 0.25 +
                    0.3 * sunAndWind(land);
    turf = mix(turf, bleachedGrass, 0.62 * wild * ramp(bleachedByDryness, dryness - land.freshWaterNearness * 0.2));
    return mix(turf, rushes, 0.7 * wild * ramp(rushesByDryness, dryness));
}

// The colour of turf in this season, with the heath, bracken and hedges that grow in it. `range` is metres from the
// eye.
vec3 seasonalTurf(TerrainSample land, MultiScaleNoise noise, float range) {
    const vec2 paintedByRange =
        vec2(15.0, 70.0);  // Metres. Near by, the shrubs themselves are drawn, with grass between.
    float mostShrubCover = mix(0.3, 0.85, ramp(paintedByRange, range));
    const float mostHedgeCover = 0.85;
    const vec2 calmBySteepness = vec2(0.01, 0.1);
    // On a hillside the relief draws the pattern, and noise has less to do.
    noise.scale30m.value *= 1.0 - 0.6 * ramp(calmBySteepness, 1.0 - land.normal.y);
    vec3 turf = turfInSeason(addRoughGrass(turfColour(land, noise), land, noise));
    // A factor about 1, which breaks heath and bracken up into clumps.
    float patchiness = 1.0 + 2.2 * noise.scale2m.value + 0.6 * noise.scale30m.slope.x;
    float inFlower = saturate(0.5 + 3.0 * noise.scale30m.value + 2.0 * noise.scale2m.slope.y);
    vec3 heath = mix(heathScrub, flowersInSeason(heatherFlowers), inFlower);
    turf = mix(turf, heath, saturate(land.heathCoverage * patchiness) * mostShrubCover);
    turf = mix(turf, witheredInSeason(brackenFronds), saturate(land.brackenCoverage * patchiness) * mostShrubCover);
    // A hedge is painted as a paler shade of the conifers' green.
    return mix(turf, coniferCanopy * 1.3, land.hedgeCoverage * mostHedgeCover);
}

// The colour of a far forest in this season. `tint` runs from 0 to 1, and changes from one stand of trees to the next.
vec3 seasonalCanopy(TerrainSample land, MultiScaleNoise noise, float height, float tint) {
    vec3 broadleaf = mix(leavesInSeason(broadleafCanopy, tint) * (1.0 - 0.3 * autumnWeight), bareTwigs, winterWeight);
    // canopyColour turns this to the colour of conifers on cold or high ground.
    return canopyColour(land, noise, height - seaLevel, broadleaf);
}

// How far the ground is painted as a forest's canopy, which takes over as the drawn trees thin out with distance.
float paintedCanopyShare(TerrainSample land, MultiScaleNoise noise, vec2 point) {
    const float fadeStart = 0.12;  // Shares of the trees' reach.
    const float fadeEnd = 0.5;
    // The added metre keeps the two edges apart when no trees are drawn.
    return canopyShare(land, noise) *
           smoothStep(treeDrawDistance * fadeStart, treeDrawDistance * fadeEnd + 1.0, distance(point, lodCentre));
}

// A factor on the albedo of grass, which shows its paler side when a gust lays it over.
// `gust` runs from 0 to 1. The factor is about 1 in an average gust, which is 0.45.
float gustBrightnessFactor(float gust) { return 0.87 + 0.3 * gust; }

// A factor on the sky's light, for hollows and trees that are too small for the terrain's shadow maps.
// `concavity` is above 0 in hollows and below 0 on crests, which get a little more than 1.
float localSkyVisibility(TerrainSample land) {
    return clamp(1.0 - land.concavity * 0.9, 0.5, 1.15) * (1.0 - 0.1 * land.forestDensity);
}
