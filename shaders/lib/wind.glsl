// Gusts that travel over the land with the wind.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
#include "lib/noise_textures.glsl"

const float meanGust = 0.45;

// The strength of the gust at a point on the map, from 0 to 1.
float gustStrengthAt(vec2 point) {
    const float tileSize = 128.0;  // Metres.
    const float contrast = 2.2;
    const float mipLevel = 3.0;  // Keeps only the broad shapes.
    // The noise's value is signed, mostly within 0.3 of 0. `gustScrollOffset` moves with the wind, and carries the
    // pattern.
    return saturate(meanGust + contrast * sampleNoiseLod((point + gustScrollOffset) / tileSize, mipLevel).value);
}

// A sine wave in time. `phase` is in cycles. The frequency is rounded, so that it does not jump when `clockSeconds`
// wraps.
float sineOfTime(float hertz, float phase) {
    // `clockSeconds` wraps at 4,096, by when any whole number of 64ths of a hertz has made whole cycles.
    return sin(2.0 * pi * (fract(clockSeconds * round(hertz * 64.0) / 64.0) + phase));
}
