// The factor by which the eye brightens the frame. It makes up only part of the difference from a sunny meadow.
#include "lib/maths.glsl"

uniform sampler2D sceneMap;

out vec4 result;

void main() {
    const int points = 192;
    float sum = 0.0;
    for (int i = 0; i < points; ++i) {
        vec2 place = fract(0.5 + float(i) * vec2(0.7548777, 0.5698403));
        sum += sqrt(clamp(luminance(textureLod(sceneMap, place, 0.0).rgb), 0.0, 4.0));
    }
    float wanted = mix(0.25, 0.065, smoothStep(0.02, -0.18, sun.y)) * (1.0 - 0.45 * gloom) * (1.0 + 1.2 * chill * chill + 0.5 * fogginess);
    result = vec4(clamp(sqrt(wanted) * float(points) / (sum + 1e-3), 0.74, 2.1));
}
