// What covers the ground at a place, for the ground itself and for the grass that grows on it.
#include "terrain/chunk.glsl"
#include "lib/lighting.glsl"
#include "lib/seasons.glsl"

// Each scale of noise is displaced by the one above it, so that no tile is seen to repeat.

vec2 wideTiles(vec2 place) { return turned(place + wideOrigin) / 8192.0; }
vec2 middleTiles(vec2 place, vec4 wide) { return (place + wideOrigin) / 256.0 + wide.x * 0.35; }
vec2 closeTiles(vec2 place, vec4 middle) { return turned(place + fineOrigin) / 32.0 + middle.x * 0.2; }

// Unfiltered, for vertex shaders.
Blotches blotchesAt(vec2 place) {
    vec4 wide = grainAt(wideTiles(place), 0.0);
    vec4 middle = grainAt(middleTiles(place, wide), 0.0);
    return Blotches(wide, middle, grainAt(closeTiles(place, middle), 0.0));
}

// Far away a road's edge is soft, so that it does not break into dashes.
Cover coverAt(Site land, Blotches blotches, float height, float waterDepth) {
    Cover cover = coverOf(land, blotches, height - seaLevel, waterDepth, 0.05 + 0.012 * chunk[0].z);
    // Short of where it lies deep, a dusting thins out over a wide belt.
    float belt = max(smoothStep(0.3, 0.58, land.cold + land.chill * (1.0 - 0.3 * land.desert)), smoothStep(0.0, 0.45, land.glacier));
    float dusting = belt * belt * (0.5 + blotches.middle.x + blotches.wide.y) * smoothStep(0.5, 0.8, land.normal.y);
    cover.snow = max(cover.snow, min(dusting, 0.6) * smoothStep(-0.1, -0.6, waterDepth));
    return cover;
}

float turfShare(Cover cover) {
    return (1.0 - cover.earth) * (1.0 - cover.sand) * (1.0 - cover.scree) * (1.0 - cover.rock) * (1.0 - cover.snow) *
           (1.0 - cover.road);
}

// With the heath, bracken and hedges that grow in it.
vec3 seasonalTurf(Site land, Blotches blotches) {
    float ragged = 1.0 + 2.2 * blotches.close.x + 1.2 * blotches.middle.y;
    // Ground that no one farms has drifts of bleached grass, and dark rushes where it is wet.
    float wild = (1.0 - abs(land.pasture)) * (1.0 - tilledShare(land)) * (1.0 - land.forest);
    float drift = blotches.wide.y + blotches.middle.x * 0.8 + blotches.close.x * 0.25;
    vec3 turf = turfColour(land, blotches);
    turf = mix(turf, bleachedGrass, 0.6 * wild * smoothStep(0.02, 0.22, drift - land.damp * 0.2));
    turf = turfInSeason(mix(turf, rushes, 0.65 * wild * smoothStep(-0.06, -0.22, drift - land.crease - 0.3 * land.drainage)));
    vec3 heath = mix(heathScrub, flowersInSeason(heatherFlowers), saturate(0.5 + 3.0 * blotches.middle.x + 2.0 * blotches.close.z));
    turf = mix(turf, heath, saturate(land.heath * ragged) * 0.9);
    turf = mix(turf, witheredInSeason(brackenFronds), saturate(land.bracken * ragged) * 0.9);
    return mix(turf, coniferCanopy * 1.3, land.hedge * 0.85);
}

// `tint` runs from 0 to 1, and changes from one stand of trees to the next.
vec3 farCanopyColour(Site land, Blotches blotches, float height, float tint) {
    vec3 broadleaf = mix(leavesInSeason(broadleafCanopy, tint) * (1.0 - 0.3 * autumn), bareTwigs, winter);
    return canopyColour(land, blotches, height - seaLevel, broadleaf);
}

// Where its trees dwindle away, a wood carries on as the colour of its canopy.
float canopyAt(Site land, Blotches blotches, vec2 place) {
    return canopyShare(land, blotches) *
            smoothStep(reaches.x * 0.12, reaches.x * 0.5 + 1.0, distance(place, focus));
}

// A river too narrow for the mesh. It runs white where it is steep.
vec3 streamColour(Site land, Lights lights) {
    return mix(lights.sky * vec3(0.3, 0.45, 0.58), lit(vec3(0.55, 0.6, 0.62), land.normal, lights, 0.4),
            smoothStep(0.96, 0.8, land.normal.y));
}

// Grass that a gust has laid over shows its paler side.
float gustSheen(float gust) { return 0.87 + 0.3 * gust; }

// The share of the sky that hollows and trees leave open.
float skyUnder(Site land) { return clamp(1.0 - land.crease * 0.9, 0.5, 1.15) * (1.0 - 0.1 * land.forest); }

// The share of the key light that leaves pass on into their own shadows.
float leakUnder(Site land) { return 0.03 + 0.13 * land.forest; }

// Where trees cast no shadows of their own, the floor of a wood is shaded all over.
float sunUnder(Site land, vec3 position) {
    float unmapped = 1.0;
    if (cascadeCount > 0 && NEAR_SHADOWS) {
        vec4 last = cascades[max(cascadeCount - 1, 0)];
        unmapped = smoothStep(0.3, 1.2, distance(position, eye.xyz) / last.w - 0.4);
    }
    return 1.0 - 0.68 * square(land.forest) * unmapped *
            smoothStep(reaches.x + 1.0, reaches.x * 0.6, distance(position.xz, focus));
}
