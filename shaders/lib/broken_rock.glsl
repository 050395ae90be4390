// A pattern of broken rock, which repeats when the point moves by 1.
// Exports compile this file as C++ too (src/models/shared_shaders.cpp), so it keeps to what both languages read: no
// swizzles, and an f on every float. The file that includes it supplies `hashToRandom01` and `smoothStep`.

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

Block blockOf(float height, vec2 slope) {
    Block block;
    block.height = height;
    block.slope = slope;
    block.borderDistance = 0.0f;
    return block;
}

// Finds the block that a point is on, as the nearest cell of a Voronoi pattern with `period` cells across the texture
// (Steven Worley, "A Cellular Texture Basis Function", 1996).
Block voronoiBlock(vec2 point, ivec2 period) {
    // Distance is part Euclidean and part Chebyshev, so that blocks have ledges and upright joints.
    const float squareness = 0.6f;
    point *= vec2(period);
    // Further than any of the nine cells' points.
    float nearest = 9.0f;
    float secondNearest = 9.0f;
    Block block = blockOf(0.0f, vec2(0.0f));
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = ivec2(floor(point)) + ivec2(i % 3 - 1, i / 3 - 1);
        // Four numbers from 0 to 1: xy places the cell's point, and zw tilts its block. The cell wraps, so that it
        // tiles.
        vec4 random = hashToRandom01(ivec3((cell + period) % period, period.x));
        vec2 offset = point - vec2(cell) - vec2(random.x, random.y);
        float away = mix(length(offset), max(abs(offset.x), abs(offset.y)), squareness);
        vec2 slope = vec2(random.z, random.w) - 0.5f;
        // The block is a tilted plane. The 37 only draws one more random number from random.x, for its height.
        if (away < nearest) block = blockOf(fract(random.x * 37.0f) - 0.5f + dot(slope, offset) * 0.8f, slope);
        secondNearest = min(secondNearest, max(nearest, away));
        nearest = min(nearest, away);
    }
    // The two nearest points are equally far on a border, so this is 0 there.
    block.borderDistance = secondNearest - nearest;
    return block;
}

// Sums the three scales. Each is displaced by the littleer ones, so that its borders are jagged.
Rock brokenRock(vec2 point) {
    // The periods are cells across and up. More rows than columns make the blocks wide.
    Block fine = voronoiBlock(point, ivec2(47, 61));
    Block middle = voronoiBlock(point + fine.slope * 0.005f, ivec2(15, 23));
    Block large = voronoiBlock(point + middle.slope * 0.012f + fine.slope * 0.004f, ivec2(5, 8));
    // A block's height falls off toward its border, as if its edges were worn round.
    float height = large.height * 0.5f * smoothStep(-0.03f, 0.09f, large.borderDistance) +
                   middle.height * 0.24f * smoothStep(-0.05f, 0.14f, middle.borderDistance) + fine.height * 0.07f;
    // Only some stretches of border open into cracks. The heights of the other scales pick which.
    float largeOpening = smoothStep(-0.4f, 0.2f, middle.height);
    float middleOpening = 0.7f * smoothStep(-0.1f, 0.5f, large.height + fine.height);
    float intact = mix(1.0f, smoothStep(0.0f, 0.05f, large.borderDistance), largeOpening) *
                   mix(1.0f, smoothStep(0.0f, 0.08f, middle.borderDistance), middleOpening);
    Rock rock;
    rock.height = height;
    rock.slope = large.slope * 0.3f + middle.slope * 0.22f + fine.slope * 0.16f;
    rock.intact = intact;
    return rock;
}
