// The ground's materials as they look from close by. For fragment shaders.
// A bare factor on a noise is its amplitude: how far it frays an edge, mottles a colour or tilts the normal.
// A bare divisor of a position is the width of the texture's tile, in metres.
// A TerrainSample's unsigned fields run from 0 to 1. Loose stones have a `height` that is 0 between them, and rock has
// one that is about 0. Their `tilt` is added to the normal.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// Positions are measured from an origin that follows the eye. Adding it back, wrapped, fixes a pattern to the land.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "terrain/ground_cover.glsl"
#include "terrain/tracks.glsl"

struct Surface {
    vec3 albedo;
    vec3 bump;            // What to add to the normal.
    float skyVisibility;  // The share of the sky's light that its own small hollows leave.
    float keyVisibility;  // The same for the key light.
};

// The look-ups at a pixel that several materials share.
struct GroundDetail {
    MultiScaleNoise noise;
    Noise fineNoise;  // Blotches some 0.5 m across.
    StoneTexel pebbles;
    StoneTexel cobbles;
    float eyeDistance;  // Metres.
};

const float meanStoneHeight = 0.3;

// A surface that does not shadow itself.
Surface openSurface(vec3 albedo, vec3 bump) { return Surface(albedo, bump, 1.0, 1.0); }

// Lays `over` on `under`, hiding `share` of it.
void blendLayer(inout Surface under, Surface over, float share) {
    under = Surface(mix(under.albedo, over.albedo, share), mix(under.bump, over.bump, share),
                    mix(under.skyVisibility, over.skyVisibility, share),
                    mix(under.keyVisibility, over.keyVisibility, share));
}

// Height blending: sharpens a material's coverage by its height, which is about 0, so that its high parts show first.
// The edge is softer far away, where a sharp one would shimmer.
float heightBlend(float coverage, float height, float range) {
    const vec2 softByRange = vec2(10.0, 300.0);  // Metres.
    float edge = mix(0.07, 0.3, ramp(softByRange, range));
    // The height counts in full at half coverage, and not at all at 0 or 1, so bare and covered ground stay so.
    return smoothStep(0.5 - edge, 0.5 + edge, coverage + height * 4.0 * coverage * (1.0 - coverage));
}

// What to add to the normal of level ground, for a height field with this gradient.
vec3 bumpOfSlope(vec2 slope) { return vec3FromXz(-slope); }

// ---- Turf, fallen leaves, earth and roads.

// Beyond the drawn blades, tussocks and low scrub give unfarmed turf a lit side and a shaded one.
void addTussocks(inout Surface turf, vec3 position, TerrainSample land, GroundDetail detail) {
    const vec2 shownByRange = vec2(15.0, 70.0);  // Metres.
    MultiScaleNoise noise = detail.noise;
    // The stone texture, much enlarged, serves for their shapes.
    StoneTexel tussocks = sampleStoneTexture((position.xz + originMod65536) / 64.0 + noise.scale30m.value * 0.1);
    float patches = smoothStep(-0.2, 0.1, noise.scale30m.slope.y + noise.scale500m.slope.y + land.heathCoverage);
    float strength = ramp(shownByRange, detail.eyeDistance) * patches * unfarmedShare(land);
    // Their tops are darker, and the gaps between them a little paler.
    turf.albedo *= 1.0 - 0.5 * strength * (smoothStep(0.15, 0.6, tussocks.height) - 0.25);
    turf.bump += vec3FromXz(tussocks.tilt) * (1.5 * strength);
}

// Grass in this season's colour, mottled and roughened by noise. `gust`, from 0 to 1, makes it paler.
Surface turfSurface(vec3 position, TerrainSample land, GroundDetail detail, float gust) {
    const vec2 roughByRange = vec2(30.0, 150.0);  // Metres.
    MultiScaleNoise noise = detail.noise;
    // Heath and bracken are rougher than grass, and so is any turf from far enough for its clumps to show.
    float roughness =
        1.0 + 1.6 * (land.heathCoverage + land.brackenCoverage) + 0.8 * ramp(roughByRange, detail.eyeDistance);
    float mottle = 1.0 + detail.fineNoise.value * 0.5 + detail.fineNoise.slope.x * 0.7 +
                   (noise.scale2m.slope.x * 0.4 + noise.scale30m.slope.x * 0.2) * roughness;
    vec2 slope = detail.fineNoise.slope * 0.4 + (noise.scale2m.slope * 0.4 + noise.scale30m.slope * 0.22) * roughness;
    Surface turf =
        openSurface(seasonalTurf(land, noise) * max(mottle, 0.3) * gustBrightnessFactor(gust), bumpOfSlope(slope));
    addTussocks(turf, position, land, detail);
    return turf;
}

// The forest's floor. The pattern of the pebbles serves for fallen leaves.
Surface litterSurface(GroundDetail detail) {
    const vec3 humus = vec3(0.1, 0.075, 0.04);
    const vec3 oldLeaves = vec3(0.17, 0.115, 0.05);
    const vec3 autumnLeaves = vec3(0.34, 0.17, 0.04);
    vec3 leaves = mix(oldLeaves, autumnLeaves, autumnWeight) * (0.5 + detail.pebbles.randomShade);
    return openSurface(mix(humus, leaves, smoothStep(0.05, 0.3, detail.pebbles.height)),
                       bumpOfSlope(detail.fineNoise.slope));
}

// Bare soil with small stones in it, whose tops are paler.
Surface earthSurface(GroundDetail detail) {
    // A tilt is minus a slope, so it is subtracted.
    return openSurface(earthColour * (0.6 + detail.fineNoise.value + detail.pebbles.height * 0.5),
                       bumpOfSlope(detail.fineNoise.slope - detail.pebbles.tilt));
}

// Packed dirt, with the highest pebbles showing through as gravel.
// `snow` is the coverage of snow beside the road.
Surface roadSurface(TerrainSample land, GroundDetail detail, float snow) {
    float gravel = smoothStep(0.45, 0.55, detail.pebbles.height + detail.noise.scale2m.value);
    float mottle = 1.0 + detail.fineNoise.value * 0.35 + gravel * (detail.pebbles.randomShade - 0.5) * 0.6;
    return openSurface(roadColour(land, detail.noise, snow) * mottle,
                       bumpOfSlope(detail.fineNoise.slope * 0.4 - detail.pebbles.tilt * gravel));
}

// ---- Rock.

// Biplanar mapping: the broken rock is projected from the east and from the south, so that a cliff does not stretch it.
// `facingEast` is the weight of the first projection, from 0 to 1, and `strength` scales the whole result.
RockRelief biplanarRockRelief(vec3 point, float facingEast, vec2 tileSize, float strength) {
    RockTexel east = sampleRockTexture(point.zy / tileSize);
    // The 0.37 is an arbitrary offset, so that the two projections do not mirror each other.
    RockTexel south = sampleRockTexture(point.xy / tileSize + 0.37);
    return RockRelief(mix(south.height, east.height, facingEast) * strength,
                      mix(vec3(south.tilt, 0.0), vec3(0.0, east.tilt.yx), facingEast) * strength,
                      mix(south.negativeCrackMask, east.negativeCrackMask, facingEast) * strength);
}

// Where a pixel lies in the rock's patterns. Noise warps the heights, so that the beds undulate.
struct RockCoordinates {
    vec3 wide;         // For large patterns.
    vec3 fine;         // For small ones.
    float facingEast;  // The weight of the projection from the east.
    float nearness;    // 1 where the smallest blocks can be seen, and 0 far away.
};

// Adds the wrapped origins to the position, and picks between the two projections by which way the ground faces.
RockCoordinates rockCoordinatesOf(vec3 position, TerrainSample land, GroundDetail detail) {
    const vec2 nearnessByRange = vec2(220.0, 30.0);  // Metres.
    MultiScaleNoise noise = detail.noise;
    vec2 facing = land.normal.xz * land.normal.xz;
    return RockCoordinates(
        position + vec3(originMod65536.x, noise.scale500m.value * 70.0 + noise.scale30m.value * 5.0, originMod65536.y),
        position + vec3(originMod1024.x, noise.scale30m.value * 6.0 + noise.scale2m.value * 0.25, originMod1024.y),
        // The share of the lean that is east or west, sharpened to a narrow blend that noise frays.
        smoothStep(0.44, 0.56, facing.x / (facing.x + facing.y + 1e-4) + noise.scale30m.value * 0.3),
        ramp(nearnessByRange, detail.eyeDistance));
}

// The width and height of the tile for each size of block, in metres. Each width divides its origin's wrap.
const vec2 buttressTile = vec2(65536.0 / 170.0, 900.0);
const vec2 slabTile = vec2(65536.0 / 900.0, 80.0);
const vec2 blockTile = vec2(1024.0 / 113.0, 9.0);

// Returns 1 where a small block is shadowed by one that stands out a little way toward the key light.
float blockSelfShadow(RockCoordinates at, vec3 normal, float blockHeight) {
    const float lookAhead = 0.13;  // Metres.
    const vec2 shadowByOverhang = vec2(0.02, 0.07);
    float cosine = dot(toKeyLight, normal);
    vec3 alongFace = toKeyLight - normal * cosine;
    // How much higher the rock stands a little way toward the light.
    float overhang =
        biplanarRockRelief(at.fine + alongFace * lookAhead, at.facingEast, blockTile, at.nearness).height - blockHeight;
    // The more squarely the light strikes the face, the higher a block must stand to cast a shadow.
    return ramp(shadowByOverhang, overhang - 0.12 * max(cosine, 0.0));
}

// The rock's colour, with level strata, upright streaks of weathering, speckles, and lichen near by.
vec3 rockAlbedo(TerrainSample land, MultiScaleNoise noise, RockCoordinates at, Noise strata, Noise speckle) {
    const vec3 lichenColour = vec3(0.27, 0.27, 0.17);
    const float mostLichen = 0.55;
    // The tile is 64 m across the face and 700 m up it, which draws the noise out into streaks.
    Noise streaks = sampleNoise(vec2(mix(at.wide.x, at.wide.z, at.facingEast) / 64.0, at.wide.y / 700.0));
    float mottle = 1.02 + streaks.value + noise.scale500m.slope.x * 0.7 + noise.scale30m.value * 0.4 +
                   speckle.value * 0.45 + speckle.slope.x * 0.4;
    float lichen = smoothStep(0.1, 0.2, speckle.value + noise.scale2m.value + streaks.slope.y) *
                   (1.0 - land.desertWeight) * at.nearness;
    return mix(rockColour(land, noise, strata.value) * mottle, lichenColour, lichen * mostLichen);
}

// A cliff of buttresses, slabs and blocks, each of which is shown from as far as it can be made out.
// `height` is about 0, for heightBlend.
Surface rockSurface(vec3 position, TerrainSample land, GroundDetail detail, out float height) {
    const vec2 buttressesByRange = vec2(80.0, 600.0);  // Metres, as are the next two.
    const vec2 slabsByRange = vec2(10.0, 70.0);
    const vec2 gulliesByRange = vec2(40.0, 400.0);
    const float blockBumpiness = 2.1;
    const float selfShadowDepth = 0.85;
    MultiScaleNoise noise = detail.noise;
    RockCoordinates at = rockCoordinatesOf(position, land, detail);
    RockRelief buttresses =
        biplanarRockRelief(at.wide, at.facingEast, buttressTile, ramp(buttressesByRange, detail.eyeDistance));
    RockRelief slabs =
        biplanarRockRelief(at.wide, at.facingEast, slabTile, mix(0.55, 1.0, ramp(slabsByRange, detail.eyeDistance)));
    RockRelief blocks = biplanarRockRelief(at.fine, at.facingEast, blockTile, at.nearness);
    // Read almost by height alone, which makes level beds. Each slab shifts them, like a fault.
    Noise strata = sampleNoise(vec2(noise.scale500m.value * 0.1, (at.wide.y + slabs.height * 4.0) / 310.0));
    Noise speckle = sampleNoise(vec2(mix(at.fine.x, at.fine.z, at.facingEast), at.fine.y) / 4.0);
    height = blocks.height + slabs.height + buttresses.height;
    // 0 on whole rock, and negative in cracks.
    float cracks = blocks.negativeCrackMask + 0.7 * slabs.negativeCrackMask + 0.5 * buttresses.negativeCrackMask;

    Surface surface;
    surface.albedo = rockAlbedo(land, noise, at, strata, speckle) * max(1.0 + 0.45 * cracks, 0.3);
    // The speckle's x is used twice, since it only has to roughen the normal.
    surface.bump = (blocks.bump + slabs.bump + buttresses.bump) * blockBumpiness + speckle.slope.xyx * 0.5;
    // Gullies run down the whole face, across the strata, which stand out as ledges.
    surface.bump += bumpOfSlope(noise.scale30m.slope * 1.1 + noise.scale500m.slope * 1.6) *
                    ramp(gulliesByRange, detail.eyeDistance);
    surface.bump.y += strata.slope.y * (0.3 + 0.4 * land.desertWeight);
    surface.skyVisibility = clamp(0.95 + 0.7 * height + 0.4 * cracks, 0.3, 1.15);
    surface.keyVisibility = 1.0 - selfShadowDepth * blockSelfShadow(at, land.normal, blocks.height);
    return surface;
}

// ---- Scree, sand and snow.

// Pebbles, with drifts of cobbles except beside water. From afar, only the cobbles can be made out.
// `height` is about 0, for heightBlend.
Surface screeSurface(TerrainSample land, GroundDetail detail, out float height) {
    const vec2 cobblesByRange = vec2(15.0, 60.0);  // Metres.
    const float stoneBumpiness = 2.2;
    Noise middle = detail.noise.scale30m;
    float inDrift = smoothStep(-0.25, 0.15, middle.value) * step(land.freshWaterNearness, 0.6);
    // Cobbles are larger, so their height is scaled up before it is compared with the pebbles'.
    bool cobbleOnTop = detail.cobbles.height * inDrift * 2.2 > detail.pebbles.height + 0.35;
    float cobbled = cobbleOnTop ? 1.0 : ramp(cobblesByRange, detail.eyeDistance);
    StoneTexel top = StoneTexel(mix(detail.pebbles.height, detail.cobbles.height, cobbled),
                                mix(detail.pebbles.tilt, detail.cobbles.tilt, cobbled),
                                mix(detail.pebbles.randomShade, detail.cobbles.randomShade, cobbled));
    height = top.height - meanStoneHeight;
    vec3 albedo = screeColour(land) * (0.7 + 0.6 * top.randomShade + middle.value * 0.4 + detail.fineNoise.value * 0.3);
    float open = smoothStep(-0.2, 0.3, top.height);  // The gaps between stones are dark.
    return Surface(albedo, vec3FromXz(top.tilt) * stoneBumpiness + bumpOfSlope(middle.slope * 0.6),
                   /*skyVisibility=*/open,
                   /*keyVisibility=*/0.3 + 0.7 * open);
}

// The gradient of the ripples that wind leaves in patches of sand: a cosine wave, which noise bends.
vec2 sandRippleSlope(vec3 position, GroundDetail detail) {
    const vec2 waveVector = vec2(4.0, 2.0) * pi;  // Radians for each metre.
    const vec2 steepest = vec2(0.13, 0.065);
    const vec2 shownByRange = vec2(35.0, 4.0);  // Metres.
    float wave = cos(dot(position.xz + originMod1024, waveVector) + detail.noise.scale2m.value * 24.0);
    return steepest *
           (wave * ramp(shownByRange, detail.eyeDistance) * smoothStep(-0.15, 0.15, detail.noise.scale30m.slope.x));
}

// Rippled sand, strewn with pebbles in patches.
// `prints` are the character's footprints, whose `depth` is 1 within a print and 0 outside.
Surface sandSurface(vec3 position, TerrainSample land, GroundDetail detail, Footprints prints) {
    const float printDarkening = 0.2;
    const float mostPebbles = 0.45;  // The share of the pebbles that show in the stoniest patch.
    MultiScaleNoise noise = detail.noise;
    StoneTexel pebbles = detail.pebbles;
    float stoniness =
        smoothStep(0.0, 0.3, noise.scale30m.value + noise.scale2m.value * 0.5) * mix(0.5, 1.0, land.desertWeight);
    float mottle = 1.0 + noise.scale500m.value * 0.6 + noise.scale30m.value * 0.3 + detail.fineNoise.slope.x * 0.3 -
                   0.12 * stoniness;
    vec2 slope = sandRippleSlope(position, detail) + detail.fineNoise.slope * 0.2 + noise.scale2m.slope * 0.2 +
                 prints.slope * 0.6;
    float open = 1.0 - printDarkening * prints.depth;
    Surface sand = Surface(sandColour(land) * mottle, bumpOfSlope(slope), open, open);

    // The 5 draws a second random number from a pebble's shade, which decides whether this pebble is there at all.
    float onPebble = smoothStep(0.0, 0.1, pebbles.height) *
                     step(1.0 - mostPebbles * stoniness * stoniness, fract(pebbles.randomShade * 5.0));
    vec3 pebbleAlbedo = screeColour(land) * (0.45 + pebbles.height + detail.fineNoise.slope.x);
    blendLayer(sand, openSurface(pebbleAlbedo, vec3FromXz(pebbles.tilt) * 3.0), onPebble);
    return sand;
}

// Returns 1 on the sharp lips of sastrugi, the ridges that wind carves in snow. They follow contours of the drifts,
// and fade out when those are too close together for the pixels.
float sastrugiLip(Noise drifts, Noise ridges) {
    // There is one lip for each whole number of this: it rises over the last fifth, and drops sharply.
    float contour = (drifts.value + 0.22 * ridges.value) * 7.0;
    return smoothStep(0.8, 1.0, fract(contour)) * smoothStep(1.0, 0.97, fract(contour)) *
           smoothStep(0.7, 0.1, fwidth(contour));
}

// Snow that the wind has drawn out into drifts, with smaller ridges on them. Its hollows are bluer.
// `prints` is as in sandSurface.
Surface snowSurface(vec3 position, TerrainSample land, GroundDetail detail, Footprints prints) {
    const vec2 heightShear = vec2(0.9, -1.3);   // Keeps a slope from stretching the pattern.
    const vec2 farByRange = vec2(30.0, 160.0);  // Metres.
    const vec3 crestTint = vec3(1.1);
    const vec3 hollowTint = vec3(0.74, 0.85, 1.02);
    MultiScaleNoise noise = detail.noise;
    vec2 point = rotateAndShrinkUv(position.xz + originMod1024) + position.y * heightShear;
    Noise drifts = sampleNoise(point / vec2(128.0, 64.0) + noise.scale30m.value * 0.05);
    Noise ridges = sampleNoise(point / vec2(32.0, 16.0) + drifts.value * 0.12);
    float windswept = smoothStep(-0.15, 0.12, noise.scale30m.value + noise.scale2m.value * 0.4);
    float lip = sastrugiLip(drifts, ridges) * windswept;
    vec2 nearSlope = drifts.slope * (1.0 + 3.0 * lip) + ridges.slope * (0.35 + 0.6 * windswept) +
                     noise.scale30m.slope * 0.7 + detail.fineNoise.slope * 0.3 + prints.slope;
    vec2 farSlope = noise.scale500m.slope * 0.8 + noise.scale30m.slope * 0.25;
    // From afar the drifts show only in patches, or their tile would be seen to repeat.
    float shown = mix(1.0, 0.4 * windswept, ramp(farByRange, detail.eyeDistance));
    float driftHeight = (drifts.value * 1.3 + ridges.value * 0.7 * windswept) * shown;
    // 0 on a crest and 1 in a hollow. Footprints, lips and the land's own creases all count as hollows.
    float hollow =
        saturate(0.2 - driftHeight + prints.depth * 0.8 + 0.6 * lip + land.concavity - noise.scale500m.slope.x);
    return Surface(snowOrIceColour(land, noise) * mix(crestTint, hollowTint, hollow),
                   bumpOfSlope(mix(farSlope, nearSlope, shown)), /*skyVisibility=*/1.1,
                   /*keyVisibility=*/1.0 - 0.45 * hollow);
}

// Returns 1 where a crystal of snow catches the key light. A few cells of a grid, which is sized to about a pixel, each
// flash from their own directions.
float snowGlitter(vec3 position, vec3 toEye, float range) {
    const float dullShare = 0.93;
    const vec2 shownByRange = vec2(30.0, 6.0);  // Metres.
    // A power of two, so that cells stay put as the range changes. It is 0.75 to 1.5 pixels.
    float cellSize = exp2(floor(log2(range * 3.0 * tanHalfFov.y / viewportPixels.y)));
    // Four numbers from 0 to 1: xyz orient the crystal, and w decides whether it can flash at all.
    vec4 random = hashToRandom01(ivec3(floor((position + vec3FromXz(originMod1024)) / cellSize)));
    // As the eye moves, the fraction cycles, and the crystal flashes for 6% of each cycle.
    float flash = smoothStep(0.06, 0.0, fract(dot(toEye, random.xyz) * 9.0));
    return step(dullShare, random.w) * flash * ramp(shownByRange, range);
}

// ---- Far forests.

// Crowns that are lit on one side, with dark gaps between them. The stone texture serves for crowns and for stands of
// trees. The gaps are hidden from an eye that has the light behind it, which is called the hotspot effect (after Eric
// Bruneton and Fabrice Neyret, "Real-time Realistic Rendering and Lighting of Forests", 2012).
Surface canopySurface(vec3 position, TerrainSample land, GroundDetail detail, vec3 toEye) {
    const float crownBumpiness = 2.2;
    const float hotspotStrength = 0.6;
    StoneTexel crowns = sampleStoneTexture((position.xz + originMod65536) / 256.0);
    StoneTexel stands = sampleStoneTexture(rotateAndShrinkUv(position.xz + originMod65536) / 2048.0);
    // 1 on top of a crown, and 0 in a gap.
    float onTop = saturate(0.25 + crowns.height * 1.3 + (stands.height - meanStoneHeight) * 0.9);
    vec3 albedo =
        seasonalCanopy(land, detail.noise, position.y, stands.randomShade) * (0.75 + 0.5 * crowns.randomShade);
    // Greatest when the light is right behind the eye.
    float hotspot = smoothStep(0.2, 1.0, dot(toEye, toKeyLight));
    return Surface(albedo, vec3FromXz(crowns.tilt + stands.tilt) * crownBumpiness, /*skyVisibility=*/0.45 + 0.6 * onTop,
                   /*keyVisibility=*/mix(onTop, 1.0, hotspotStrength * hotspot));
}
