// The scene's alpha holds two things: the share of a pixel's light that came straight from the sun, from 0 to 1, and
// one of these tags, which says how the surface moves.
const float tagStill = 0.0;
const float tagRestless = 2.0;  // Grass, leaves and water.
const float tagCarried = 4.0;   // It moves with the character.

float tagIn(float alpha) { return 2.0 * floor(alpha * 0.5 + 0.25); }
float sunShareIn(float alpha) { return clamp(alpha - tagIn(alpha), 0.0, 1.0); }

vec4 tagged(vec3 colour, float sunShare, float tag) { return vec4(colour, tag + clamp(sunShare, 0.0, 1.0)); }
