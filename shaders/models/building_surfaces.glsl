// The materials of flat faces: walls, roofs and windows. For fragment shaders.
// A bare factor on a noise is its amplitude, and a bare divisor of a position is the width of a tile, in metres.
// Each apply function changes a surface whose albedo starts as the part's own colour.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/lamp_colour.glsl"
#include "lib/noise_textures.glsl"

// A point on a flat face of a part.
struct FacePoint {
    vec2 uv;          // Metres across and up the face, from the part's middle.
    vec2 point;       // The same, plus an offset that differs from part to part.
    float pixelSize;  // Metres.
    bool level;       // Whether the face is the part's top or bottom.
    Noise stain;      // Blotches some 3 m across.
    Noise grain;      // Finer ones, which are stretched along the fibres of wood and thatch.
};

struct PartSurface {
    vec3 albedo;
    vec2 tilt;  // What to add to the normal, across and up the face.
    vec3 bump;  // More to add to it, in the part's own frame.
    vec3 emission;
    float gloss;  // How strongly it mirrors the sky.
};

// A pattern of blocks in rows, such as bricks, tiles or boards.
struct BlockPattern {
    vec2 blockSize;    // Metres.
    float stagger;     // The share of a block by which each row is shifted from the last.
    float jointWidth;  // Metres on either side of a block's edge.
    float variety;     // How much the blocks differ in brightness.
};

const BlockPattern plankPattern = BlockPattern(vec2(9.0, 0.24), 0.37, 0.012, 0.35);
const BlockPattern logPattern = BlockPattern(vec2(14.0, 0.3), 0.37, 0.02, 0.3);
const BlockPattern masonryPattern = BlockPattern(vec2(0.62, 0.31), 0.5, 0.016, 0.5);
const BlockPattern tilePattern = BlockPattern(vec2(0.3, 0.36), 0.5, 0.012, 0.55);
const BlockPattern thatchPattern = BlockPattern(vec2(50.0, 0.8), 0.0, 0.001, 0.0);

// All three are about 0, and fade to 0 once the blocks are too small to see.
struct BlockSample {
    float brightness;  // The block's own, less the darkness of a joint.
    float tilt;        // The block's own, across the row.
    float upRow;       // From -0.5 at the bottom of the row to 0.5 at its top.
};

// Finds the block that a point lies on, and returns its shading. `point` and `pixelSize` are in metres.
BlockSample sampleBlockPattern(BlockPattern bond, vec2 point, float pixelSize) {
    const float jointDarkness = 0.5;
    float row = floor(point.y / bond.blockSize.y);
    // The point, in blocks. Each row is shifted by the stagger and by a random amount. The 7 and the 3 are salts.
    vec2 blocks = vec2(point.x / bond.blockSize.x + bond.stagger * row + hashToRandom01(ivec3(int(row), 7, 0)).x * 0.4,
                       point.y / bond.blockSize.y);
    vec2 inBlock = fract(blocks) - 0.5;
    // Numbers from 0 to 1 for this block: x is its brightness, and y its tilt.
    vec4 random = hashToRandom01(ivec3(ivec2(floor(blocks)), /*salt=*/3));
    vec2 toEdge = (0.5 - abs(inBlock)) * bond.blockSize;
    // A joint is blurred over a pixel, and is fainter by as much as that widens it.
    float joint = smoothStep(bond.jointWidth + pixelSize, bond.jointWidth - pixelSize * 0.5, min(toEdge.x, toEdge.y)) *
                  bond.jointWidth / (bond.jointWidth + pixelSize * 0.5);
    float shortSide = min(bond.blockSize.x, bond.blockSize.y);
    float shown = smoothStep(shortSide * 1.2, shortSide * 0.3, pixelSize);
    return BlockSample(((random.x - 0.5) * bond.variety - joint * jointDarkness) * shown,
                       (random.y - 0.5) * 0.15 * shown, inBlock.y * shown);
}

// The fine noise of a face. On thatch and planks it is stretched up the face, along the fibres.
// `point` is in metres across and up the face.
Noise sampleGrain(int material, vec2 point) {
    const vec2 thatchFrequency = vec2(0.9, 0.07);  // Tiles for each metre.
    const vec2 plankFrequency = vec2(0.6, 0.04);
    return sampleNoise(material == thatchMaterial   ? point * thatchFrequency
                       : material == planksMaterial ? point * plankFrequency
                                                    : point / 2.5);
}

// A plastered wall is grimy toward its foot.
void applyPlaster(inout PartSurface surface, FacePoint at, float halfHeight) {
    const vec3 grimeTint = vec3(0.72, 0.7, 0.62);
    const vec2 cleanByHeight = vec2(-0.3, 1.5);  // Metres.
    // The sum is the metres above the wall's foot, frayed by the stains.
    float clean = at.level ? 1.0 : ramp(cleanByHeight, at.uv.y + halfHeight + at.stain.value * 2.0);
    surface.albedo *= (1.0 + at.grain.value * 0.15) * mix(grimeTint, vec3(1.0), clean);
    surface.tilt = at.grain.slope * 0.12;
}

// The boards stand upright, so the pattern's axes are swapped.
void applyPlanks(inout PartSurface surface, FacePoint at) {
    surface.albedo *=
        1.0 + sampleBlockPattern(plankPattern, at.point.yx, at.pixelSize).brightness + at.grain.value * 0.4;
}

// The normal turns from down to up across each row, so that the logs look round.
void applyLogs(inout PartSurface surface, FacePoint at) {
    BlockSample beam = sampleBlockPattern(logPattern, at.point, at.pixelSize);
    surface.albedo *= 1.0 + beam.brightness + at.grain.value * 0.3;
    surface.tilt.y = beam.upRow * 1.7;
}

// Noise warps the joints, so that the stones look cut by hand.
void applyMasonry(inout PartSurface surface, FacePoint at) {
    BlockSample block = sampleBlockPattern(masonryPattern, at.point + at.grain.value * 0.05, at.pixelSize);
    surface.albedo *= 1.0 + block.brightness + at.grain.value * 0.45;
    surface.tilt = vec2(block.tilt, block.upRow * 0.25) + at.grain.slope * 0.4;
}

// Broken rock, with patches of lichen.
void applyRock(inout PartSurface surface, FacePoint at) {
    const vec3 lichenColour = vec3(0.3, 0.3, 0.12);
    // Its height is about 0. Hollows and cracks are darker.
    RockTexel crags = sampleRockTexture(at.point / 5.0);
    surface.albedo *= exp2(crags.height * 1.1 + crags.negativeCrackMask * 0.5 + at.grain.value);
    surface.albedo = mix(surface.albedo, lichenColour, smoothStep(0.1, 0.25, sampleNoise(at.point / 9.0).value) * 0.5);
    surface.tilt = crags.tilt * 1.3 + at.grain.slope * 0.5;
}

// Each tile is darker toward its top, where the row above overlaps it.
void applyRoofTiles(inout PartSurface surface, FacePoint at) {
    BlockSample tile = sampleBlockPattern(tilePattern, at.point, at.pixelSize);
    surface.albedo *= (1.0 + tile.brightness - tile.upRow * 0.55) * (1.0 + at.stain.slope.x * 0.5);
    surface.tilt.x = tile.tilt * 2.0;
}

// Straw, in ragged layers that are each darker toward the top.
void applyThatch(inout PartSurface surface, FacePoint at) {
    BlockSample layer = sampleBlockPattern(thatchPattern, at.point + at.grain.value * 0.3, at.pixelSize);
    surface.albedo *= 1.0 + at.grain.value * 1.3 + at.stain.slope.x * 0.4 - layer.upRow * 0.3;
    surface.tilt.x = at.grain.slope.x;
}

// Returns 1 on glass and 0 on the frame. A window has a cross of glazing bars, and glass only on its two broad faces.
// `halfSize` is half the part's width and height in metres, and `faceNormal` is in the part's own frame.
float glassMask(bool isWindow, FacePoint at, vec2 halfSize, vec3 faceNormal) {
    const float frameInset = 0.04;    // Metres.
    const float barHalfWidth = 0.02;  // Metres.
    const float transomHeight = 0.2;  // As a share of the half height.
    const float meanGlass = 0.75;     // From afar the bars blur into this.
    const vec2 blurredByPixelSize = vec2(0.03, 0.15);
    // The metres to the nearest edge or bar, each way. A lantern has only its edges.
    vec2 toBar = isWindow ? min(halfSize - frameInset - abs(at.uv), abs(at.uv - vec2(0.0, halfSize.y * transomHeight)))
                          : halfSize - abs(at.uv);
    float sharp = smoothStep(barHalfWidth - at.pixelSize, barHalfWidth + at.pixelSize, min(toBar.x, toBar.y));
    bool glazed = !at.level && (!isWindow || abs(faceNormal.z) >= 0.5);
    return glazed ? mix(sharp, meanGlass, ramp(blurredByPixelSize, at.pixelSize)) : 0.0;
}

// Windows light up one by one as night falls, each with its own brightness, and some never do.
// Returns 0 for a dark window, and about 1 for a lit one. `random` is the window's own, from 0 to 1.
float windowBrightness(float random) {
    float lightingTime = random * 1.4;  // The value of `nightWeight`, which goes up to 1, at which it is fully lit.
    // The 31 draws a second random number, so that brightness does not follow the order of lighting.
    return smoothStep(lightingTime - 0.1, lightingTime, nightWeight) * (0.55 + 0.6 * fract(random * 31.0));
}

// A window or a lantern: dark, glossy glass in a frame, which glows at night, most brightly at the bottom.
void applyGlazing(inout PartSurface surface, bool isWindow, FacePoint at, vec2 halfSize, vec3 faceNormal,
                  float random) {
    const vec3 glassColour = vec3(0.008, 0.012, 0.018);
    const float lanternBrightness = 2.2;
    const float glowGain = 1.7;
    float glass = glassMask(isWindow, at, halfSize, faceNormal);
    float brightness = isWindow ? windowBrightness(random) : nightWeight * lanternBrightness;
    surface.albedo = mix(surface.albedo, glassColour, glass);
    surface.gloss = glass;
    // The step keeps the earliest windows, which are partly lit when `nightWeight` is 0, from glowing by day.
    surface.emission =
        lampColour * glowGain * glass * brightness * step(1e-3, nightWeight) * (1.0 - 0.35 * at.uv.y / halfSize.y);
}
