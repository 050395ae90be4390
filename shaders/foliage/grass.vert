// Makes one blade of grass, or one flower, from the vertex's index alone. An instance is a square patch of blades. The
// patches, the clumps and the thinning by rank follow Eric Wohllaib, "Procedural Grass in Ghost of Tsushima" (2021).
// A bare factor on a noise or a random number is its amplitude.
// The key light is the sun or the moon, whichever is up.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// A chunk is a square of land at one level of detail.
// A blade's rank is its place in its patch's order, from 0 to 1. The avatar is the player's character.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and its `cellDistance` runs from 0 to 1.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/wind.glsl"
#include "terrain/chunk_heights.glsl"
#include "terrain/ground_light.glsl"

uniform samplerBuffer chunkVertices;
uniform vec2 patchCorners[maxGrassPatches];  // From the chunk's corner. Grass grows on chunks whose cells are 1 m wide.
uniform int segmentCount;                    // A blade has a pair of vertices for each, and one more at its tip.

out vec3 position;
out vec3 directColour;    // What the key light adds, outside near shadows.
out vec3 ambientAndHaze;  // The rest of the colour.
out vec2 onFlowerHead;    // Across a flower's head, whose radius is 1. It is 0 on a blade.
out float headMask;       // Above 0 on a flower's head, and below 0 on its stem and on a blade.

// Which vertex of its blade this is.
struct BladeVertex {
    int row;     // From 0 at the root to `segmentCount` at the tip.
    float side;  // -1 or 1.
};

// Where a blade stands, and the ground there.
struct BladeRoot {
    ivec2 patchSeed;
    vec2 cell;  // From the chunk's corner.
    vec3 root;
    float waterLevel;
    float eyeDistance;  // Metres.
    TerrainSample land;
    MultiScaleNoise noise;
};

// The random numbers of one blade, each from 0 to 1.
struct BladeRandom {
    vec2 jitter;
    float survival;  // Blades with a high one grow only on the lushest ground.
    float heading;
    float height;
    float droop;  // It also makes the blade paler.
    float width;  // It is also the phase of its sway.
    float flower;
};

// How a blade has grown.
struct Growth {
    float density;   // The share of the blades that are drawn at this distance.
    float lushness;  // 1 on full turf, and 0 where none grows.
    float size;      // From 1 down to 0, as it is thinned out.
    float crop;      // 1 in a field.
};

// A clump of dry grass on bare sand.
struct Tussock {
    float present;  // 1 if the blade belongs to one, and else 0.
    float height;   // A random number from 0 to 1.
    vec2 splay;     // How far out from its middle the blade leans.
};

// Draws the numbers that place and cull a blade. addShapeRandom fills in the rest.
BladeRandom bladeRandomOf(ivec2 patchSeed, int blade) {
    vec4 first = hashToRandom01(ivec3(patchSeed, blade));
    return BladeRandom(first.xy, first.z, first.w, 0.0, 0.0, 0.0, 0.0);
}

// These are drawn only for blades that are not culled.
void addShapeRandom(inout BladeRandom random, ivec2 patchSeed, int blade) {
    // Patch seeds are below 1024, so the offset gives numbers that no patch has used.
    vec4 second = hashToRandom01(ivec3(patchSeed + 1024, blade));
    random = BladeRandom(random.jitter, random.survival, random.heading, second.x, second.y, second.z, second.w);
}

// `cell` is in metres from the chunk's corner, and `ground` is the height there.
vec3 rootAt(vec2 cell, float ground) { return vec3(chunk.corner.x + cell.x, ground, chunk.corner.y + cell.y); }

// Blades follow the R2 sequence, with a little jitter, so however few of them are drawn, they are evenly spread.
BladeRoot rootBlade(vec2 patchCorner, ivec2 patchSeed, int blade, vec2 jitter) {
    // The jitter shrinks with the spacing of the blades so far, which is 1 over the root of their number.
    vec2 inPatch = float(blade) * r2SequenceStep + (jitter - 0.5) * 0.8 * inversesqrt(float(blade) + 1.0);
    // Each patch shifts the sequence by its own amount.
    vec2 cell = patchCorner + fract(inPatch + hashToRandom01(ivec3(patchSeed, /*salt=*/-1)).xy) * grassPatchMetres;
    ChunkVertex heights = interpolateChunkVertex(chunkVertices, cell, int(chunk.cells));
    vec3 root = rootAt(cell, heights.ground);
    return BladeRoot(patchSeed, cell, root, heights.water, distance(root, eyePosition), terrainSampleAt(root.xz),
                     unfilteredNoiseAt(root.xz));
}

// Grass grows on dry turf, and more thinly among fallen leaves, heath and bracken.
// Returns 0 to 1. `cover` and `land` hold shares from 0 to 1, and step() is 0 where the root is under water.
float lushnessOf(BladeRoot at, MaterialCoverage cover) {
    const float litterThinning = 0.55;
    const float shrubThinning = 0.15;
    return turfShare(cover) * step(at.waterLevel, at.root.y) * (1.0 - litterThinning * cover.leafLitter) *
           (1.0 - shrubThinning * (at.land.heathCoverage + at.land.brackenCoverage));
}

// Some squares of bare, dry sand have a tussock. In one of those, this moves the blade's root into it.
// Only blades of low `rank` are gathered. For the others, and in other squares, the result's `present` is 0.
Tussock gatherIntoTussock(inout BladeRoot at, vec2 patchCorner, MaterialCoverage cover, float rank, vec2 jitter) {
    const float squareSize = 2.0;  // Metres, as are the next three.
    const float tussockWidth = 0.3;
    const float leastAboveWater = 0.4;
    const float leastAboveSea = 1.2;
    const float highestRank = 0.4;
    vec2 squareCorner = floor(at.cell / squareSize) * squareSize;
    // For the square: xy places the tussock, z decides whether there is one, and w is its height.
    vec4 random = hashToRandom01(ivec3(at.patchSeed + ivec2(squareCorner - patchCorner), /*salt=*/-2));
    float chance = 0.1 + 0.12 * at.land.desertWeight;
    bool bareSand =
        cover.sand >= 0.6 && max(cover.rock, max(cover.scree, cover.snow)) <= 0.1 && at.land.roadMask <= 0.05;
    bool dry = at.root.y >= max(at.waterLevel + leastAboveWater, seaLevel + leastAboveSea);
    if (!(bareSand && dry && random.z <= chance && rank <= highestRank)) return Tussock(0.0, 0.0, vec2(0.0));
    vec2 splay = jitter - 0.5;
    at.cell = squareCorner + tussockWidth + (squareSize - 2.0 * tussockWidth) * random.xy + splay * tussockWidth;
    at.root = rootAt(at.cell, interpolateChunkVertex(chunkVertices, at.cell, int(chunk.cells)).ground);
    return Tussock(1.0, random.w, splay);
}

// A blade shrinks away as the density falls to its rank, at the end of the grass's reach, and on poor ground.
Growth growthOf(BladeRoot at, MaterialCoverage cover, Tussock tussock, float rank, float survival) {
    const vec2 sizeByRange = vec2(0.5, 2.2);  // Metres. Right before the lens, one blade would fill the picture.
    const vec2 cropByField = vec2(0.3, 0.7);
    const float rankFadeStart = 0.7;
    const float distanceFadeStart = 0.6;
    const float mostLushnessNeeded = 0.7;
    Growth growth;
    growth.density = 1.0 / (1.0 + square(at.eyeDistance / grassHalvingDistance));
    growth.lushness = lushnessOf(at, cover) * (1.0 - tussock.present);
    growth.size = smoothStep(growth.density, growth.density * rankFadeStart, rank) *
                  smoothStep(grassDrawDistance, grassDrawDistance * distanceFadeStart, at.eyeDistance) *
                  smoothStep(0.0, 0.3, max(growth.lushness, tussock.present) - survival * mostLushnessNeeded) *
                  ramp(sizeByRange, at.eyeDistance);
    // `signedCropMask` is toward 1 in grain, toward -1 in row crops, and 0 outside fields.
    growth.crop = ramp(cropByField, abs(at.land.signedCropMask));
    return growth;
}

// The metres that a blade may stand without rising into the camera's view of the character's body.
float headroomAt(vec3 root) {
    const float bodyHeight = 0.5;  // Metres, as are the next two.
    const float corridorHalfWidth = 0.7;
    const float leastHeadroom = 0.04;
    const float sideSlope = 0.6;
    vec3 sight = avatarFeet + vec3(0.0, bodyHeight, 0.0) - eyePosition;
    // The share of the way from the eye to the body, on the map, at which the sight line passes nearest.
    float along = saturate(dot(root.xz - eyePosition.xz, sight.xz) / (dot(sight.xz, sight.xz) + 1e-4));
    vec3 nearest = eyePosition + sight * along;
    float aside = max(distance(root.xz, nearest.xz) - corridorHalfWidth, 0.0);
    // Without a character there is no limit.
    return hasAvatar ? max(nearest.y - root.y, leastHeadroom) + aside * sideSlope : 1e3;
}

// The typical height of the grass here, in metres. It is shorter in the cold, beside roads, on mown pasture, in winter,
// and wherever it would block the view.
float typicalGrassHeight(BladeRoot at, Growth growth, Tussock tussock) {
    const float shortest = 0.27;  // Metres, as are the next four.
    const float addedByPatches = 0.24;
    const float addedByClumps = 0.2;
    const float grainHeight = 0.85;
    const float rowCropHeight = 0.55;
    const float tallestBlade = 1.3;  // As a factor on this height.
    const float mostPerMetreOfRange = 0.17;
    const float coldShortening = 0.5;
    const float roadsideShortening = 0.6;
    const float mowingShortening = 0.5;
    const float winterShortening = 0.4;
    float patches = smoothStep(-0.2, 0.25, at.noise.scale30m.value + at.noise.scale2m.value * 0.5);
    float clumps = square(1.0 - at.noise.scale2m.cellDistance);
    // `coldness` is 0.5 at the snow line.
    float height = (shortest + addedByPatches * patches + addedByClumps * clumps) *
                   (1.0 - coldShortening * smoothStep(0.1, 0.4, at.land.coldness)) *
                   (0.6 + 0.4 * growth.lushness + 0.5 * tussock.height);
    // `signedCropMask` is positive in grain, and negative in row crops.
    height = mix(height, at.land.signedCropMask > 0.0 ? grainHeight : rowCropHeight, growth.crop);
    // `roadMask` is 0.5 at a road's edge, and `signedPastureMask` is positive where it is mown.
    height *= 1.0 - roadsideShortening * smoothStep(0.0, 0.45, at.land.roadMask);
    height *= (1.0 - mowingShortening * max(at.land.signedPastureMask, 0.0)) * (1.0 - winterShortening * winterWeight);
    return min(height, min(headroomAt(at.root) / tallestBlade, mostPerMetreOfRange * at.eyeDistance));
}

// How far the tip leans sideways for each unit of height: by its own droop, with its clump, with the wind, and away
// from the character.
// `facing` is the level unit direction in which the blade droops.
vec3 bendOf(BladeRoot at, Growth growth, Tussock tussock, BladeRandom random, vec3 facing, float gust) {
    const float swayHertz = 1.3;
    const float cropStiffness = 0.55;
    const float trampleStrength = 2.4;
    const vec2 trampledByDistance = vec2(1.05, 0.25);  // Metres.
    const float gustLean = 0.6;
    const float clumpLean = 1.2;
    const float tussockLean = 2.5;
    // `gust` runs from 0 to 1. The blade's random width serves as its phase.
    float sway = gust * gustLean + (0.04 + 0.1 * gust) * sineOfTime(swayHertz, random.width);
    // The noise's slope is much the same for neighbours, so they lean together as a clump.
    vec3 bend = facing * (0.15 + 0.6 * random.droop) + vec3FromXz(at.noise.scale2m.slope) * clumpLean +
                vec3FromXz(tussock.splay) * tussockLean + windDirection * relativeWindSpeed * sway;
    bend *= 1.0 - cropStiffness * growth.crop;
    vec3 fromAvatar = at.root - avatarFeet;
    // The 1e-4 keeps normalize() from dividing by 0 right under the character.
    return bend + float(hasAvatar) * normalize(vec3FromXz(fromAvatar.xz) + 1e-4) * trampleStrength *
                      ramp(trampledByDistance, length(fromAvatar));
}

// From 0 at the root to 1 at the tip. The rows are closer together toward the tip, where the blade curves most.
float alongBlade(BladeVertex vertex) {
    return vertex.row == segmentCount ? 1.0 : 1.0 - pow(1.0 - float(vertex.row) / float(segmentCount), 1.25);
}

// The vertex's offset from the root. The blade follows a parabola, scaled so that bending hardly lengthens it, and is
// turned mostly toward the eye.
// `grassHeight` is in metres, and `bend` is from bendOf.
vec3 bladeOffset(BladeVertex vertex, Growth growth, BladeRandom random, float grassHeight, vec3 facing, vec3 bend) {
    const float halfWidthPerSpacing = 0.135;
    const float wideningExponent = -0.42;
    const float facingWeight = 0.7;
    float t = alongBlade(vertex);
    float height = grassHeight * (0.55 + 0.75 * random.height) * sqrt(growth.size);
    // Where there are fewer blades they are wider, so that the turf keeps its cover.
    // An exponent of -0.5 would widen them just as their spacing grows.
    float halfWidth = halfWidthPerSpacing * inversesqrt(bladesPerSquareMetre) * pow(growth.density, wideningExponent) *
                      growth.size * (0.7 + 0.6 * random.width);
    vec3 across = normalize(viewRight + cross(facing, vec3(0.0, facingWeight, 0.0)));
    return (vec3(0.0, t, 0.0) + bend * t * t) * height * inversesqrt(1.0 + dot(bend, bend) * t * t) +
           across * vertex.side * halfWidth * (1.0 - t * t);
}

// `nearness` is 1 where blades differ and darken toward their roots, and 0 where they take the ground's own colour.
// Returns the turf's colour, or straw in a tussock, varied for each blade. `along` is 0 at the root and 1 at the tip.
vec3 bladeAlbedo(BladeRoot at, Tussock tussock, BladeRandom random, float along, float nearness, float gust) {
    const vec3 dryTussock = vec3(0.5, 0.4, 0.17);
    const vec3 darkBladeTint = vec3(0.75, 0.9, 0.85);
    const vec3 paleBladeTint = vec3(1.4, 1.2, 0.95);
    const float wetDarkening = 0.2;
    vec3 albedo = mix(seasonalTurf(at.land, at.noise, at.eyeDistance), dryTussock, tussock.present) *
                  (1.0 - wetDarkening * rainWetness);
    vec3 ownTint = mix(darkBladeTint, paleBladeTint, square(random.droop)) * (0.55 + 0.95 * along);
    return albedo * mix(vec3(1.0), ownTint, nearness) * gustBrightnessFactor(gust);
}

// The chance that a blade is a flower. They crowd in patches of open meadow, most of all in spring.
float flowerChance(BladeRoot at, Growth growth) {
    const float chanceAnywhere = 0.003;
    const float chanceInMeadow = 0.085;
    // Sparser grass has a greater share of flowers.
    const float densityCorrection = 150.0 / (bladesPerSquareMetre + 60.0);
    MultiScaleNoise noise = at.noise;
    // The noises are mixed only to get a pattern of patches that no other feature has.
    float patches =
        smoothStep(0.0, 0.25, noise.scale30m.slope.x * 0.6 - noise.scale30m.value + noise.scale2m.value * 0.35);
    float meadow = patches * (1.0 - at.land.forestDensity) * growth.lushness * (1.0 - growth.crop);
    // The seasons are weights from 0 to 1, so this is 2 in spring, 1 in summer, 0.2 in autumn and 0 in winter.
    float season = 1.0 + springWeight - 0.8 * autumnWeight - winterWeight;
    return (chanceAnywhere * growth.lushness + chanceInMeadow * meadow) * densityCorrection * season;
}

// A patch of meadow mostly has one kind of flower, with a quarter of strays.
vec3 petalColour(MultiScaleNoise noise, BladeRandom random) {
    const vec3 white = vec3(0.8, 0.8, 0.72);
    const vec3 yellow = vec3(0.85, 0.6, 0.03);
    const vec3 violet = vec3(0.3, 0.22, 0.72);
    const vec3 red = vec3(0.75, 0.07, 0.03);
    // The blade's droop and height serve as spare random numbers: whether it strays, and to which kind.
    float stray = step(0.75, random.droop) * random.height;
    float kind = fract(noise.scale500m.value * 3.0 + noise.scale30m.cellDistance * 0.25 + stray + 0.3);
    // `kind` runs from 0 to 1, and each colour has a stretch of it.
    return kind < 0.42 ? white : kind < 0.62 ? yellow : kind < 0.86 ? violet : red;
}

// A corner of a flower's head, which is a triangle, a diamond, or with four segments a rounder shape on a stem.
vec2 flowerHeadCorner(BladeVertex vertex) {
    // The top corner. The others come in pairs, one on each side.
    if (vertex.row == segmentCount) return vec2(0.0, 1.0);
    if (segmentCount == 1) return vec2(vertex.side, -0.7);
    if (segmentCount == 2) return vertex.row == 0 ? vec2(0.0, -1.1) : vec2(vertex.side * 1.1, 0.0);
    // Rows 0 and 1 are narrow, to meet the stem. Rows 2 and 3 lie half a radius below and above the middle.
    return vertex.row < 2 ? vec2(vertex.side * 0.1, -1.0) : vec2(vertex.side * 0.9, float(vertex.row) - 2.5);
}

// Makes this vertex one of a flower, whose head faces the eye from just above the grass.
// `grassHeight` is in metres. It writes `position`, `onFlowerHead` and `headMask`.
void shapeFlower(BladeVertex vertex, BladeRoot at, Growth growth, BladeRandom random, float grassHeight, vec3 bend,
                 inout vec3 albedo) {
    const float headRadius = 0.024;  // Metres.
    const float stemHalfWidth = 0.003;
    const float stemFootMask = -30.0;  // So far below 0 that the interpolated mask crosses 0 right under the head.
    const float growthExponent = -0.22;
    const float metresAboveGrass = 0.06;
    const float stemBendShare = 0.45;
    const float headAspect = 0.8;
    onFlowerHead = flowerHeadCorner(vertex);
    // Only a blade of four segments has vertices to spare for a stem. Its lowest pair stays on the ground.
    if (segmentCount == 4 && vertex.row == 0) {
        position = at.root + viewRight * vertex.side * stemHalfWidth;
        headMask = stemFootMask;
        return;
    }
    // Heads grow where blades are thinned out, though less than the blades widen.
    float radius = headRadius * pow(growth.density, growthExponent) * growth.size * (0.8 + 0.5 * random.width);
    float stemLength = (grassHeight * (0.85 + 0.4 * random.height) + metresAboveGrass) * sqrt(growth.size);
    vec3 head = at.root + normalize(worldUp + bend * stemBendShare) * stemLength;
    position = head + (viewRight * onFlowerHead.x + viewUp * onFlowerHead.y * headAspect) * radius;
    headMask = 1.0;
    albedo = petalColour(at.noise, random);
}

// Lights the blade as the ground at its root is lit, so that the two match where the grass ends.
// It writes `directColour` and `ambientAndHaze`.
void lightBlade(BladeRoot at, vec3 albedo, vec3 normal) {
    // The shares of each light that the terrain and the clouds leave. Hollows and forests then dim them further.
    LightVisibility visibility = terrainAndCloudVisibility(at.root);
    visibility.sky *= localSkyVisibility(at.land);
    IncidentLight lights = incidentLightFrom(visibility);
    lights.key *= forestLightFactor(at.land, at.root);
    lights.sky += lampLight(at.root, at.land.normal);
    AerialPerspective haze = aerialPerspectiveAt(at.root);
    albedo = applyDebugTint(albedo) * haze.transmittance;
    vec3 direct = albedo * lights.key * turfDiffuse(normal, (eyePosition - at.root) / at.eyeDistance, toKeyLight);
#if QUALITY == LOW
    // Low quality has no shadow maps for near things, so the character's shadow is worked out here.
    direct *= avatarShadowVisibility(projectOntoAvatarShadow(position));
#endif
    // The share of the key light that leaks into shadows goes with the ambient part, which no shadow darkens.
    ambientAndHaze = albedo * hemisphereAmbient(normal, lights) + haze.inscatter + direct * lightLeftInShadow(at.land);
    directColour = direct * (1.0 - lightLeftInShadow(at.land));
}

void main() {
    const vec4 outsideView = vec4(2.0, 2.0, 2.0, 1.0);
    int blade = gl_VertexID / (2 * segmentCount + 1);
    int corner = gl_VertexID % (2 * segmentCount + 1);
    BladeVertex vertex = BladeVertex(corner >> 1, float(corner & 1) * 2.0 - 1.0);
    // From 0 to 1. High ranks are thinned first.
    float rank = (float(blade) + 0.5) / (bladesPerSquareMetre * grassPatchMetres * grassPatchMetres);
    vec2 patchCorner = patchCorners[gl_InstanceID];
    // The patch's corner in whole metres of the world, modulo 1,024, which stays the same when the origin moves.
    ivec2 patchSeed = ivec2(chunk.corner + patchCorner + originMod1024) & 1023;
    BladeRandom random = bladeRandomOf(patchSeed, blade);
    BladeRoot at = rootBlade(patchCorner, patchSeed, blade, random.jitter);
    MaterialCoverage cover = materialCoverageAt(at.land, at.noise, at.root, /*waterDepth=*/at.waterLevel - at.root.y);
    Tussock tussock = gatherIntoTussock(at, patchCorner, cover, rank, random.jitter);
    Growth growth = growthOf(at, cover, tussock, rank, random.survival);
    if (growth.size <= 0.0) {
        // Every vertex of a culled blade goes to one point off the screen, so nothing is drawn.
        gl_Position = outsideView;
        return;
    }

    addShapeRandom(random, patchSeed, blade);
    float grassHeight = typicalGrassHeight(at, growth, tussock);
    float gust = gustStrengthAt(at.root.xz);
    float nearness = smoothStep(grassDrawDistance * 0.8, grassDrawDistance * 0.1, at.eyeDistance);
    vec3 facing = vec3FromXz(directionFromAngle(random.heading * 2.0 * pi));
    vec3 bend = bendOf(at, growth, tussock, random, facing, gust);
    vec3 albedo = bladeAlbedo(at, tussock, random, alongBlade(vertex), nearness, gust);
    if (random.flower < flowerChance(at, growth)) {
        shapeFlower(vertex, at, growth, random, grassHeight, bend, albedo);
    } else {
        position = at.root + bladeOffset(vertex, growth, random, grassHeight, facing, bend);
        onFlowerHead = vec2(0.0);
        headMask = -1.0;
    }
    gl_Position = clipPosition(position);
    // Near blades tilt the ground's normal their own way. Far ones are lit just as the ground is.
    lightBlade(at, albedo, normalize(at.land.normal + facing * 0.45 * nearness));
}
