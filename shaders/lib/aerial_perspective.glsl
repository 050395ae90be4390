// What the air does to light on its way to the eye.
#include "lib/surface_tags.glsl"
#include "sky/weather.glsl"

// A colour is seen as colour * transmittance + inscatter. Both change slowly, so vertex shaders work them out.
struct AerialPerspective {
    vec3 transmittance;
    vec3 inscatter;
};

// The length of a path, weighted by a density that is 1 at sea level and thins over `scale` metres of height.
float pathThrough(float scale, float rise, float range) {
    float start = max(eye.y - seaLevel, 0.0) / scale;
    float end = max(eye.y + rise * range - seaLevel, 0.0) / scale;
    float climb = end - start;
    return range * (abs(climb) < 0.01 ? exp(-start) : (exp(-start) - exp(-end)) / climb);
}

AerialPerspective withMist(AerialPerspective haze, vec3 direction, float range) {
#if QUALITY == LOW
    // Other qualities draw the fog by the pixel.
    vec4 fog = fogAlong(direction, range);
    haze = AerialPerspective(haze.transmittance * (1.0 - fog.a), haze.inscatter * (1.0 - fog.a) + fog.rgb);
#endif
    if (!MIST || mistiness <= 0.0) return haze;
    float misted = 0.9 - 0.9 * exp(-pathThrough(60.0, direction.y, range) * 0.0007 * mistiness);
    float glow = 0.22 + 0.9 * pow(max(dot(direction, keyLight.xyz), 0.0), 6.0);
    return AerialPerspective(haze.transmittance * (1.0 - misted), mix(haze.inscatter, ambientColour() * 1.1 + keyColour() * glow, misted));
}

// The sky with `cloud` over it. w: how far the sun and the stars are hidden.
vec4 skyBehindMist(vec3 direction, vec4 cloud) {
    AerialPerspective mist = withMist(AerialPerspective(vec3(1.0), vec3(0.0)), direction, 1e5);
    return vec4((skyColour(direction) * (1.0 - cloud.a) + cloud.rgb) * mist.transmittance + mist.inscatter,
                1.0 - square((1.0 - cloud.a) * (1.0 - overcast)) * (1.0 - cloud.a) * mist.transmittance.g);
}

// What is lost on the way is made up from the sky behind, so that land fades into exactly the sky's colour.
AerialPerspective aerialPerspectiveAt(vec3 position) {
    float range = distance(position, eye.xyz);
    vec3 direction = (position - eye.xyz) / range;
    vec3 clear = vec3(1.0);
    if (HAZE) {
        // Thicker than life, so that ridge behind ridge turns paler and bluer.
        clear = exp(-vec3(1.2e-5, 2.2e-5, 4.4e-5) * pathThrough(5000.0, direction.y, range) -
                    1.5e-5 * pathThrough(900.0, direction.y, range) - (2.6e-4 * rainfall + 8e-4 * snowfall) * range);
    }
    // Opaque by the view distance, so that the land's edge is never seen.
    float edge = distance(position.xz, focus) / viewDistance;
    clear *= 1.0 - smoothStep(viewDistance > 20000.0 ? 0.86 : 0.55, 1.0, edge);
    return withMist(AerialPerspective(clear, skyColour(direction) * (1.0 - clear)), direction,
            mix(range, 1e5, smoothStep(0.86, 1.0, edge)));
}

vec3 seenThrough(AerialPerspective haze, vec3 colour) { return colour * haze.transmittance + haze.inscatter; }
