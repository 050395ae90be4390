// Cuts an impostor's quad to its picture, in a shadow map.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
#include "foliage/impostor_texel.glsl"

uniform sampler2D impostorMap;

in vec2 uv;

void main() {
    if (impostorCoverage(texture(impostorMap, uv)) < 0.5) discard;
}
