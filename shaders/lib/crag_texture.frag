// Bakes a tiling texture of broken rock: blocks at three scales, wider than they are tall, each with its own height and
// tilt. `sampleRockTexture` in lib/noise_textures.glsl reads it.
#include "lib/maths.glsl"
#include "lib/broken_rock.glsl"

in vec2 uv;
out vec4 result;

void main() {
    const float texel = 1.0 / 512.0;
    const float stepGain = 7.0;
    const float steepestStep = 0.3;
    Rock here = brokenRock(uv);
    // Finite differences add the steps between blocks to the blocks' own slopes.
    vec2 steps = vec2(brokenRock(uv + vec2(texel, 0.0)).height, brokenRock(uv + vec2(0.0, texel)).height) - here.height;
    // Red is the height, and green and blue the tilt, which is minus the slope. All three have their 0 at 0.5.
    result =
        vec4(0.5 + here.height, 0.5 - here.slope - clamp(steps * stepGain, -steepestStep, steepestStep), here.intact);
}
