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
    PixelSteps steps;
    float pixelMetres;  // About how much ground a pixel spans.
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
    turf.albedo *= 1.0 - 0.3 * strength * (smoothStep(0.15, 0.6, tussocks.height) - 0.25);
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
                   (noise.scale2m.slope.x * 0.35 + noise.scale30m.slope.x * 0.1) * roughness;
    vec2 slope = detail.fineNoise.slope * 0.4 + (noise.scale2m.slope * 0.4 + noise.scale30m.slope * 0.14) * roughness;
    Surface turf =
        openSurface(seasonalTurf(land, noise, detail.eyeDistance) * max(mottle, 0.3) * gustBrightnessFactor(gust),
                    bumpOfSlope(slope));
    addTussocks(turf, position, land, detail);
    return turf;
}

// The forest's floor. The pattern of the pebbles serves for fallen leaves.
Surface litterSurface(GroundDetail detail) {
    const vec3 humus = vec3(0.075, 0.062, 0.03);
    const vec3 moss = vec3(0.06, 0.11, 0.025);
    const vec3 oldLeaves = vec3(0.14, 0.088, 0.035);
    const vec3 autumnLeaves = vec3(0.34, 0.17, 0.04);
    vec3 leaves = mix(oldLeaves, autumnLeaves, autumnWeight) * (0.6 + 0.8 * detail.pebbles.randomShade);
    float onLeaf = smoothStep(0.1, 0.4, detail.pebbles.height + detail.fineNoise.value);
    vec3 below = mix(humus, moss, smoothStep(-0.1, 0.12, detail.fineNoise.value + detail.noise.scale2m.slope.x));
    return openSurface(mix(below, leaves, onLeaf) * (1.0 + detail.fineNoise.slope.y),
                       bumpOfSlope(detail.fineNoise.slope * 1.4 - detail.pebbles.tilt * onLeaf));
}

// Bare soil with small stones in it, whose tops are paler.
Surface earthSurface(GroundDetail detail) {
    // A tilt is minus a slope, so it is subtracted.
    return openSurface(earthColour * (0.55 + detail.fineNoise.value + detail.pebbles.height * 0.25),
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

// The axes up a face, for the projections from the east and from the south. Each leans into the hill, so that a gentle
// slope does not stretch the pattern either.
struct FaceAxes {
    vec3 upEast;
    vec3 upSouth;
    float facingEast;  // The weight of the first projection, from 0 to 1.
};

// Biplanar mapping: the broken rock is projected from the east and from the south, so that a cliff does not stretch it.
// `strength` scales the whole result.
RockRelief biplanarRockRelief(vec3 point, PixelSteps steps, FaceAxes axes, vec2 tileSize, float strength) {
    float facingEast = axes.facingEast;
    RockTexel east = rockIn(projected(point, steps, worldSouth / tileSize.x, axes.upEast / tileSize.y, vec2(0.0)));
    // The 0.37 is an arbitrary offset, so that the two projections do not mirror each other.
    RockTexel south = rockIn(projected(point, steps, worldEast / tileSize.x, axes.upSouth / tileSize.y, vec2(0.37)));
    return RockRelief(mix(south.height, east.height, facingEast) * strength,
                      mix(vec3(south.tilt, 0.0), vec3(0.0, east.tilt.yx), facingEast) * strength,
                      mix(south.negativeCrackMask, east.negativeCrackMask, facingEast) * strength);
}

// Where a pixel lies in the rock's patterns. Noise warps the heights, so that the beds undulate.
struct RockCoordinates {
    vec3 wide;  // For large patterns.
    vec3 fine;  // For small ones.
    FaceAxes axes;
    float nearness;  // 1 where the smallest blocks can be seen, and 0 far away.
    PixelSteps steps;
};

// Adds the wrapped origins to the position, and picks between the two projections by which way the ground faces.
RockCoordinates rockCoordinatesOf(vec3 position, TerrainSample land, GroundDetail detail) {
    const vec2 nearnessByRange = vec2(220.0, 30.0);  // Metres.
    MultiScaleNoise noise = detail.noise;
    vec2 facing = land.normal.xz * land.normal.xz;
    // The share of the lean that is east or west, sharpened to a narrow blend that noise frays.
    float facingEast = smoothStep(0.44, 0.56, facing.x / (facing.x + facing.y + 1e-4) + noise.scale30m.value * 0.3);
    return RockCoordinates(
        position + vec3(originMod65536.x, noise.scale500m.value * 70.0 + noise.scale30m.value * 5.0, originMod65536.y),
        position + vec3(originMod1024.x, noise.scale30m.value * 6.0 + noise.scale2m.value * 0.25, originMod1024.y),
        FaceAxes(worldUp - 0.5 * sign(land.normal.x) * worldEast, worldUp - 0.5 * sign(land.normal.z) * worldSouth,
                 facingEast),
        ramp(nearnessByRange, detail.eyeDistance), detail.steps);
}

// A noise on the face, from the nearer of the two projections. `tileSize` is across and up, in metres.
Noise noiseOnFace(vec3 point, RockCoordinates at, vec2 tileSize) {
    vec3 across = at.axes.facingEast > 0.5 ? worldSouth : worldEast;
    vec3 up = at.axes.facingEast > 0.5 ? at.axes.upEast : at.axes.upSouth;
    return noiseIn(projected(point, at.steps, across / tileSize.x, up / tileSize.y, vec2(0.0)));
}

// The width and height of the tile for each size of block, in metres. Each width divides its origin's wrap, and each
// height half of that.
const vec2 buttressTile = vec2(65536.0 / 170.0, 32768.0 / 50.0);
const vec2 slabTile = vec2(65536.0 / 900.0, 32768.0 / 410.0);
const vec2 blockTile = vec2(1024.0 / 113.0, 512.0 / 57.0);

// Returns 1 where a small block is shadowed by one that stands out a little way toward the key light.
float blockSelfShadow(RockCoordinates at, vec3 normal, float blockHeight) {
    const float lookAhead = 0.13;  // Metres.
    const vec2 shadowByOverhang = vec2(0.02, 0.07);
    float cosine = dot(toKeyLight, normal);
    vec3 alongFace = toKeyLight - normal * cosine;
    // How much higher the rock stands a little way toward the light.
    vec3 ahead = at.fine + alongFace * lookAhead;
    float overhang = biplanarRockRelief(ahead, at.steps, at.axes, blockTile, at.nearness).height - blockHeight;
    // The more squarely the light strikes the face, the higher a block must stand to cast a shadow.
    return ramp(shadowByOverhang, overhang - 0.12 * max(cosine, 0.0));
}

// The rock's colour, with level strata, upright streaks of weathering, speckles, and lichen near by.
vec3 rockAlbedo(TerrainSample land, MultiScaleNoise noise, RockCoordinates at, Strata strata, Noise speckle) {
    const vec3 lichenColour = vec3(0.27, 0.27, 0.17);
    const float mostLichen = 0.55;
    Noise streaks = noiseOnFace(at.wide, at, /*tileSize=*/vec2(64.0, 512.0));
    float mottle = 0.98 + 0.8 * streaks.value + noise.scale500m.slope.x * 0.3 + noise.scale30m.value * 0.25 +
                   speckle.value * 0.55 + speckle.slope.x * 0.6 + 0.6 * strata.shade;
    float lichen = smoothStep(0.1, 0.2, speckle.value + noise.scale2m.value + streaks.slope.y) *
                   (1.0 - land.desertWeight) * at.nearness;
    return mix(rockColour(land, noise, strata.shade) * mottle, lichenColour, lichen * mostLichen);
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
    float range = detail.eyeDistance;
    RockRelief buttresses =
        biplanarRockRelief(at.wide, at.steps, at.axes, buttressTile, ramp(buttressesByRange, range));
    RockRelief slabs =
        biplanarRockRelief(at.wide, at.steps, at.axes, slabTile, mix(0.55, 1.0, ramp(slabsByRange, range)));
    RockRelief blocks = biplanarRockRelief(at.fine, at.steps, at.axes, blockTile, at.nearness);
    // Each slab and block shifts the beds a little, like a fault.
    float level = bedLevelOf(position) + 3.0 * buttresses.height + 1.6 * slabs.height + 0.35 * blocks.height +
                  2.5 * noise.scale30m.value + 0.3 * noise.scale2m.value;
    Strata strata = strataAt(level, /*pixelMetres=*/abs(at.steps.across.y) + abs(at.steps.up.y) + 1e-3);
    // The joints open and close along a bed, and are plainest in the desert.
    float bedded = saturate(0.45 + 0.5 * land.desertWeight + 1.6 * noise.scale30m.slope.y + 0.8 * slabs.height);
    Noise speckle = noiseOnFace(at.fine, at, /*tileSize=*/vec2(4.0));
    height = blocks.height + slabs.height + buttresses.height;
    // 0 on whole rock, and negative in cracks.
    float cracks = blocks.negativeCrackMask + 0.9 * slabs.negativeCrackMask + 0.9 * buttresses.negativeCrackMask -
                   strata.joint * bedded;

    Surface surface;
    surface.albedo = rockAlbedo(land, noise, at, strata, speckle) *
                     max(1.0 + 0.45 * cracks + 0.9 * buttresses.height + 0.5 * slabs.height, 0.3);
    // The speckle's x is used twice, since it only has to roughen the normal.
    surface.bump = (blocks.bump + slabs.bump + buttresses.bump) * blockBumpiness + speckle.slope.xyx * 0.5;
    // Gullies run down the whole face, across the strata, which stand out as ledges.
    surface.bump += bumpOfSlope(noise.scale30m.slope * 1.1 + noise.scale500m.slope * 2.4) *
                    ramp(gulliesByRange, detail.eyeDistance);
    surface.bump.y += 1.1 * strata.lean * bedded;
    surface.skyVisibility = clamp(0.95 + 0.7 * height + 0.4 * cracks, 0.3, 1.15);
    surface.keyVisibility = 1.0 - selfShadowDepth * blockSelfShadow(at, land.normal, blocks.height);
    return surface;
}

// ---- Scree, and the forms that wind makes of sand and snow.

// Pebbles, with drifts of cobbles except beside water. From afar, only the cobbles can be made out.
// `height` is about 0, for heightBlend.
Surface screeSurface(TerrainSample land, GroundDetail detail, out float height) {
    const vec2 cobblesByRange = vec2(15.0, 60.0);  // Metres.
    const float stoneBumpiness = 1.7;
    Noise middle = detail.noise.scale30m;
    float inDrift = smoothStep(-0.25, 0.15, middle.value) * step(land.freshWaterNearness, 0.6);
    // Cobbles are larger, so their height is scaled up before it is compared with the pebbles'.
    bool cobbleOnTop = detail.cobbles.height * inDrift * 2.2 > detail.pebbles.height + 0.35;
    float cobbled = cobbleOnTop ? 1.0 : ramp(cobblesByRange, detail.eyeDistance);
    StoneTexel top = StoneTexel(mix(detail.pebbles.height, detail.cobbles.height, cobbled),
                                mix(detail.pebbles.tilt, detail.cobbles.tilt, cobbled),
                                mix(detail.pebbles.randomShade, detail.cobbles.randomShade, cobbled));
    height = top.height - meanStoneHeight;
    vec3 albedo = screeColour(land) * (0.7 + 0.6 * top.randomShade + middle.value * 0.4 + detail.fineNoise.value * 0.4 +
                                       detail.fineNoise.slope.x * 0.7);
    float open = smoothStep(-0.2, 0.3, top.height);  // The gaps between stones are dark.
    return Surface(albedo, vec3FromXz(top.tilt) * stoneBumpiness + bumpOfSlope(middle.slope * 0.6),
                   /*skyVisibility=*/open,
                   /*keyVisibility=*/0.3 + 0.7 * open);
}

// The height of a field of transverse dunes, from 0 to 1: long backs, sinuous crests, and short, steep slip faces.
// `point` is in metres, for dunes 75 m apart. The pattern repeats after 4,096 m. `drift` shifts it by so many dunes.
float duneHeight(vec2 point, float drift) {
    const float crest = 0.74;  // The share of the way from one trough to the next.
    vec2 tiles = point / 4096.0;
    float sway = smoothWave(dot(tiles, vec2(9.0, 29.0)) + 0.35 * smoothWave(dot(tiles, vec2(19.0, -4.0))));
    float phase =
        fract(dot(tiles, vec2(51.0, -19.0)) + 0.26 * sway + 0.6 * smoothWave(dot(tiles, vec2(-3.0, 11.0))) + drift);
    float profile = min(phase * phase * (1.7 - 0.7 * phase / crest) / (crest * crest), (1.0 - phase) / (1.0 - crest));
    // A crest rises and sinks along its length, which parts the ridges into crescents.
    return profile * (0.62 + 0.38 * smoothWave(dot(tiles, vec2(31.0, 17.0)) + 0.2 * sway));
}

struct WindForm {
    float height;  // From 0 to 1.
    vec2 slope;
};

// Dunes, or drifts or ripples of the same shape, which are `shrinking` times smaller. That must be a power of two. They
// fade out as they grow too small for the pixels.
WindForm windFormAt(vec2 point, float shrinking, float drift, float pixelMetres) {
    const float tallest = 8.0;  // Metres, before shrinking, as are the next two.
    const float leastStride = 1.2;
    const vec2 shownByStride = vec2(30.0, 8.0);
    vec2 scaled = mod(point, 4096.0 / shrinking) * shrinking;
    float stride = max(pixelMetres * shrinking, leastStride);
    float height = duneHeight(scaled, drift);
    vec2 beside = vec2(duneHeight(scaled + vec2(stride, 0.0), drift), duneHeight(scaled + vec2(0.0, stride), drift));
    float shown = ramp(shownByStride, stride);
    return WindForm(mix(0.3, height, shown), (beside - height) * (shown * tallest / stride));
}

// Snow that the wind has heaped into drifts, and in patches carved into small, sharp ridges, called sastrugi. Steep
// snow is fluted down the fall line. Its hollows are bluer. `prints` are the character's footprints, whose `depth` is 1
// within a print and 0 outside.
Surface snowSurface(vec3 position, TerrainSample land, GroundDetail detail, Footprints prints) {
    const vec2 driftsBySteepness = vec2(0.3, 0.08);
    const vec3 crestTint = vec3(1.04, 1.08, 1.13);
    const vec3 hollowTint = vec3(0.7, 0.86, 1.14);
    MultiScaleNoise noise = detail.noise;
    vec2 point = position.xz + originMod65536;
    WindForm drifts =
        windFormAt(point, 4.0, 1.5 * noise.scale500m.value + 0.3 * noise.scale30m.value, detail.pixelMetres);
    WindForm sastrugi = windFormAt(position.xz + originMod1024, 64.0, 0.5 * noise.scale2m.value, detail.pixelMetres);
    float drifted = ramp(driftsBySteepness, 1.0 - land.normal.y) * smoothStep(-0.35, 0.1, noise.scale500m.slope.y);
    float windswept = smoothStep(-0.15, 0.15, noise.scale30m.value + noise.scale2m.value * 0.8) *
                      smoothStep(40.0, 10.0, detail.eyeDistance);
    vec2 slope = drifts.slope * 0.45 * drifted + sastrugi.slope * 0.55 * windswept + noise.scale500m.slope * 0.55 +
                 noise.scale30m.slope * 0.22 + noise.scale2m.slope * 0.3 + detail.fineNoise.slope * 0.25 + prints.slope;
    // 0 on a crest and 1 in a hollow. Footprints, flutes and the land's own creases all count as hollows.
    float hollow = saturate(0.2 + 0.35 * (0.3 - drifts.height) * drifted + 0.5 * (0.3 - sastrugi.height) * windswept +
                            prints.depth * 0.8 + 0.6 * land.concavity + 1.3 * fallLineStreaks(land, position));
    // Bare ice shows only in broad patches, where the snow on it is thin.
    land.glacierMask *= smoothStep(-0.05, 0.2, noise.scale500m.value + 0.5 - land.coldness);
    return Surface(snowOrIceColour(land, noise) * mix(crestTint, hollowTint, hollow), bumpOfSlope(slope),
                   /*skyVisibility=*/1.1, /*keyVisibility=*/1.0 - 0.45 * hollow);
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
    vec3 point = position + vec3FromXz(originMod65536);
    StoneTexel crowns = stonesIn(projected(point, detail.steps, worldEast / 256.0, worldSouth / 256.0, vec2(0.0)));
    // These axes are turned, so that the two patterns do not line up.
    StoneTexel stands = stonesIn(
        projected(point, detail.steps, vec3(2.0, 0.0, 1.0) / 2048.0, vec3(-1.0, 0.0, 2.0) / 2048.0, vec2(0.0)));
    // 1 on top of a crown, and 0 in a gap.
    float onTop = saturate(0.25 + crowns.height * 1.3 + (stands.height - meanStoneHeight) * 0.9);
    vec3 albedo =
        seasonalCanopy(land, detail.noise, position.y, stands.randomShade) * (0.75 + 0.5 * crowns.randomShade);
    // Greatest when the light is right behind the eye.
    float hotspot = smoothStep(0.2, 1.0, dot(toEye, toKeyLight));
    return Surface(albedo, vec3FromXz(crowns.tilt + stands.tilt) * crownBumpiness, /*skyVisibility=*/0.45 + 0.6 * onTop,
                   /*keyVisibility=*/mix(onTop, 1.0, hotspotStrength * hotspot));
}
