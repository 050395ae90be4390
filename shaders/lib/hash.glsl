// An integer hash. Exports compile this file as C++ too (src/models/shared_shaders.cpp).

// Returns four pseudo-random numbers from 0 to 1. The arithmetic is on integers, so that every GPU agrees.
vec4 hashToRandom01(ivec3 cell) {
    uvec3 bits = uvec3(cell);
    // The constants are large odd multipliers, which scramble the bits. The shifts fold high bits into low ones.
    uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du;
    mixed = (mixed ^ (mixed >> 15u)) * 0x27d4eb2du;
    mixed ^= mixed >> 13u;
    uvec4 four = mixed * uvec4(0x165667b1u, 0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    // A float holds the top 24 bits exactly.
    return vec4(four >> 8u) / 16777216.0f;
}
