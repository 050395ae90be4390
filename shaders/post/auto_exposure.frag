// Works out the factor by which eye adaptation brightens the frame, and writes it to a single texel.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"

uniform sampler2D sceneMap;

out vec4 result;

const int meterPoints = 192;

// Sums the square roots of the luminance at points spread over the picture. The root keeps small bright things from
// dominating.
float meterScene() {
    const float brightest = 4.0;
    float sum = 0.0;
    for (int i = 0; i < meterPoints; ++i) {
        // The R2 sequence, which spreads any number of points evenly.
        vec2 uv = fract(0.5 + float(i) * r2SequenceStep);
        sum += sqrt(clamp(luminance(textureLod(sceneMap, uv, 0.0).rgb), 0.0, brightest));
    }
    return sum;
}

// The luminance that a scene should have. Nights and storms are meant to look dark, and snow and fog bright.
float targetLuminance() {
    const float byDay = 0.25;  // That of a sunny meadow.
    const float byNight = 0.16;
    const vec2 nightBySunHeight = vec2(0.02, -0.18);
    const float stormDarkening = 0.45;
    const float snowBrightening = 1.2;
    const float fogBrightening = 0.5;
    // `storminess` runs from 0 to 1. `addedColdness`, the cold that season and weather add, stands for snow.
    return mix(byDay, byNight, ramp(nightBySunHeight, sunDirection.y)) * (1.0 - stormDarkening * storminess) *
           (1.0 + snowBrightening * addedColdness * addedColdness + fogBrightening * fogginess);
}

void main() {
    const float leastGain = 0.8;
    const float mostGain = 5.0;
    // This is a ratio of square roots, so it makes up half of the difference in stops.
    float gain = sqrt(targetLuminance()) * float(meterPoints) / (meterScene() + 1e-3);
    // A dark scene, such as a wood at dusk, is given more than that.
    result = vec4(clamp(gain * sqrt(max(gain / 1.3, 1.0)), leastGain, mostGain));
}
