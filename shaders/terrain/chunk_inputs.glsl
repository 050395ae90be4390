// How terrain/chunk.glsl is given the chunk that is being drawn. The Godot add-on has a stand-in for this file.
uniform Chunk chunk;
uniform sampler2D chunkMap;   // Its atlas, as stream::Atlas lays it out.
uniform sampler2D parentMap;  // Its parent's.

vec4 sampleChunkMap(vec2 uv) { return textureLod(chunkMap, uv, 0.0); }
vec4 sampleParentMap(vec2 uv) { return textureLod(parentMap, uv, 0.0); }
