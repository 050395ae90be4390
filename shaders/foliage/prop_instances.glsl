// Reads the plants and stones that one call draws.
#include "foliage/prop.glsl"

uniform samplerBuffer instances;  // Each stream::Instance is two texels.

// `corner` is the point on the map that the instances are measured from.
Prop fetchProp(int index, vec2 corner) {
    Prop prop = decodeProp(texelFetch(instances, 2 * index), texelFetch(instances, 2 * index + 1));
    prop.basePosition += vec3FromXz(corner);
    return prop;
}
