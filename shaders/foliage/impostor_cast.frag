// Cuts an impostor's quad to its picture, in a shadow map.
#include "foliage/impostor_texel.glsl"

uniform sampler2D impostorMap;

in vec2 uv;

void main() {
    if (impostorCoverage(texture(impostorMap, uv)) < 0.5) discard;
}
