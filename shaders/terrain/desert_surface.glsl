// Sand, on beaches and in deserts, and the dunes, stony pavement, washes and scrub of a desert. For fragment shaders.
// A bare factor on a noise is its amplitude, and a bare divisor of a position is the width of a tile, in metres.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "terrain/ground_surfaces.glsl"

// The share of each kind of desert floor, from 0 to 1. Plain sand has the rest.
struct DesertFloor {
    float dunes;
    float pavement;  // Close-set dark stones, from between which the wind has taken the sand.
    float wash;      // The pale bed of a stream that runs only after rain.
};

// Dunes gather on broad flats, pavement covers rises and slopes, and washes follow the drainage between them.
DesertFloor desertFloorAt(vec3 position, TerrainSample land, MultiScaleNoise noise, float range) {
    const vec2 detailByRange = vec2(1500.0, 200.0);  // Metres. From afar, small patches would be a stipple.
    const vec2 sandSeaByNoise = vec2(-0.04, 0.04);
    const vec2 dunesBySteepness = vec2(0.08, 0.025);
    const vec2 pavementBySteepness = vec2(0.02, 0.12);
    const vec2 pavementByNoise = vec2(-0.09, 0.08);
    const vec2 washByDrainage = vec2(0.28, 0.5);
    const vec2 braidByOffset = vec2(0.028, 0.008);
    float steepness = 1.0 - land.normal.y;
    float broad = sampleNoiseLod((position.xz + originMod65536) / 16384.0 + 0.23, /*mipLevel=*/1.5).value;
    float sandSea = ramp(sandSeaByNoise, broad + 0.15 * noise.scale500m.value) * ramp(dunesBySteepness, steepness);
    // On flats, where the drainage is too faint to follow, the lines on which a noise is 0 stand for braided channels.
    float detailed = ramp(detailByRange, range);
    float braids = ramp(braidByOffset, abs(noise.scale500m.value + 0.1 * noise.scale30m.value)) *
                   ramp(dunesBySteepness, steepness) * (1.0 - sandSea) * detailed;
    float wash = ramp(washByDrainage, land.drainage + (0.4 * land.concavity + 0.2 * noise.scale30m.value) * detailed);
    wash = max(wash, 0.7 * braids);
    float patches = 0.3 * noise.scale30m.value + 0.3 * noise.scale2m.value - 0.8 * land.concavity;
    float stony = ramp(pavementByNoise, 0.55 * noise.scale500m.value - 0.6 * broad - 0.04 + patches * detailed);
    float pavement = max(stony * (1.0 - sandSea), ramp(pavementBySteepness, steepness) * (0.6 + 0.4 * stony));
    float dry = land.desertWeight * (1.0 - wash);
    return DesertFloor(sandSea * dry, pavement * dry, wash * land.desertWeight);
}

// The gradient of the ripples that wind leaves in patches of sand.
vec2 sandRippleSlope(vec3 position, GroundDetail detail) {
    const float shrinking = 128.0;
    const vec2 shownByRange = vec2(45.0, 6.0);  // Metres.
    WindForm ripples =
        windFormAt(position.xz + originMod1024, shrinking, detail.noise.scale2m.value * 1.3, detail.pixelMetres);
    return ripples.slope *
           (0.65 * ramp(shownByRange, detail.eyeDistance) * smoothStep(-0.25, 0.1, detail.noise.scale30m.slope.x));
}

// Beyond the drawn shrubs, dark spots stand for them. They crowd along the washes. Returns their coverage.
float paintedScrub(vec3 position, GroundDetail detail, DesertFloor desert) {
    const vec2 shownByRange = vec2(120.0, 500.0);  // Metres.
    MultiScaleNoise noise = detail.noise;
    StoneTexel shrubs = stonesIn(projected(position + vec3FromXz(originMod65536), detail.steps, worldEast / 64.0,
                                           worldSouth / 64.0, vec2(noise.scale30m.value * 0.1)));
    float banks = 4.0 * desert.wash * (1.0 - desert.wash);
    float thickness = smoothStep(0.05, 0.25, noise.scale500m.value) * 0.3 + 0.45 * banks + 0.3 * desert.wash;
    return saturate(2.6 * shrubs.height - 0.55) * saturate(thickness) * (1.0 - desert.dunes) *
           ramp(shownByRange, detail.eyeDistance);
}

// `prints` are the character's footprints, whose `depth` is 1 within a print and 0 outside.
Surface sandSurface(vec3 position, TerrainSample land, GroundDetail detail, Footprints prints) {
    const vec3 duneTint = vec3(1.08, 0.94, 0.76);
    const vec3 washTint = vec3(1.08, 1.16, 1.3);
    const vec3 varnish = vec3(0.23, 0.135, 0.075);
    const vec3 scrubColour = vec3(0.085, 0.09, 0.04);
    const vec2 dunesByRange = vec2(10.0, 70.0);  // Metres. Underfoot, the ground is seen to be level.
    const vec2 driftsByRange = vec2(250.0, 60.0);
    const vec2 ridgesByRange = vec2(200.0, 900.0);
    const vec2 blurByRange = vec2(8.0, 45.0);  // Metres over which single stones give way to their mean colour.
    const float printDarkening = 0.2;
    MultiScaleNoise noise = detail.noise;
    DesertFloor desert = desertFloorAt(position, land, noise, detail.eyeDistance);
    vec2 point = position.xz + originMod65536;
    WindForm dunes = windFormAt(point, 1.0, 0.45 * noise.scale500m.value, detail.pixelMetres);
    // From afar, the great ridges that the dunes ride on are what is seen.
    WindForm ridges = windFormAt(point, 0.25, 0.5 * noise.scale500m.value, detail.pixelMetres);
    float ridgeShare = desert.dunes * ramp(ridgesByRange, detail.eyeDistance);
    WindForm drifts = windFormAt(point, 8.0, 1.5 * noise.scale30m.value, detail.pixelMetres);
    float duneShare = desert.dunes * ramp(dunesByRange, detail.eyeDistance);
    float driftShare = (0.15 + 0.4 * desert.dunes) * ramp(driftsByRange, detail.eyeDistance);
    float loose = 1.0 - desert.pavement;
    vec2 slope = (sandRippleSlope(position, detail) + drifts.slope * driftShare) * loose +
                 dunes.slope * 0.7 * duneShare + ridges.slope * 0.15 * ridgeShare + detail.fineNoise.slope * 0.25 +
                 noise.scale2m.slope * 0.25 + noise.scale30m.slope * 0.3 * desert.pavement + prints.slope * 0.6;
    float mottle = 1.0 + noise.scale500m.value * 0.4 + noise.scale30m.value * 0.25 + detail.fineNoise.slope.x * 0.3 +
                   0.25 * (dunes.height - 0.4) * duneShare + 0.35 * (ridges.height - 0.3) * ridgeShare;
    vec3 albedo = sandColour(land) * mottle * mix(mix(vec3(1.0), duneTint, desert.dunes), washTint, desert.wash);
    float open = 1.0 - printDarkening * prints.depth;
    Surface sand = Surface(albedo, bumpOfSlope(slope), open, open);

    // A beach has a few patches of pebbles too.
    float stoniness =
        max(desert.pavement, 0.2 * smoothStep(0.0, 0.3, noise.scale30m.value + noise.scale2m.value * 0.5));
    StoneTexel pebbles = detail.pebbles;
    // The 5 draws a second random number from a pebble's shade, which decides whether this pebble is there at all.
    float onPebble =
        smoothStep(0.0, 0.1, pebbles.height) * step(1.0 - 0.85 * stoniness, fract(pebbles.randomShade * 5.0));
    float stones = mix(max(onPebble, 0.3 * stoniness), 0.72 * stoniness, ramp(blurByRange, detail.eyeDistance));
    vec3 stoneAlbedo = mix(screeColour(land), varnish, land.desertWeight) *
                       (0.55 + 0.6 * pebbles.height + 0.7 * pebbles.randomShade + noise.scale2m.value);
    blendLayer(sand, openSurface(stoneAlbedo, vec3FromXz(pebbles.tilt + 0.5 * detail.cobbles.tilt) * 2.2), stones);
    blendLayer(sand, openSurface(scrubColour, vec3(0.0)), paintedScrub(position, detail, desert) * land.desertWeight);
    return sand;
}
