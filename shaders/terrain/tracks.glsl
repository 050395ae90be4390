// The marks that the character has left.
#include "lib/maths.glsl"

// x: 1 within a footprint. yz: the slopes of its sides.
vec3 footprintsAt(vec2 place) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < maxTracks && tracks[i].w >= 0.0; ++i) {
        vec2 offset = place - tracks[i].xy;
        if (dot(offset, offset) > 0.16 || tracks[i].z > 8.0) continue;
        vec2 ahead = vec2(sin(tracks[i].z), -cos(tracks[i].z));
        vec2 squeezed = offset - ahead * dot(offset, ahead) * 0.45;
        float outward = length(squeezed) / 0.125;
        float fresh = smoothStep(float(maxTracks), float(maxTracks - 8), float(i));
        sum += vec3(smoothStep(1.1, 0.7, outward), squeezed * 9.0 * smoothStep(0.45, 0.0, abs(outward - 0.9))) * fresh;
    }
    return sum;
}

// x: foam. yz: the slopes of rings that spread, and together make a wake.
vec3 wakeAt(vec2 place) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < maxTracks && tracks[i].w >= 0.0 && tracks[i].w < 4.0; ++i) {
        if (tracks[i].z < 8.0) continue;
        vec2 offset = place - tracks[i].xy;
        float range = length(offset) + 1e-3;
        float age = tracks[i].w;
        float beyond = (range - 0.45 - 0.8 * age) / (0.14 + 0.1 * age);
        float ring = exp(-beyond * beyond) * square(1.0 - age / 4.0);
        sum += vec3(ring * 0.5 * exp(-1.6 * age), offset / range * ring * sin(beyond * 2.5) * 0.3);
    }
    return sum;
}
