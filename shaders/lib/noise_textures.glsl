// A tile is 8 blotches across, and must divide the wrap of the origin that it is used with.
uniform sampler2D grainMap;

// x: noise, mostly -0.3 to 0.3. yz: its slopes, about the same. w: the distance to scattered points, 0 to 1.
vec4 grainAt(vec2 tiles, float blur) { return textureLod(grainMap, tiles, blur) - vec4(0.5, 0.5, 0.5, 0.0); }

#ifdef FRAGMENT
float grainBias = 0.0;

// Without anisotropic filtering, a surface seen at a slant is blurred as much across as along. This takes most of
// that back, at the price of a little shimmer.
void sharpenGrain(float slant) { grainBias = textureBias + sharpening * 0.7 * log2(clamp(abs(slant), 0.06, 1.0)); }

vec4 grain(vec2 tiles) { return texture(grainMap, tiles, grainBias) - vec4(0.5, 0.5, 0.5, 0.0); }

uniform sampler2D cragMap;

// Broken rock. x: its height, about 0. yz: the normal's lean. w: -1 in a crack, and else 0.
vec4 crags(vec2 tiles) { return texture(cragMap, tiles, grainBias) - vec4(0.5, 0.5, 0.5, 1.0); }

uniform sampler2D stoneMap;

// Loose stones. x: their height, from 0. yz: the normal's lean. w: each one's shade, 0 to 1.
vec4 stones(vec2 tiles) { return texture(stoneMap, tiles, grainBias) - vec4(0.0, 0.5, 0.5, 0.0); }
#endif

// Turns the lattice by 27 degrees and shrinks it by 2.24, in whole numbers, so that wrapping still joins up.
vec2 turned(vec2 tiles) { return vec2(2.0 * tiles.x + tiles.y, 2.0 * tiles.y - tiles.x); }
