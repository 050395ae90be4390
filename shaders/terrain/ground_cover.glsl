// What covers the ground at a point, in this season and weather. The ground and the grass that grows on it share this.
// A bare factor on a noise is its amplitude: how far it frays an edge or mottles a colour.
// A Site is what the terrain generator says about a point. Its shares, such as `forest`, run from 0 to 1. Blotches is
// noise at three scales, and `spring`, `autumn` and `winter` are weights from 0 to 1.
// The key light is the sun or the moon, whichever is up. `keyDirection` points toward it.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// Adding `wideOrigin` or `fineOrigin`, the place that positions are measured from, wrapped at 65,536 m or 1,024 m,
// fixes a pattern to the land.
// A Cover's fields are each material's coverage, from 0 to 1. Its `litter` is fallen leaves.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/lighting.glsl"
#include "lib/seasons.glsl"
#include "terrain/chunk.glsl"

// The coordinates of the three scales of Blotches. Each is warped by the one above it, so that no tile is seen to
// repeat.
// The divisors are in metres. rotateLattice turns a pattern, so that it does not line up with the others.
vec2 wideTiles(vec2 point) { return rotateLattice(point + wideOrigin) / 8192.0; }
vec2 middleTiles(vec2 point, Noise wide) { return (point + wideOrigin) / 256.0 + wide.value * 0.35; }
vec2 closeTiles(vec2 point, Noise middle) { return rotateLattice(point + fineOrigin) / 32.0 + middle.value * 0.2; }

// Reads the finest mipmap, for vertex shaders.
Blotches unfilteredBlotchesAt(vec2 point) {
    Noise wide = sampleNoiseLod(wideTiles(point), 0.0);
    Noise middle = sampleNoiseLod(middleTiles(point, wide), 0.0);
    return Blotches(wide, middle, sampleNoiseLod(closeTiles(point, middle), 0.0));
}

// The coverage of a dusting of snow, which thins out over a wide belt below the snow line, on gentle, dry ground.
float snowDusting(Site land, Blotches blotches, float waterDepth) {
    const vec2 beltByCold = vec2(0.3, 0.58);
    const vec2 beltByGlacier = vec2(0.0, 0.45);
    const vec2 dustByNormalY = vec2(0.5, 0.8);
    const vec2 dustByWaterDepth = vec2(-0.1, -0.6);  // Metres.
    const float thickest = 0.6;
    // `cold` is 0.5 at the snow line. `chill` is what the season and the weather add, and counts for less in deserts.
    float belt =
        max(ramp(beltByCold, land.cold + land.chill * (1.0 - 0.3 * land.desert)), ramp(beltByGlacier, land.glacier));
    float dusting =
        belt * belt * (0.5 + blotches.middle.value + blotches.wide.slope.x) * ramp(dustByNormalY, land.normal.y);
    // `waterDepth` is negative on dry land, so the dusting stops short of the water's edge.
    return min(dusting, thickest) * ramp(dustByWaterDepth, waterDepth);
}

// Returns each material's coverage, from 0 to 1: that of coverOf, with a dusting of snow added. `height` is the
// ground's and `waterDepth` is negative on dry land, both in metres.
Cover coverAt(Site land, Blotches blotches, float height, float waterDepth) {
    // On coarse chunks a road's edge is softer, so that it does not break into dashes.
    float roadEdge = 0.05 + 0.012 * chunk.cellSize;
    Cover cover = coverOf(land, blotches, height - seaLevel, waterDepth, roadEdge);
    cover.snow = max(cover.snow, snowDusting(land, blotches, waterDepth));
    return cover;
}

// The share of the ground where turf is left showing.
float turfShare(Cover cover) {
    return (1.0 - cover.earth) * (1.0 - cover.sand) * (1.0 - cover.scree) * (1.0 - cover.rock) * (1.0 - cover.snow) *
           (1.0 - cover.road);
}

// 1 on ground that is neither pasture nor field.
// `pasture` is signed: negative where it is lush, and positive where it is mown.
float unfarmedShare(Site land) { return (1.0 - abs(land.pasture)) * (1.0 - tilledShare(land)); }

// Open ground that no one farms has drifts of bleached grass, and dark rushes where it is wet.
vec3 addRoughGrass(vec3 turf, Site land, Blotches blotches) {
    const vec2 bleachedByDryness = vec2(0.02, 0.22);
    const vec2 rushesByDryness = vec2(-0.06, -0.22);
    float wild = unfarmedShare(land) * (1.0 - land.forest);
    // Only noise, about 0. Damp ground, hollows (where `crease` is above 0) and gullies are taken off it below.
    float dryness = blotches.wide.slope.x + blotches.middle.value * 0.8 + blotches.close.value * 0.25;
    turf = mix(turf, bleachedGrass, 0.6 * wild * ramp(bleachedByDryness, dryness - land.damp * 0.2));
    return mix(turf, rushes, 0.65 * wild * ramp(rushesByDryness, dryness - land.crease - 0.3 * land.drainage));
}

// The colour of turf in this season, with the heath, bracken and hedges that grow in it.
vec3 seasonalTurf(Site land, Blotches blotches) {
    const float mostShrubCover = 0.9;
    const float mostHedgeCover = 0.85;
    vec3 turf = turfInSeason(addRoughGrass(turfColour(land, blotches), land, blotches));
    // A factor about 1, which breaks heath and bracken up into clumps.
    float patchiness = 1.0 + 2.2 * blotches.close.value + 1.2 * blotches.middle.slope.x;
    float inFlower = saturate(0.5 + 3.0 * blotches.middle.value + 2.0 * blotches.close.slope.y);
    vec3 heath = mix(heathScrub, flowersInSeason(heatherFlowers), inFlower);
    turf = mix(turf, heath, saturate(land.heath * patchiness) * mostShrubCover);
    turf = mix(turf, witheredInSeason(brackenFronds), saturate(land.bracken * patchiness) * mostShrubCover);
    // A hedge is painted as a paler shade of the conifers' green.
    return mix(turf, coniferCanopy * 1.3, land.hedge * mostHedgeCover);
}

// The colour of a far forest in this season. `tint` runs from 0 to 1, and changes from one stand of trees to the next.
vec3 seasonalCanopy(Site land, Blotches blotches, float height, float tint) {
    vec3 broadleaf = mix(leavesInSeason(broadleafCanopy, tint) * (1.0 - 0.3 * autumn), bareTwigs, winter);
    // canopyColour turns this to the colour of conifers on cold or high ground.
    return canopyColour(land, blotches, height - seaLevel, broadleaf);
}

// How far the ground is painted as a forest's canopy, which takes over as the drawn trees thin out with distance.
// Trees end `treeReach` metres from `focus`, the point that the levels of detail are centred on.
float paintedCanopyShare(Site land, Blotches blotches, vec2 point) {
    const float fadeStart = 0.12;  // Shares of the trees' reach.
    const float fadeEnd = 0.5;
    // The added metre keeps the two edges apart when no trees are drawn.
    return canopyShare(land, blotches) *
           smoothStep(treeReach * fadeStart, treeReach * fadeEnd + 1.0, distance(point, focus));
}

// The lit colour of a river too narrow for the mesh. It mirrors the sky, and runs white where it is steep.
vec3 streamColour(Site land, Lights lights) {
    const vec3 skyReflectance = vec3(0.3, 0.45, 0.58);
    const vec3 foamAlbedo = vec3(0.55, 0.6, 0.62);
    const vec2 foamByNormalY = vec2(0.96, 0.8);
    // The 0.4 wraps light round past the terminator, as foam scatters it.
    return mix(lights.sky * skyReflectance, shadeDiffuse(foamAlbedo, land.normal, lights, 0.4),
               ramp(foamByNormalY, land.normal.y));
}

// A factor on the albedo of grass, which shows its paler side when a gust lays it over.
// `gust` runs from 0 to 1. The factor is about 1 in an average gust, which is 0.45.
float gustSheen(float gust) { return 0.87 + 0.3 * gust; }

// A factor on the sky's light, for hollows and trees that are too small for the terrain's shadow maps.
// `crease` is above 0 in hollows and below 0 on crests, which get a little more than 1.
float localSkyVisibility(Site land) { return clamp(1.0 - land.crease * 0.9, 0.5, 1.15) * (1.0 - 0.1 * land.forest); }

// The share of the key light that is left in a near shadow. It is more in a forest, where leaves let some through.
// A near shadow is that of a tree, a rock, a building or the character.
float shadowLeak(Site land) { return 0.03 + 0.13 * land.forest; }

// A factor on the key light that darkens a forest's floor evenly, where its trees are drawn but lie beyond the shadow
// cascades.
// The cascades are the shadow maps of near things. Each covers a sphere, and the last is the widest.
float forestShade(Site land, vec3 position) {
    const float darkest = 0.68;
    const vec2 shadeByCascadeRadii = vec2(0.7, 1.6);
    // Without cascades, all of the floor counts as beyond them.
    float beyondCascades = 1.0;
    if (cascadeCount > 0 && NEAR_SHADOWS) {
        beyondCascades = ramp(shadeByCascadeRadii, distance(position, eye) / cascades[max(cascadeCount - 1, 0)].radius);
    }
    float treesDrawn = smoothStep(treeReach + 1.0, treeReach * 0.6, distance(position.xz, focus));
    return 1.0 - darkest * square(land.forest) * beyondCascades * treesDrawn;
}
