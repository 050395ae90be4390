// Reads the three baked textures that all surface detail is made from: noise, broken rock and loose stones.
// Coordinates are in tiles. A tile's width in metres must divide the wrap of the origin that it is used with.
// A tile is one repeat of a texture. The origin is where positions are measured from, and wraps at 1,024 m or 65,536 m.
#include "lib/maths.glsl"
#include "lib/noise_maps.glsl"
#include "lib/noise_sample.glsl"

// The texture stores the signed channels with their 0 at 0.5.
Noise decodeNoise(vec4 texel) { return Noise(texel.r - 0.5, texel.gb - 0.5, texel.a); }

// Reads a given mipmap level, so it works in vertex shaders and inside branches.
Noise sampleNoiseLod(vec2 tiles, float mipLevel) { return decodeNoise(textureLod(noiseMap, tiles, mipLevel)); }

Noise mixNoise(Noise a, Noise b, float share) {
    return Noise(mix(a.value, b.value, share), mix(a.slope, b.slope, share),
                 mix(a.cellDistance, b.cellDistance, share));
}

// Turns a pattern by 27 degrees and shrinks it by 2.24, so that it does not line up with others. The matrix has whole
// numbers, so the pattern still joins up where the origin wraps.
vec2 rotateAndShrinkUv(vec2 tiles) { return vec2(2.0 * tiles.x + tiles.y, 2.0 * tiles.y - tiles.x); }

// Projects a point onto the map at a slant, so that one look-up gives a pattern to upright faces as well as level ones.
vec2 obliqueProjection(vec3 point) { return point.xz + point.y * vec2(0.7, -0.6); }

#ifdef FRAGMENT
// Broken rock.
struct RockTexel {
    float height;             // About 0.
    vec2 tilt;                // What to add to the normal, along the texture's two axes.
    float negativeCrackMask;  // -1 in a crack, and 0 elsewhere.
};

// Loose stones.
struct StoneTexel {
    float height;  // 0 between the stones.
    vec2 tilt;
    float randomShade;  // A random number from 0 to 1 for each stone.
};

Noise sampleNoise(vec2 tiles) { return decodeNoise(texture(noiseMap, tiles, detailMipBias)); }

RockTexel decodeRock(vec4 texel) { return RockTexel(texel.r - 0.5, texel.gb - 0.5, texel.a - 1.0); }
RockTexel sampleRockTexture(vec2 tiles) { return decodeRock(texture(rockMap, tiles, detailMipBias)); }

StoneTexel decodeStones(vec4 texel) { return StoneTexel(texel.r, texel.gb - 0.5, texel.a); }
StoneTexel sampleStoneTexture(vec2 tiles) { return decodeStones(texture(stoneMap, tiles, detailMipBias)); }

// The look-ups above take derivatives, which are undefined in a branch that differs from pixel to pixel. Those below
// are for such branches, and use steps that were found before it.
struct PixelSteps {
    vec3 across;  // Metres from this pixel's point to the next one's.
    vec3 up;
};

PixelSteps pixelStepsOf(vec3 position) {
    return PixelSteps(dFdx(position) * exp2(detailMipBias), dFdy(position) * exp2(detailMipBias));
}

// A place in a texture, and the steps to the next pixels' places.
struct Tiles {
    vec2 at;
    vec2 across;
    vec2 up;
};

// Projects a point into a texture. `u` and `v` are its two axes, in tiles for each metre.
Tiles projected(vec3 point, PixelSteps steps, vec3 u, vec3 v, vec2 offset) {
    return Tiles(vec2(dot(point, u), dot(point, v)) + offset, vec2(dot(steps.across, u), dot(steps.across, v)),
                 vec2(dot(steps.up, u), dot(steps.up, v)));
}

Noise noiseIn(Tiles tiles) { return decodeNoise(textureGrad(noiseMap, tiles.at, tiles.across, tiles.up)); }
RockTexel rockIn(Tiles tiles) { return decodeRock(textureGrad(rockMap, tiles.at, tiles.across, tiles.up)); }
StoneTexel stonesIn(Tiles tiles) { return decodeStones(textureGrad(stoneMap, tiles.at, tiles.across, tiles.up)); }

// Broken rock on a surface in space.
struct RockRelief {
    // These are as in RockTexel: the height is about 0, and the crack is -1 in a crack and 0 elsewhere.
    float height;
    vec3 bump;  // What to add to the normal.
    float negativeCrackMask;
};

// Triplanar mapping offsets its projections by these shares of a tile, so that they do not mirror each other.
const float triplanarTopOffset = 0.3;
const float triplanarSouthOffset = 0.6;

// Blends tilts that were read from the projections along x, y and z into one vector to add to the normal.
vec3 triplanarBump(vec2 east, vec2 top, vec2 south, vec3 weights) {
    // Each tilt goes onto the two axes that its projection was read along: z and y, x and z, and x and y.
    return vec3(0.0, east.yx) * weights.x + vec3FromXz(top) * weights.y + vec3(south, 0.0) * weights.z;
}

// Maps the broken rock onto any shape by projecting it along all three axes. `tiles` is the point, in tiles.
RockRelief triplanarRockRelief(vec3 tiles, vec3 weights) {
    RockTexel east = sampleRockTexture(tiles.zy);
    RockTexel top = sampleRockTexture(tiles.xz + triplanarTopOffset);
    RockTexel south = sampleRockTexture(tiles.xy + triplanarSouthOffset);
    return RockRelief(dot(vec3(east.height, top.height, south.height), weights),
                      triplanarBump(east.tilt, top.tilt, south.tilt, weights),
                      dot(vec3(east.negativeCrackMask, top.negativeCrackMask, south.negativeCrackMask), weights));
}
#endif
