// Places chunks' squares in a map of heights. An instance is a chunk.
// A chunk is a square of land at one level of detail.
#include "lib/maths.glsl"

// For each chunk, its corner in xy and its width in z, as shares of the map's width.
uniform vec3 chunkSquares[shadowChunksPerCall];

out vec2 onChunk;  // From 0 to 1 each way.
flat out int chunkIndex;

void main() {
    vec3 placed = chunkSquares[gl_InstanceID];
    chunkIndex = gl_InstanceID;
    onChunk = unitSquareCorner(gl_VertexID);
    gl_Position = vec4((placed.xy + onChunk * placed.z) * 2.0 - 1.0, 0.0, 1.0);
}
