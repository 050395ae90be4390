// Aerial perspective: what haze and mist do to light on its way to the eye.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// `direction` is a unit line of sight, and `range` is metres along it.
// skyAmbientColour() and keyLightColour() are a white surface under the sky, and facing the sun or the moon.
#include "lib/surface_tags.glsl"
#include "sky/weather.glsl"

// A colour is seen as colour * transmittance + inscatter. Both change slowly, so vertex shaders work them out.
struct AerialPerspective {
    vec3 transmittance;
    vec3 inscatter;
};

const float skyRange = 1e5;  // Metres of mist that the sky is seen through.

// The length of a ray from the eye, weighted by a density that is 1 up to the height `base`, and falls by a factor of e
// with every `scaleHeight` metres. `rise` is the y of the ray's unit direction. The integral has a closed form.
float exponentialPathLength(float base, float scaleHeight, float rise, float range) {
    float start = max(eyePosition.y - base, 0.0) / scaleHeight;
    float end = max(eyePosition.y + rise * range - base, 0.0) / scaleHeight;
    float climb = end - start;
    // A level ray has one density all along, and would divide by 0.
    return range * (abs(climb) < 0.01 ? exp(-start) : (exp(-start) - exp(-end)) / climb);
}

// Adds the thin mist that lies in the valleys, most of all at dawn, and glows toward the key light.
AerialPerspective addValleyMist(AerialPerspective haze, vec3 direction, float range) {
    const float scaleHeight = 90.0;   // Metres.
    const float extinction = 0.0005;  // For each metre, on the valleys' floors.
    const float mostOpacity = 0.9;
    const vec2 skyColouredByRange = vec2(6000.0, 30000.0);  // Metres.
    if (!MIST_ENABLED || mistiness <= 0.0) return haze;
    float opticalDepth =
        exponentialPathLength(mistFloorHeight, scaleHeight, direction.y, range) * extinction * mistiness;
    float opacity = mostOpacity - mostOpacity * exp(-opticalDepth);
    // An even part, and a lobe toward the key light (the sun or the moon). While that is low, the valleys are in shade.
    float phase = 0.22 + 0.9 * pow(max(dot(direction, toKeyLight), 0.0), 6.0);
    vec3 mistColour = mix(skyAmbientColour(), skyColour(direction), 0.5) +
                      keyLightColour() * phase * 0.7 * smoothStep(0.04, 0.3, toKeyLight.y);
    // Far mist takes the sky's own colour, or it would draw a line along the horizon.
    mistColour = mix(mistColour, skyColour(direction), ramp(skyColouredByRange, range));
    return AerialPerspective(haze.transmittance * (1.0 - opacity), mix(haze.inscatter, mistColour, opacity));
}

// Adds the mist, and at low quality the valley fog too. Other qualities draw that in sky/volumetric.frag.
AerialPerspective addMistAndFog(AerialPerspective haze, vec3 direction, float range) {
#if QUALITY == LOW
    // Premultiplied colour, and opacity in `a`.
    vec4 fog = valleyFog(direction, range);
    haze = AerialPerspective(haze.transmittance * (1.0 - fog.a), compositeOver(fog, haze.inscatter));
#endif
    return addValleyMist(haze, direction, range);
}

vec3 applyAerialPerspective(AerialPerspective haze, vec3 colour) {
    return colour * haze.transmittance + haze.inscatter;
}

// Returns the sky with `cloud` and mist over it, as a premultiplied layer to lay over the sun, the moon and the stars.
vec4 skyLayer(vec3 direction, vec4 cloud) {
    AerialPerspective mist = addMistAndFog(AerialPerspective(vec3(1.0), vec3(0.0)), direction, skyRange);
    // The cloud's transparency is cubed, or the sun is so bright that it would show through all but the thickest.
    // The share of the sun, moon and stars that shows through. `overcast` runs from 0 to 1.
    float clear = square((1.0 - cloud.a) * (1.0 - overcast)) * (1.0 - cloud.a) * mist.transmittance.g;
    return vec4(applyAerialPerspective(mist, compositeOver(cloud, skyColour(direction))), 1.0 - clear);
}

// The Beer-Lambert transmittance of air, aerosols, and falling rain and snow. The air is thicker than in life, so that
// ridge behind ridge turns paler and bluer.
vec3 hazeTransmittance(float rise, float range) {
    // Extinctions are for each metre, and scale heights are in metres.
    const vec3 airExtinction = vec3(1.2e-5, 2.2e-5, 4.4e-5);
    const float airScaleHeight = 5000.0;
    const float aerosolExtinction = 2.8e-5;
    const float aerosolScaleHeight = 900.0;
    const float rainExtinction = 2.6e-4;
    const float snowExtinction = 8e-4;
    // These optical depths are reached within a wood and within a valley, and part what is near from what is behind it.
    const vec3 nearVeil = vec3(0.008, 0.011, 0.012);
    const vec3 middleVeil = vec3(0.03, 0.045, 0.07);
    vec3 veil = nearVeil * smoothStep(5.0, 110.0, range) + middleVeil * (1.0 - exp(-range / 1400.0));
    return exp(-veil - airExtinction * exponentialPathLength(seaLevel, airScaleHeight, rise, range) -
               aerosolExtinction * exponentialPathLength(seaLevel, aerosolScaleHeight, rise, range) -
               (rainExtinction * rainfall + snowExtinction * snowfall) * range);
}

// Returns the haze, mist and fog between the eye and a point. The light that the haze takes away is replaced by the sky
// behind, so that land fades into exactly the sky's colour.
AerialPerspective aerialPerspectiveAt(vec3 position) {
    // The haze closes in by the view distance, so that the land's edge is never seen. These are shares of that
    // distance.
    const float longViewFadeStart = 0.86;
    const float shortViewFadeStart = 0.55;
    const float longView = 20000.0;  // Metres.
    float range = distance(position, eyePosition);
    vec3 direction = (position - eyePosition) / range;
    vec3 transmittance = vec3(1.0);
    if (HAZE_ENABLED) transmittance = hazeTransmittance(direction.y, range);
    float outward = distance(position.xz, lodCentre) / viewDistance;
    transmittance *= 1.0 - smoothStep(viewDistance > longView ? longViewFadeStart : shortViewFadeStart, 1.0, outward);
    AerialPerspective haze = AerialPerspective(transmittance, skyColour(direction) * (1.0 - transmittance));
    // At its edge the land lies behind as much mist as the sky does, so that the two match.
    return addMistAndFog(haze, direction, mix(range, skyRange, smoothStep(longViewFadeStart, 1.0, outward)));
}
