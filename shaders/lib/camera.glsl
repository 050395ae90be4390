// Conversions between local positions and the picture. A `uv` runs from 0 to 1 across the picture, from the lower left.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
#include "lib/maths.glsl"

vec4 clipPosition(vec3 position) { return clipFromEye * vec4(position - eyePosition, 1.0); }

vec2 uvOfClip(vec4 clip) { return clip.xy / clip.w * 0.5 + 0.5; }

// How far right and up the line of sight through `uv` goes for each metre ahead.
vec2 viewSlope(vec2 uv) { return (uv * 2.0 - 1.0) * tanHalfFov; }

// The unit direction of the line of sight through `uv`.
vec3 viewRay(vec2 uv) {
    vec2 slope = viewSlope(uv);
    return normalize(viewForward + viewRight * slope.x + viewUp * slope.y);
}

// Noise from 0 to 1 that differs in each frame, so that temporal anti-aliasing averages it away.
float temporalNoise(vec2 pixel) {
    const float goldenRatioFraction = 0.618034;
    // Steps of the golden ratio spread a pixel's values evenly over time.
    return fract(interleavedGradientNoise(pixel) + goldenRatioFraction * float(accumulatedFrames));
}
