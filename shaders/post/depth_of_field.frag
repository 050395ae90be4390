// Gathers over a disc the samples whose own circles of confusion reach this pixel.
#include "lib/maths.glsl"
#include "lib/scene_copy.glsl"

in vec2 uv;
out vec4 result;

const float widest = 0.014;  // Of the picture's height.

float confusionAt(float metres) { return widest * lens.y * min(abs(1.0 - 1.0 / (metres * lens.x)), 1.0); }

void main() {
    const int taps = 64;
    float metres = sceneDepthAt(uv);
    float own = confusionAt(metres);
    vec4 sum = vec4(sceneColourAt(uv), 1.0);
    for (int i = 0; i < taps; ++i) {
        float radius = widest * lens.y * sqrt((float(i) + 0.5) / float(taps));
        vec2 place = uv + vec2(cos(float(i) * 2.39996) * viewport.y / viewport.x, sin(float(i) * 2.39996)) * radius;
        float there = sceneDepthAt(place);
        // What lies behind a sharp thing does not spill over it.
        float circle = there > metres ? min(confusionAt(there), 1.5 * own) : confusionAt(there);
        sum += vec4(sceneColourAt(place), 1.0) * smoothStep(0.8 * radius, radius, circle);
    }
    result = sum / sum.a;
}
