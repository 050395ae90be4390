// Turns the scene's linear light into the screen's colours.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/scene_copy.glsl"
#include "sky/sky.glsl"
#include "water/underwater.glsl"

uniform sampler2D bloomMap;

in vec2 uv;
flat in float exposureGain;  // Eye adaptation, times the photo mode's compensation.
flat in vec3 daylight;       // The light that falls on level water.
out vec4 result;

// The scene, with some of the sharpness that anti-aliasing took from it. The limits keep edges from ringing.
vec3 sharpenedScene() {
    vec3 colour = max(sceneColourAt(uv), 0.0);
#if QUALITY > LOW
    const float strength = 0.4;
    vec3 around = vec3(0.0);
    for (int i = 0; i < 4; ++i) around += 0.25 * sceneColourAt(uv + (unitSquareCorner(i) - 0.5) * 1.4 / viewportPixels);
    if (ANTI_ALIASING_ENABLED)
        colour *= clamp(1.0 + strength * (1.0 - luminance(around) / (luminance(colour) + 1e-4)), 0.8, 1.2);
#endif
    return colour;
}

// Mixes in a little of the blurred picture, which keeps the total brightness. That picture also tells dark parts from
// bright ones, and each is exposed a little for itself, as the eye does: shade opens up, and snow keeps its shape.
vec3 addBloom(vec3 colour) {
#if QUALITY > LOW
    const float bloomShare = 0.06;
    const float localAdaptation = 0.15;
    const float byDay = 0.2;  // The luminance that needs no change.
    const float byNight = 0.11;
    if (!BLOOM_ENABLED) return colour;
    vec3 blurred = textureLod(bloomMap, uv, 0.0).rgb;
    float ratio = mix(byDay, byNight, nightWeight) * exposureCompensation / (luminance(blurred) * exposureGain + 1e-3);
    colour =
        mix(colour, blurred, bloomShare) * (ADAPTATION_ENABLED ? clamp(pow(ratio, localAdaptation), 0.9, 1.45) : 1.0);
#endif
    return colour;
}

// Light reaches a submerged eye through the water above it, and then along the line of sight.
vec3 addUnderwaterFog(vec3 colour) {
    const float pathScale = 0.6;  // Below 1, so that the player can see further than in life.
    const float freshWaterShare = 0.25;
    // The water glows more toward its surface.
    // About the y of this pixel's line of sight.
    float rise = viewForward.y + viewUp.y * tanHalfFov.y * (uv.y * 2.0 - 1.0);
    vec3 light = daylight * (1.1 + 0.9 * clamp(rise, -1.0, 1.0));
    // The path is the distance to the scene, plus the eye's depth below the surface.
    // `freshWaterShare` runs from 0, for the sea, to 1 for rivers and lakes, which are greener and less clear.
    return throughWater(colour, (sceneDistanceAt(uv) + waterLevelAtEye - eyePosition.y) * pathScale, freshWaterShare,
                        light);
}

// By night the eye sees less colour, and leans toward blue. Firelight is bright enough to stay warm.
vec3 purkinjeShift(vec3 colour) {
    const vec3 nightTint = vec3(0.42, 1.0, 2.3);
    const float strength = 0.5;
    const vec2 nightBySunHeight = vec2(-0.04, -0.2);
    const vec2 shiftByWarmth = vec2(0.3, 0.03);
    // Red less blue measures how warm and bright the pixel is.
    float shift = strength * ramp(nightBySunHeight, sunDirection.y) * ramp(shiftByWarmth, colour.r - colour.b);
    return mix(colour, luminance(colour) * nightTint, shift);
}

// A factor that falls from 1 in the middle of the picture to 0.85 in its corners.
float vignette() {
    const float strength = 0.3;
    return 1.0 - strength * dot(uv - 0.5, uv - 0.5);
}

// Reinhard's curve on the colour to the power 1.375. Like film, it has a toe and a long shoulder, and bright colours
// bleach toward white. Shadows lean a little toward blue, and highlights toward gold.
vec3 filmicToneMap(vec3 colour) {
    const float midpoint = 0.42;
    const float whiteGain = 1.07;  // Above 1, so that a finite brightness reaches white.
    const vec3 shadowTint = vec3(0.94, 1.0, 1.12);
    const vec3 highlightTint = vec3(1.02, 1.0, 0.97);
    colour *= mix(shadowTint, highlightTint, smoothStep(0.03, 0.35, luminance(colour)));
    vec3 fourthRoot = sqrt(sqrt(colour));
    vec3 contrasted = colour * fourthRoot * sqrt(fourthRoot);
    return min(contrasted / (contrasted + midpoint) * whiteGain, 1.0);
}

// This is within a level or two of a gamma of 2.2, at a fraction of the cost of pow().
vec3 approximateGamma(vec3 colour) {
    vec3 root = sqrt(colour);
    // A mix of the powers 0.5 and 0.25 comes close to the power 1 / 2.2.
    return mix(root, sqrt(root), 0.17);
}

void main() {
    vec3 colour = addBloom(sharpenedScene());
    if (eyeUnderWater) colour = addUnderwaterFog(colour);
    colour = purkinjeShift(colour) * (exposureGain * vignette());
    // Dithering by one level hides the bands in smooth gradients.
    float dither = (interleavedGradientNoise(gl_FragCoord.xy) - 0.5) / 255.0;
    result = vec4(approximateGamma(filmicToneMap(colour)) + dither, 1.0);
}
