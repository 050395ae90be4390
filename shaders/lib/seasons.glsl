// What the seasons do to colours.
#include "lib/maths.glsl"

// `tint`, from 0 to 1, is the plant's own. Some turn before others, and some turn red.
vec3 leavesInSeason(vec3 summer, float tint) {
    vec3 turned = mix(vec3(0.25, 0.07, 0.022), vec3(0.35, 0.23, 0.035), smoothStep(0.3, 0.62, tint));
    turned *= 0.45 + 4.0 * luminance(summer);
    vec3 fresh = summer * mix(vec3(1.0), vec3(1.35, 1.3, 0.95), spring);
    return mix(fresh, turned, saturate((autumn + winter) * (0.3 + 0.8 * fract(tint * 9.0))));
}

// For bracken, ferns and reeds.
vec3 witheredInSeason(vec3 summer) {
    return mix(summer, vec3(1.6, 0.85, 0.35) * luminance(summer), saturate(autumn + winter + 0.35 * spring));
}

// Heather is purple only in summer and autumn.
vec3 flowersInSeason(vec3 summer) { return mix(summer, vec3(1.2, 0.9, 0.55) * luminance(summer), winter + 0.8 * spring); }

vec3 turfInSeason(vec3 summer) {
    vec3 straw = vec3(1.28, 1.0, 0.42) * luminance(summer);
    return mix(summer * mix(vec3(1.0), vec3(0.85, 1.12, 0.9), spring), straw, 0.4 * autumn + 0.68 * winter);
}

const vec3 bareTwigs = vec3(0.085, 0.065, 0.05);
