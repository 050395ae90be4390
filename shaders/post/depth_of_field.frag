// Depth of field by gathering: a pixel averages those samples of a disc whose own circles of confusion reach it.
#include "lib/scene_copy.glsl"

in vec2 uv;
out vec4 result;

const int taps = 64;
const float widestCircle = 0.014;  // The largest radius of blur, as a share of the picture's height.

// The radius of a thin lens's circle of confusion for a point `depth` metres ahead, as a share of the picture's height.
float circleOfConfusion(float depth) {
    // It is 0 at the focus distance, and reaches its limit at half of that distance, and at infinity.
    return widestCircle * lensBlur * min(abs(1.0 - 1.0 / (depth * inverseFocusDistance)), 1.0);
}

void main() {
    const float backgroundSpill =
        1.5;  // What lies behind a pixel is blurred at most this many times as widely as it is.
    float depth = sceneDepthAt(uv);
    float ownCircle = circleOfConfusion(depth);
    vec3 sum = sceneColourAt(uv);
    float totalWeight = 1.0;
    for (int i = 0; i < taps; ++i) {
        // A Fibonacci spiral covers the disc evenly.
        float radius = widestCircle * lensBlur * sqrt((float(i) + 0.5) / float(taps));
        vec2 direction = directionFromAngle(float(i) * goldenAngle);
        vec2 tapUv = uv + vec2(direction.x * viewportPixels.y / viewportPixels.x, direction.y) * radius;
        float tapDepth = sceneDepthAt(tapUv);
        float circle = circleOfConfusion(tapDepth);
        if (tapDepth > depth) circle = min(circle, backgroundSpill * ownCircle);
        // The tap counts if its own blur is wide enough to reach this pixel.
        float weight = smoothStep(0.8 * radius, radius, circle);
        sum += sceneColourAt(tapUv) * weight;
        totalWeight += weight;
    }
    result = vec4(sum / totalWeight, 1.0);
}
