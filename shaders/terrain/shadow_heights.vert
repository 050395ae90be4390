// Places one chunk's square in a map of heights.
// A chunk is a square of land at one level of detail.
#include "lib/maths.glsl"

// Both are shares of the map's width.
uniform vec2 chunkCorner;
uniform float chunkWidth;

out vec2 onChunk;  // From 0 to 1 each way.

void main() {
    onChunk = unitSquareCorner(gl_VertexID);
    gl_Position = vec4((chunkCorner + onChunk * chunkWidth) * 2.0 - 1.0, 0.0, 1.0);
}
