// Reads the plants and stones that one call draws.
#include "foliage/prop.glsl"

uniform samplerBuffer instances;  // Each stream::Instance is two texels.

Prop fetchProp(int index) { return decodeProp(texelFetch(instances, 2 * index), texelFetch(instances, 2 * index + 1)); }
