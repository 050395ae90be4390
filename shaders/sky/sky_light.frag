// Fills the four texels that sky/sky.glsl reads the colours of the lights from.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "sky/atmosphere.glsl"
#include "sky/sky.glsl"

out vec4 result;

// The key light above the atmosphere. The sun fades out before the moon takes over, so that no shadow jumps.
vec3 keyIlluminance() {
    const float handOver = -0.045;  // The sine of the sun's elevation at which the key light changes.
    const float moonGain = 2.6;
    // The sun is warmer than in life as it sinks, so that the golden hour lasts long enough to be enjoyed.
    const vec3 highSunTint = vec3(1.1, 1.02, 0.89);
    const vec3 lowSunTint = vec3(1.24, 0.94, 0.66);
    const vec2 warmthBySunHeight = vec2(0.5, 0.08);
    // While the sun is the key light, the two directions are exactly equal.
    bool moonIsKeyLight = toKeyLight.y != sunDirection.y;
    if (moonIsKeyLight) return moonlight * moonGain * smoothStep(handOver, -0.16, sunDirection.y);
    return smoothStep(handOver, 0.0, sunDirection.y) *
           mix(highSunTint, lowSunTint, ramp(warmthBySunHeight, sunDirection.y));
}

// The key light at a height in metres. `lift` is added to the sine of its elevation, which puts off its setting.
// `overcast` and `storminess`, each from 0 to 1, dim it.
vec3 keyColourAt(float height, float lift) {
    const float overcastDimming = 0.96;
    const float stormDimming = 0.6;
    // Only the elevation matters. It is held at about the horizon, so that the planet does not block the light.
    vec3 toLight = normalize(vec3(length(toKeyLight.xz), max(toKeyLight.y + lift, -0.004), 0.0));
    // Dividing by pi turns the light that falls on a white surface into its colour.
    return transmittanceToLight(positionAtHeight(height), toLight) * keyIlluminance() *
           (1.0 - overcastDimming * overcast * sqrt(overcast)) * (1.0 - stormDimming * storminess) * exposure / pi;
}

// Averages the sky over the hemisphere, with cosine-weighted rays on a Fibonacci spiral.
vec3 skyIrradiance() {
    const int rays = 48;
    // Clouds and sunlit slopes make real shade brighter and greyer than a clear sky alone would.
    const float desaturation = 0.2;
    const float gain = 1.85;
    // From dusk on the land is given more of the sky's light than in life, so that the way can still be seen.
    const float nightGain = 2.3;
    const vec2 nightBySunHeight = vec2(0.12, -0.08);
    vec3 sum = vec3(0.0);
    for (int ray = 0; ray < rays; ++ray) {
        float radius = sqrt((float(ray) + 0.5) / float(rays));
        // Points spread evenly over a disc, and lifted onto the hemisphere, are cosine-weighted.
        vec2 onDisc = directionFromAngle(float(ray) * goldenAngle) * radius;
        sum += skyColour(vec3(onDisc.x, sqrt(1.0 - radius * radius), onDisc.y));
    }
    // Ozone makes the twilight's sky purple, which would turn grass to mud.
    sum.g = max(sum.g, mix(sum.r, sum.b, 0.25));
    return mix(sum, vec3(luminance(sum)), desaturation) * gain *
           mix(1.0, nightGain, ramp(nightBySunHeight, sunDirection.y)) / float(rays);
}

// The sky is brighter and warmer on the sun's side, and most of all at dusk. That is exaggerated, since it is all that
// gives shaded land its shape.
vec3 glowStops() {
    const vec3 byDay = vec3(0.85, 0.7, 0.5);
    const vec3 atDusk = vec3(1.6, 1.2, 0.75);
    const vec3 byNight = vec3(-0.6, -0.7, -0.7);  // The moon is opposite the sun.
    const vec2 duskBySunHeight = vec2(0.4, 0.05);
    const vec2 nightBySunHeight = vec2(-0.1, -0.2);
    vec3 stops = mix(byDay, atDusk, ramp(duskBySunHeight, sunDirection.y));
    return mix(stops, byNight, ramp(nightBySunHeight, sunDirection.y)) * (1.0 - 0.6 * overcast);
}

void main() {
    const float groundHeight = 500.0;  // Metres. One colour serves all of the land.
    const float groundLift = 0.012;
    int texel = int(gl_FragCoord.x);
    if (texel == ambientTexel) {
        result = vec4(skyIrradiance(), 1.0);
    } else if (texel == glowTexel) {
        result = vec4(glowStops(), 1.0);
    } else {
        result =
            vec4(texel == keyTexel ? keyColourAt(groundHeight, groundLift) : keyColourAt(cloudBaseHeight, 0.0), 1.0);
    }
}
