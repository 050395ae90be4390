// Looks up the sky's colour, and the light that comes from it. All of it is already multiplied by the exposure.
#include "lib/maths.glsl"

uniform sampler2D skyMap;          // From sky/sky_view.frag.
uniform sampler2D lightColourMap;  // From sky/sky_light.frag.

const int keyTexel = 0;
const int ambientTexel = 1;
const int cloudKeyTexel = 2;
const int glowTexel = 3;

// The clear sky in a direction. Below the horizon it stays the horizon's colour.
vec3 skyColour(vec3 direction) {
    float cosAzimuthFromSun =
        dot(direction.xz, sunDirection.xz) *
        inversesqrt(dot(direction.xz, direction.xz) * dot(sunDirection.xz, sunDirection.xz) + 1e-9);
    // The table runs across by the angle from the sun and up by elevation. The root gives more of it to the sky near
    // the sun and the horizon.
    return textureLod(skyMap, sqrt(max(vec2(0.5 - 0.5 * cosAzimuthFromSun, direction.y), 0.0)), 0.0).rgb;
}

// The colour of a white surface that faces the key light, which is the sun or the moon.
vec3 keyLightColour() { return texelFetch(lightColourMap, ivec2(keyTexel, 0), 0).rgb; }

// The colour of a white surface that is lit by the open sky alone.
vec3 skyAmbientColour() { return texelFetch(lightColourMap, ivec2(ambientTexel, 0), 0).rgb; }

// The stops of light that a wall gains by facing the sun's side of the sky. The opposite wall loses them.
vec3 skyGlowStops() { return texelFetch(lightColourMap, ivec2(glowTexel, 0), 0).rgb; }

// The same as keyLightColour, at the height of the clouds.
vec3 keyColourAtClouds() { return texelFetch(lightColourMap, ivec2(cloudKeyTexel, 0), 0).rgb; }
