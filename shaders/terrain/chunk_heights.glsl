// Reads a chunk's vertex buffer as a texture.
// A chunk is a square of land at one level of detail.
#include "terrain/chunk_vertex.glsl"

// Interpolates the vertices over the very triangle that is drawn at `cell`, which is measured in cells from the chunk's
// corner. The chunk has `cells` along each side, and each is split from north-west to south-east.
ChunkVertex interpolateChunkVertex(samplerBuffer vertices, vec2 cell, int cells) {
    ivec2 corner = clamp(ivec2(cell), 0, cells - 1);
    vec2 within = cell - vec2(corner);
    int first = corner.y * (cells + 1) + corner.x;
    vec4 northWest = texelFetch(vertices, first);
    vec4 offDiagonal = texelFetch(vertices, first + (within.x >= within.y ? 1 : cells + 1));
    vec4 southEast = texelFetch(vertices, first + cells + 2);
    // Go from the north-west corner along one edge of the triangle, and then along the next.
    return decodeChunkVertex(northWest + (offDiagonal - northWest) * max(within.x, within.y) +
                             (southEast - offDiagonal) * min(within.x, within.y));
}
