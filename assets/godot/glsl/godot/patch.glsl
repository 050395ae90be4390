// Each instance is a patch, which is a sixteenth of a chunk.
#include "terrain/chunk.glsl"

// `cell` is counted from the chunk's corner. `chunkCorner` and `chunkAddress` must have been set.
MorphedVertex patchVertex(vec2 cell) {
    ivec2 texel = ivec2(round(cell));
    vec4 fetched = texelFetch(chunkVertices, ivec3(texel, int(chunkAddress.x)), 0);
    return morphVertex(texel.y * (int(chunkCells) + 1) + texel.x, decodeChunkVertex(fetched));
}
