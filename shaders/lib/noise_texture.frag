// Bakes the tiling noise texture, whose channels are the fields of `Noise` in lib/noise_sample.glsl.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

// Gradient noise with a quintic fade (Ken Perlin, "Improving Noise", 2002). A little value noise is added, so that it
// is not 0 at every corner. It repeats every `period` cells, which must be a power of two.
float gradientNoise(vec2 point, int period) {
    const float valueNoiseShare = 0.5;
    ivec2 cell = ivec2(floor(point));
    vec2 f = fract(point);
    vec2 fade = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        // Four numbers from 0 to 1: x is the gradient's direction, and y the corner's value. The mask wraps the cell.
        vec4 random = hashToRandom01(ivec3((cell + corner) & (period - 1), period));
        vec2 weight = mix(1.0 - fade, fade, vec2(corner));
        float fromGradient = dot(directionFromAngle(random.x * 2.0 * pi), f - vec2(corner));
        sum += (fromGradient + (random.y - 0.5) * valueNoiseShare) * weight.x * weight.y;
    }
    return sum;
}

// Fractional Brownian motion: five octaves of gradient noise, with 8 to 128 cells across the texture.
float fbm(vec2 point) {
    const float gain = 0.56;
    const float octaveShift = 0.137;  // Keeps the octaves' lattices from lining up.
    float sum = 0.0;
    float amplitude = 0.5;
    for (int period = 8; period <= 128; period *= 2) {
        sum += gradientNoise(point * float(period) + float(period) * octaveShift, period) * amplitude;
        amplitude *= gain;
    }
    return sum;
}

// The distance to the nearest of one random point in each cell (Steven Worley, "A Cellular Texture Basis Function",
// 1996). It repeats every `period` cells, which must be a power of two.
float worleyNoise(vec2 point, int period) {
    float nearest = 1.0;
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = cellOf3x3Around(point, i);
        // The hash's xy, from 0 to 1, places the cell's point.
        nearest = min(nearest, distance(point, vec2(cell) + hashToRandom01(ivec3(cell & (period - 1), /*salt=*/3)).xy));
    }
    return nearest;
}

void main() {
    const float texel = 1.0 / 512.0;
    const int worleyCells = 32;
    // These two make the values fill a channel's range.
    const float valueGain = 0.9;
    const float slopeGain = 7.0;
    float value = fbm(uv);
    // Forward differences, over one texel.
    vec2 slope = vec2(fbm(uv + vec2(texel, 0.0)), fbm(uv + vec2(0.0, texel))) - value;
    result = vec4(0.5 + value * valueGain, 0.5 + slope * slopeGain, worleyNoise(uv * float(worleyCells), worleyCells));
}
