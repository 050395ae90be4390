// Makes the ground's cover follow its relief: ledges along the hard beds of rock, runs of scree down the fall line,
// snow that lies in the lee and the shade, and turf that is dry on spurs and lush in hollows.
// A bare factor on a noise is its amplitude: how far it frays an edge or mottles a colour.
// Steepness is 1 less the normal's y: 0.13 at 30 degrees, and 0.29 at 45. The normal's z points south, toward the sun.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "lib/noise_textures.glsl"
#include "lib/strata.glsl"
#include "terrain/chunk.glsl"

const vec2 prevailingWind = vec2(0.94, -0.34);  // The way that it blows, east and south.

// Returns a noise about 0 that is drawn out down the slope, and is 0 on level ground. It is projected along the nearest
// axis and the nearest diagonal to the fall line, and the two are blended, so that a spur has no seam.
float fallLineStreaks(TerrainSample land, vec3 position) {
    const vec2 shownBySteepness = vec2(0.01, 0.08);
    const vec2 diagonalByProduct = vec2(0.25, 0.44);  // The product of a heading's parts is 0.5 on a diagonal.
    const float sharpRange = 350.0;                   // Metres beyond which coarser mipmaps are read.
    vec2 heading = normalize(land.normal.xz + 1e-5);
    vec2 tiles = (position.xz + originMod65536) / 1024.0;
    float down = position.y / 3000.0;
    float mipLevel = log2(distance(position, eyePosition) / sharpRange);
    float onAxis = sampleNoiseLod(vec2(abs(heading.x) > abs(heading.y) ? tiles.y : tiles.x, down), mipLevel).value;
    float onDiagonal = sampleNoiseLod(vec2(tiles.x - tiles.y * sign(heading.x * heading.y), down), mipLevel).value;
    return mix(onAxis, onDiagonal, ramp(diagonalByProduct, abs(heading.x * heading.y))) *
           ramp(shownBySteepness, 1.0 - land.normal.y);
}

// Returns the sample with the cold and the ice that its own slope gives it. Snow drifts into the lee, lasts in the
// shade and is blown off crests. Ice that has flowed into mild country stays bare only on a valley's floor.
TerrainSample withLocalCold(TerrainSample land, MultiScaleNoise noise, float streaks) {
    const vec2 feltByCold = vec2(0.1, 0.4);
    const vec2 iceKeptByCold = vec2(0.35, 0.6);
    const vec2 iceKeptBySteepness = vec2(0.03, 0.008);
    const vec2 iceKeptByGlacier = vec2(0.8, 1.0);
    float shelter = 0.1 * dot(land.normal.xz, prevailingWind) - 0.14 * land.normal.z + 0.3 * streaks +
                    clamp(0.2 * land.concavity, -0.02, 0.04);
    float onFloor = ramp(iceKeptBySteepness, 1.0 - land.normal.y) * ramp(iceKeptByGlacier, land.glacierMask);
    land.glacierMask *= max(ramp(iceKeptByCold, land.coldness + shelter), onFloor) + 0.3 * noise.scale30m.value;
    // Small bumps would speckle a snowfield.
    land.concavity *= 1.0 - 0.7 * ramp(iceKeptByCold, land.coldness);
    land.coldness += shelter * ramp(feltByCold, land.coldness + land.addedColdness);
    return land;
}

// Hard beds break through the soil as ledges, and soft ones make benches across a cliff. Scree runs down from both.
MaterialCoverage withLedgesAndScree(MaterialCoverage cover, TerrainSample land, MultiScaleNoise noise, float hardness,
                                    float streaks) {
    const vec2 edge = vec2(0.0, 0.07);
    const vec2 benchByHardness = vec2(-0.1, -0.6);
    const vec2 benchBySteepness = vec2(0.4, 0.3);
    const vec2 moraineByGlacier = vec2(0.3, 0.8);
    float steepness = 1.0 - land.normal.y;
    float harshness = max(ramp(alpineByCold, land.coldness), land.desertWeight);
    float roots = 0.1 * land.forestDensity;
    float fraying = 0.1 * noise.scale30m.value + 0.04 * noise.scale2m.value + 0.14 * noise.scale500m.value;
    float ledges = ramp(edge, steepness + 0.07 * hardness + fraying - 0.1 * land.concavity - roots -
                                  0.06 * land.sedimentAmount - mix(0.24, 0.15, harshness));
    float bench = ramp(benchByHardness, hardness) * ramp(benchBySteepness, steepness);
    cover.rock = max(cover.rock * (1.0 - 0.8 * bench), ledges);
    float runs = ramp(edge, steepness + 0.4 * streaks + 0.08 * land.concavity + 0.05 * land.sedimentAmount - roots -
                                mix(0.25, 0.13, harshness));
    float moraine = ramp(moraineByGlacier, land.glacierMask + 0.5 * noise.scale30m.value + streaks - 1.5 * steepness);
    cover.scree = max(cover.scree, max(runs, 0.8 * moraine));
    return cover;
}

// The share of the snow that wind and slope leave lying. They strip the ribs and the hard beds of a steep face.
float snowLeftOnFace(TerrainSample land, MultiScaleNoise noise, float hardness, float streaks) {
    const vec2 leftByExposure = vec2(0.33, 0.21);
    return ramp(leftByExposure, 1.0 - land.normal.y + 0.07 * hardness - 0.3 * streaks + 0.08 * noise.scale30m.value -
                                    clamp(0.12 * land.concavity, -0.04, 0.05) -
                                    0.04 * dot(land.normal.xz, prevailingWind));
}

// From about -1 in gullies and on the shaded side of a hill, to 1 on spurs that face the sun.
float sunAndWind(TerrainSample land) {
    return 0.9 * land.normal.z - clamp(1.8 * land.concavity, -0.3, 0.5) - 1.3 * land.drainage + 0.1;
}
