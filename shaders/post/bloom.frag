// One step of the bloom's blur, down to a smaller picture or up to a larger one. It is a five-tap filter, after Marius
// Bjorge, "Bandwidth-Efficient Rendering" (2015).
#include "lib/maths.glsl"

uniform sampler2D sourceMap;

in vec2 uv;
out vec4 result;

void main() {
    const float centreWeight = 2.0;  // Each of the four diagonal taps has a weight of 1.
    const float brightest = 60.0;    // Keeps one glint from flooding the picture.
    vec2 texel = 1.0 / vec2(textureSize(sourceMap, 0));
    vec3 sum = textureLod(sourceMap, uv, 0.0).rgb * centreWeight;
    // These taps lie a texel away on each diagonal.
    for (int i = 0; i < 4; ++i) sum += textureLod(sourceMap, uv + texel * (unitSquareCorner(i) * 2.0 - 1.0), 0.0).rgb;
    result = vec4(clamp(sum / (centreWeight + 4.0), 0.0, brightest), 1.0);
}
