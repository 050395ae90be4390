// Encodes what later passes need to know of a surface in the scene's alpha, which saves a second render target.
// Alpha is the sum of a tag, which says how the surface moves, and the share of its light that came straight from the
// key light, from 0 to 1. Temporal anti-aliasing reads the first, and ambient occlusion reads both.
// The key light is the sun or the moon, whichever is up.
const float motionTagStatic = 0.0;
const float motionTagSelfAnimated = 2.0;  // It moves by itself, as grass, leaves, water and animals do.
const float motionTagWithAvatar = 4.0;    // It moves with the character.

vec4 packSceneTexel(vec3 colour, float directShare, float tag) {
    return vec4(colour, tag + clamp(directShare, 0.0, 1.0));
}

// Rounds down to an even number. The 0.25 keeps an alpha just under a tag from falling to the tag below.
float decodeMotionTag(float alpha) { return 2.0 * floor(alpha * 0.5 + 0.25); }
float decodeDirectShare(float alpha) { return clamp(alpha - decodeMotionTag(alpha), 0.0, 1.0); }
