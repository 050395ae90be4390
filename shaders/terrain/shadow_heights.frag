// Writes the height of a chunk's ground or water into the map that terrain/shadow_march.frag marches through.
// A chunk is a square of land at one level of detail.
#include "terrain/chunk_heights.glsl"

uniform samplerBuffer chunkVertices[shadowChunksPerCall];
uniform int chunkCells;  // Along each side.

in vec2 onChunk;
flat in int chunkIndex;
out vec4 result;

void main() {
    result = vec4(0.0);
    // An array of samplers may only be indexed by what is the same for the whole call, as a loop's counter is.
    for (int i = 0; i < shadowChunksPerCall; ++i) {
        if (i != chunkIndex) continue;
        ChunkVertex vertex = interpolateChunkVertex(chunkVertices[i], onChunk * float(chunkCells), chunkCells);
        result = vec4(max(vertex.ground, vertex.water));
    }
}
