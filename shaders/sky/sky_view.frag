// Fills the look-up table of the sky above the horizon, multiplied by the exposure. It runs across by the azimuth from
// the sun, and up by elevation.
// Positions are in kilometres from the planet's centre.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "sky/atmosphere.glsl"

in vec2 uv;
out vec4 result;

// The direction that this texel stands for, in a frame that has the sun toward +x.
vec3 texelDirection() {
    // The first row stands a little above the true horizon, whose endless air is a muddy yellow.
    const float lowestRise = 0.022;
    // The squares undo the square root with which skyColour, in sky/sky.glsl, reads the table.
    float rise = mix(lowestRise, 1.0, uv.y * uv.y);
    float cosAzimuth = 1.0 - 2.0 * uv.x * uv.x;
    return vec3(cosAzimuth, 0.0, sqrt(1.0 - cosAzimuth * cosAzimuth)) * sqrt(1.0 - rise * rise) + vec3(0.0, rise, 0.0);
}

// The single and multiple scattering of one light toward the eye, for each kilometre of the ray.
vec3 inscattering(vec3 toLight, vec3 position, vec3 direction, Medium medium) {
    float cosine = dot(toLight, direction);
    vec3 single = medium.rayleigh * phaseRayleigh(cosine) + medium.mie * phaseHenyeyGreenstein(cosine, mieAsymmetry);
    vec3 multiple = textureLod(scatteringMap, lutUv(position, toLight), 0.0).rgb;
    return single * transmittanceToLight(position, toLight) + (medium.rayleigh + medium.mie) * multiple;
}

// Integrates the scattered light of the sun, and of the moon once the sun has set, along a ray from the eye.
vec3 clearSkyRadiance(vec3 direction) {
    const int steps = QUALITY == LOW ? 12 : 24;
    const float highestEye = 3000.0;  // Metres. From higher up the sky would turn black.
    vec3 toSun = vec3(length(sunDirection.xz), sunDirection.y, 0.0);
    vec3 position = positionAtHeight(min(eyePosition.y, highestEye));
    float reach = distanceToBoundary(position, direction);
    vec3 radiance = vec3(0.0);
    vec3 transmittance = vec3(1.0);
    for (int i = 0; i < steps; ++i) {
        MarchStep here = marchStep(position, direction, reach, i, steps);
        vec3 stepTransmittance = exp(-here.opticalDepth);
        vec3 source = inscattering(toSun, here.position, direction, here.medium);
        // The moon is always opposite the sun.
        if (toSun.y < 0.0) source += inscattering(-toSun, here.position, direction, here.medium) * moonlight;
        // The light integrated exactly over the step, as it is dimmed within the step and on the way to the eye.
        radiance += transmittance * source * (1.0 - stepTransmittance) / here.medium.extinction;
        transmittance *= stepTransmittance;
    }
    return radiance;
}

// Under cloud the sky is grey. By day it is as bright as the sun's height allows, and brighter over snow. By night it
// keeps the clear sky's luminance.
vec3 overcastRadiance(vec3 clearSky) {
    const vec3 greyTint = vec3(0.9, 0.97, 1.08);
    const float noonLuminance = 0.028;
    const vec2 brightnessBySunHeight = vec2(-0.12, 0.6);
    const vec2 dayBySunHeight = vec2(-0.1, 0.1);
    const float stormDarkeningByDay = 0.45;
    const float stormDarkeningByNight = 0.55;
    const float snowBrightening = 0.7;
    // `storminess` runs from 0 to 1. `addedColdness`, the cold that season and weather add, stands for snow on the
    // ground.
    float byDay = noonLuminance * ramp(brightnessBySunHeight, sunDirection.y) *
                  (1.0 - stormDarkeningByDay * storminess + snowBrightening * addedColdness);
    float byNight = luminance(clearSky) * (1.0 - stormDarkeningByNight * storminess);
    return greyTint * mix(byNight, byDay, ramp(dayBySunHeight, sunDirection.y));
}

void main() {
    const float skyGain = 1.5;
    vec3 clearSky = clearSkyRadiance(texelDirection());
    result = vec4(mix(clearSky, overcastRadiance(clearSky), overcast) * exposure * skyGain, 1.0);
}
