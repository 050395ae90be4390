// Bakes a tiling texture of loose stones of mixed sizes, which lie on one another. `sampleStoneTexture` in
// lib/noise_textures.glsl reads it.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

struct StoneSurface {
    float height;
    vec2 tilt;          // What to add to the normal.
    float randomShade;  // A random number from 0 to 1 for each stone.
};

// A stone is a tilted flat top, cut by five sloping sides. `offset` is from its middle, in cells.
// Returns its surface there, whose height is negative beyond its outline. `random` has four numbers from 0 to 1.
StoneSurface facetedStone(vec2 offset, vec4 random) {
    const int sides = 5;
    const float sideSteepness = 1.3;
    // Squaring makes most stones small.
    float radius = 0.15 + 0.6 * random.z * random.z;
    float height = (0.6 + dot(random.xy - 0.5, offset)) * radius;
    vec2 tilt = (0.5 - random.xy) * 0.3;
    for (int side = 0; side < sides; ++side) {
        // The factors on random.w draw more random numbers from it: a jitter for each side, and a turn for the stone.
        float jitter = 0.6 * fract(random.w * float(7 + 4 * side));
        vec2 outward = directionFromAngle((float(side) + jitter) * (2.0 / float(sides)) * pi + random.w * 9.0);
        float sideHeight = (radius - dot(offset, outward)) * sideSteepness;
        // The stone is the lowest of all its planes.
        if (sideHeight < height) tilt = outward * 0.4;
        height = min(height, sideHeight);
    }
    return StoneSurface(height, tilt, random.w);
}

// Drops one stone into each cell of a grid with `period` cells across. The highest surface at a texel is what shows.
void scatterStones(int period, float heightScale, inout StoneSurface top) {
    vec2 point = uv * float(period);
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = cellOf3x3Around(point, i);
        // Four numbers from 0 to 1, of which xy place the stone in its cell. The cell wraps, so that the texture tiles.
        vec4 random = hashToRandom01(ivec3((cell + period) % period, period));
        StoneSurface surface = facetedStone(point - vec2(cell) - random.xy, random);
        surface.height *= heightScale;
        if (surface.height > top.height) top = surface;
    }
}

void main() {
    const float groundShade = 0.3;
    StoneSurface top = StoneSurface(0.0, vec2(0.0), groundShade);
    // Large, middling and small stones. The larger ones stand higher.
    scatterStones(/*period=*/13, /*heightScale=*/2.2, top);
    scatterStones(/*period=*/31, /*heightScale=*/1.3, top);
    scatterStones(/*period=*/73, /*heightScale=*/0.75, top);
    result = vec4(top.height, 0.5 + top.tilt, top.randomShade);
}
