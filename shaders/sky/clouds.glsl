// The layer of cumulus cloud: where it is, the shadow that it casts, and the picture that sky/clouds.frag made of it.
// The key light is the sun or the moon, whichever is up.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "sky/weather.glsl"

uniform sampler2D cloudMap;

const float cloudSheetHeight = 200.0;  // Where the layer is treated as flat, it lies this many metres above its base.
const float cloudRepeatMetres = 65536.0;  // The metres after which `cloudScrollOffset` wraps, and the clouds repeat.

// Above 0 there is cloud over a point on the map, and by 1 it fills the layer. More cover raises the value and flattens
// the noise, so that separate heaps close up into a sheet.
float cloudCoverageAt(vec2 point) {
    const float showerCloudReach = 1.35;  // A shower's cloud reaches this many of its radii.
    const float showerCoverGain = 1.6;
    const float clearSkyContrast = 3.3;
    const float contrastLostToCover = 1.5;
    const float coverGain = 0.85;
    vec2 tiles = (point + cloudScrollOffset) / cloudRepeatMetres;
    // Three scales of noise. `cloudBanking` shifts the weight from small, even heaps to great banks with clear sky
    // between.
    float heaps = sampleNoiseLod(tiles + 0.77, /*mipLevel=*/3.0).value * mix(0.25, 1.15, cloudBanking) +
                  sampleNoiseLod(rotateAndShrinkUv(tiles), /*mipLevel=*/2.4).value * mix(0.8, 0.6, cloudBanking) +
                  sampleNoiseLod(tiles * 4.0 + 0.31, /*mipLevel=*/3.4).value * mix(0.75, 0.3, cloudBanking);
    bool showery = showers[0].strength + showers[1].strength > 0.0;
    // A shower brings its own cloud, whatever the cover elsewhere.
    float cover =
        showery ? max(cloudCover, showerCoverGain * showerStrengthAt(point, showerCloudReach) - 0.3) : cloudCover;
    float contrast = clearSkyContrast - contrastLostToCover * max(cover, 0.0);
    return (heaps - cloudScarcity) * contrast + cover * coverGain;
}

// The share of the key light that the clouds let through to a point.
float cloudShadowVisibility(vec3 position) {
    const float darkest = 0.68;
    const vec2 shadowByCoverage = vec2(0.08, 0.3);
    const vec2 shadowByLightHeight = vec2(0.05, 0.3);  // A low sun shines in under the clouds.
    if (!CLOUDS_ENABLED) return 1.0;
    // Where a ray toward the light meets the clouds. The floor keeps that point near when the light is low.
    vec2 onSheet =
        position.xz + toKeyLight.xz * (cloudBaseHeight + cloudSheetHeight - position.y) / max(toKeyLight.y, 0.2);
    return 1.0 - darkest * ramp(shadowByCoverage, cloudCoverageAt(onSheet)) * ramp(shadowByLightHeight, toKeyLight.y);
}

// Returns the clouds' premultiplied colour and opacity at a point in the picture. A blur hides the march's dithering.
vec4 sampleClouds(vec2 uv) {
    if (!CLOUDS_ENABLED) return vec4(0.0);
    vec2 texel = 1.0 / vec2(textureSize(cloudMap, 0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) sum += textureLod(cloudMap, uv + texel * (unitSquareCorner(i) - 0.5), 0.0);
    return sum * 0.25;
}
