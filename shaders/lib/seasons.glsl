// What the seasons do to colours. Each function takes the colour that a plant has in summer.
// The seasons' weights run from 0 to 1, and summer has the rest.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"

const vec3 bareTwigs = vec3(0.085, 0.065, 0.05);

// Deciduous leaves. `tint` is the plant's own random number from 0 to 1, which decides whether it turns red or gold in
// autumn, and how early.
// Returns their colour now: fresher in spring, and turned in autumn and winter.
vec3 leavesInSeason(vec3 summer, float tint) {
    const vec3 autumnRed = vec3(0.25, 0.07, 0.022);
    const vec3 autumnGold = vec3(0.35, 0.23, 0.035);
    const vec2 goldByTint = vec2(0.3, 0.62);
    const vec3 springGain = vec3(1.35, 1.3, 0.95);
    // Leaves that are paler in summer are paler in autumn too.
    vec3 turned = mix(autumnRed, autumnGold, ramp(goldByTint, tint)) * (0.45 + 4.0 * luminance(summer));
    vec3 green = summer * mix(vec3(1.0), springGain, springWeight);
    // The 9 draws a second random number from `tint`, so that timing does not follow colour.
    float earliness = 0.3 + 0.8 * fract(tint * 9.0);
    return mix(green, turned, saturate((autumnWeight + winterWeight) * earliness));
}

// Bracken, ferns and reeds turn to rust in autumn, and have not quite recovered in spring.
vec3 witheredInSeason(vec3 summer) {
    const vec3 rust = vec3(1.6, 0.85, 0.35);
    return mix(summer, rust * luminance(summer), saturate(autumnWeight + winterWeight + 0.35 * springWeight));
}

// Heather is purple only in summer and autumn.
vec3 flowersInSeason(vec3 summer) {
    const vec3 faded = vec3(1.2, 0.9, 0.55);
    return mix(summer, faded * luminance(summer), winterWeight + 0.8 * springWeight);
}

// Grass is greener in spring, and turns partly to straw in autumn and winter.
vec3 turfInSeason(vec3 summer) {
    const vec3 straw = vec3(1.28, 1.0, 0.42);
    const vec3 springGain = vec3(0.85, 1.12, 0.9);
    return mix(summer * mix(vec3(1.0), springGain, springWeight), straw * luminance(summer),
               0.4 * autumnWeight + 0.68 * winterWeight);
}

// Returns 1 when the weather has laid snow on plants and roofs, even below the snow line.
float freshSnowCoverage() {
    const vec2 snowByChill = vec2(0.45, 0.6);
    return ramp(snowByChill, addedColdness);
}
