// Stands in for the game's file of this name. Each chunk has a layer in two arrays of textures.
uniform sampler2DArray chunkAtlases : filter_linear, repeat_disable;
uniform sampler2DArray chunkVertices : filter_nearest, repeat_disable;
uniform vec2 morphBands[12];  // Each level's morphStart and inverseMorphWidth.

varying flat vec2 chunkCorner;
varying flat vec4 chunkAddress;  // Its layer, its parent's layer, its level, and its quadrant from 0 to 3.

Chunk currentChunk() {
    ivec4 address = ivec4(chunkAddress);
    vec2 band = morphBands[address.z];
    return Chunk(chunkCorner, float(1 << address.z), chunkCells, unitSquareCorner(address.w), band.x, band.y);
}

#define chunk currentChunk()

vec4 sampleChunkMap(vec2 uv) { return textureLod(chunkAtlases, vec3(uv, chunkAddress.x), 0.0); }
vec4 sampleParentMap(vec2 uv) { return textureLod(chunkAtlases, vec3(uv, chunkAddress.y), 0.0); }
