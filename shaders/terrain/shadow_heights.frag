// Writes the height of a chunk's ground or water into the map that terrain/shadow_march.frag marches through.
// A chunk is a square of land at one level of detail.
#include "terrain/chunk_heights.glsl"

uniform int chunkCells;  // Along each side.

in vec2 onChunk;
out vec4 result;

void main() {
    ChunkVertex vertex = interpolateChunkVertex(onChunk * float(chunkCells), chunkCells);
    result = vec4(max(vertex.ground, vertex.water));
}
