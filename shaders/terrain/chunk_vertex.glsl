// The vertex format of a chunk, which is a square of land at one level of detail.

// As stream::Vertex. All are heights in metres. On dry land the water's level lies below the ground.
struct ChunkVertex {
    float ground;
    float water;
    float parentGround;  // The next coarser level of detail has these two where this vertex morphs to.
    float parentWater;
};

// It is fetched as one vec4, whether as an attribute or from a buffer texture.
ChunkVertex decodeChunkVertex(vec4 fetched) { return ChunkVertex(fetched.x, fetched.y, fetched.z, fetched.w); }
