// Bakes a tiling texture of broken rock: blocks at three scales, wider than they are tall, each with its own height and
// tilt. `sampleRockTexture` in lib/noise_textures.glsl reads it.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

struct Block {
    float height;  // About 0.
    vec2 slope;
    float borderDistance;  // In cells.
};

struct Rock {
    float height;
    vec2 slope;
    float intact;  // 0 in the cracks between blocks, and 1 elsewhere.
};

// Finds the block that a point is on, as the nearest cell of a Voronoi pattern with `period` cells across the texture
// (Steven Worley, "A Cellular Texture Basis Function", 1996).
Block voronoiBlock(vec2 point, ivec2 period) {
    // Distance is part Euclidean and part Chebyshev, so that blocks have ledges and upright joints.
    const float squareness = 0.6;
    point *= vec2(period);
    // Further than any of the nine cells' points.
    float nearest = 9.0;
    float secondNearest = 9.0;
    Block block = Block(0.0, vec2(0.0), 0.0);
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = cellOf3x3Around(point, i);
        // Four numbers from 0 to 1: xy places the cell's point, and zw tilts its block. The cell wraps, so that it
        // tiles.
        vec4 random = hashToRandom01(ivec3((cell + period) % period, period.x));
        vec2 offset = point - vec2(cell) - random.xy;
        float away = mix(length(offset), max(abs(offset.x), abs(offset.y)), squareness);
        vec2 slope = random.zw - 0.5;
        // The block is a tilted plane. The 37 only draws one more random number from random.x, for its height.
        if (away < nearest) block = Block(fract(random.x * 37.0) - 0.5 + dot(slope, offset) * 0.8, slope, 0.0);
        secondNearest = min(secondNearest, max(nearest, away));
        nearest = min(nearest, away);
    }
    // The two nearest points are equally far on a border, so this is 0 there.
    block.borderDistance = secondNearest - nearest;
    return block;
}

// Sums the three scales. Each is displaced by the smaller ones, so that its borders are jagged.
Rock brokenRock(vec2 point) {
    // The periods are cells across and up. More rows than columns make the blocks wide.
    Block small = voronoiBlock(point, ivec2(47, 61));
    Block middle = voronoiBlock(point + small.slope * 0.005, ivec2(15, 23));
    Block large = voronoiBlock(point + middle.slope * 0.012 + small.slope * 0.004, ivec2(5, 8));
    // A block's height falls off toward its border, as if its edges were worn round.
    float height = large.height * 0.5 * smoothStep(-0.03, 0.09, large.borderDistance) +
                   middle.height * 0.24 * smoothStep(-0.05, 0.14, middle.borderDistance) + small.height * 0.07;
    // Only some stretches of border open into cracks. The heights of the other scales pick which.
    float largeOpening = smoothStep(-0.4, 0.2, middle.height);
    float middleOpening = 0.7 * smoothStep(-0.1, 0.5, large.height + small.height);
    float intact = mix(1.0, smoothStep(0.0, 0.05, large.borderDistance), largeOpening) *
                   mix(1.0, smoothStep(0.0, 0.08, middle.borderDistance), middleOpening);
    return Rock(height, large.slope * 0.3 + middle.slope * 0.22 + small.slope * 0.16, intact);
}

void main() {
    const float texel = 1.0 / 512.0;
    const float stepGain = 7.0;
    const float steepestStep = 0.3;
    Rock here = brokenRock(uv);
    // Finite differences add the steps between blocks to the blocks' own slopes.
    vec2 steps = vec2(brokenRock(uv + vec2(texel, 0.0)).height, brokenRock(uv + vec2(0.0, texel)).height) - here.height;
    // Red is the height, and green and blue the tilt, which is minus the slope. All three have their 0 at 0.5.
    result =
        vec4(0.5 + here.height, 0.5 - here.slope - clamp(steps * stepGain, -steepestStep, steepestStep), here.intact);
}
