// The light that falls on surfaces: from the key light, which is the sun or the moon, from the sky, and from lamps.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
#include "lib/aerial_perspective.glsl"
#include "lib/brdf.glsl"
#include "lib/camera.glsl"
#include "lib/lamp_colour.glsl"
#include "lib/shadows.glsl"
#include "sky/clouds.glsl"

// What the terrain and the clouds leave of each source of light, from 0 to 1.
struct LightVisibility {
    float key;
    float sky;
    float bounce;  // The share of the key light that the slopes round about reflect onto the point.
};

// Combines the shadows of the terrain and of the clouds at a point, and estimates the light that slopes bounce onto it.
LightVisibility terrainAndCloudVisibility(vec3 position) {
    // Bounced light comes from as much slope as hides the sky. Most of it is left out in sunlight, to keep the
    // contrast.
    const float openBounce = 0.04;
    const float enclosedBounce = 0.36;
    const float sunlitReduction = 0.7;
    // The shares of the key light and of the sky that the terrain leaves, each from 0 to 1.
    TerrainShadow land = terrainShadow(position);
    float bounce = (openBounce + enclosedBounce * (1.0 - land.sky)) * (1.0 - sunlitReduction * land.key);
    return LightVisibility(land.key * cloudShadowVisibility(position), land.sky, bounce);
}

// The light that reaches a point before nearby things shadow it, as a white surface would show it.
struct IncidentLight {
    vec3 key;
    vec3 sky;  // With the bounced light, and the flash of lightning.
};

// Turns the visible share of each source into its colour.
IncidentLight incidentLightFrom(LightVisibility visibility) {
    const vec3 slopeTint = vec3(1.0, 0.9, 0.62);
    const float lightningBrightness = 0.5;
    // A higher key light puts more on the slopes. The 0.35 keeps some bounce when it is on the horizon.
    vec3 bounced = keyLightColour() * slopeTint * (visibility.bounce * (0.35 + max(toKeyLight.y, 0.0)));
    return IncidentLight(keyLightColour() * visibility.key, skyAmbientColour() * visibility.sky + bounced +
                                                                lightningBrightness * lightningFlash * storminess);
}

// The light at a point, after the shadows of the terrain and of the clouds, but not those of near things.
IncidentLight incidentLightAt(vec3 position) { return incidentLightFrom(terrainAndCloudVisibility(position)); }

// The share of a surface's light that comes straight from the key light, judged by the green channel.
float directShareOf(vec3 direct, vec3 ambient) { return direct.g / (direct.g + ambient.g + 1e-5); }

// Hemisphere lighting: the sky from above, and light that the ground reflects from below.
vec3 hemisphereAmbient(vec3 normal, IncidentLight lights) {
    const vec3 groundAlbedo = vec3(0.2, 0.2, 0.12);
    vec3 fromGround = groundAlbedo * (lights.key * max(toKeyLight.y, 0.0) + lights.sky);
    // The sky's share runs from 0.2 on a face that looks down to 1 on one that looks up.
    vec3 even = mix(fromGround, lights.sky, 0.6 + 0.4 * normal.y);
    return even * exp2(skyGlowStops() * dot(normal.xz, sunDirection.xz));
}

// The colour of a matt surface. `wrap` is as in wrappedDiffuse.
vec3 shadeDiffuse(vec3 albedo, vec3 normal, IncidentLight lights, float wrap) {
    return albedo * (lights.key * wrappedDiffuse(normal, toKeyLight, wrap) + hemisphereAmbient(normal, lights));
}

// The light of the nearest lamps and fires. They cast no shadows, so their light is cut off sooner than in life.
vec3 lampLight(vec3 position, vec3 normal) {
    const float intensity = 20.0;
    const float wrap = 0.35;
    const float cutoff = 0.06;
    // Square metres that are added to the squared distance, so that nothing blows up beside a lamp.
    const float directionSoftening = 1.5;
    const float falloffSoftening = 6.0;
    float sum = 0.0;
    // A strength of 0 ends the list.
    for (int i = 0; i < maxLamps && lamps[i].strength > 0.0; ++i) {
        vec3 toLamp = lamps[i].position - position;
        float squareRange = dot(toLamp, toLamp) + directionSoftening;
        float cosine = max(dot(normal, toLamp) * inversesqrt(squareRange) + wrap, 0.0);
        // The inverse square law, lowered by `cutoff` so that it reaches 0.
        sum += cosine * max(lamps[i].strength * intensity / (squareRange + falloffSoftening) - cutoff, 0.0);
    }
    return lampColour * sum;
}
