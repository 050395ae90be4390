// Cuts the leaf cards of a plant's mesh to their pictures, in a shadow map.
#include "foliage/prop_paint.glsl"

in vec2 uv;
flat in int material;

void main() {
    const float leastCoverage = 0.6;
    if (sampleCard(uv, material).coverage < leastCoverage) discard;
}
