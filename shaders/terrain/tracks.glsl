// The marks that the character has left: footprints on land, and a wake on water.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
#include "lib/maths.glsl"

struct Footprints {
    float depth;  // 1 within a print, and 0 outside.
    vec2 slope;   // Of its sides.
};

const Footprints noFootprints = Footprints(0.0, vec2(0.0));

// Each print is an oval hollow. The oldest fade out before they are dropped from the list.
// Returns the sum of all the prints at a point on the map. `tracks` has the newest first.
Footprints footprintsAt(vec2 point) {
    const float halfWidth = 0.125;  // Metres.
    const float reach = 0.4;        // Metres beyond which a print has no effect.
    const float elongation = 0.45;  // The share by which distances along the foot are shortened.
    const float sideSteepness = 9.0;
    const int fadingTracks = 8;
    Footprints sum = noFootprints;
    for (int i = 0; i < trackCount; ++i) {
        vec2 offset = point - tracks[i].position;
        if (dot(offset, offset) > reach * reach || tracks[i].onWater) continue;
        // The heading is in radians from north, which is toward -y on the map.
        vec2 ahead = vec2(sin(tracks[i].heading), -cos(tracks[i].heading));
        vec2 squeezed = offset - ahead * dot(offset, ahead) * elongation;
        // 1 on the print's outline.
        float outward = length(squeezed) / halfWidth;
        float fade = smoothStep(float(maxTracks), float(maxTracks - fadingTracks), float(i));
        // 1 on the sloping side, just inside the outline.
        float onSide = smoothStep(0.45, 0.0, abs(outward - 0.9));
        sum.depth += smoothStep(1.1, 0.7, outward) * fade;
        sum.slope += squeezed * sideSteepness * onSide * fade;
    }
    return sum;
}

// What a disturbance does to the surface of water.
struct Disturbance {
    float foam;
    vec2 slope;
};

const Disturbance calmWater = Disturbance(0.0, vec2(0.0));

// Each track on water sends out a ring that widens and fades. Together the rings make a wake.
Disturbance wakeAt(vec2 point) {
    const float lifetime = 4.0;      // Seconds.
    const float startRadius = 0.45;  // Metres.
    const float ringSpeed = 0.8;     // Metres a second.
    const float foamDecay = 1.6;     // For each second.
    const float steepness = 0.3;
    Disturbance sum = calmWater;
    // The newest come first, so the loop can stop at the first that is too old.
    for (int i = 0; i < trackCount && tracks[i].age < lifetime; ++i) {
        if (!tracks[i].onWater) continue;
        vec2 offset = point - tracks[i].position;
        float range = length(offset) + 1e-3;
        float age = tracks[i].age;
        float ringWidth = 0.14 + 0.1 * age;
        // In ring widths, and negative inside the ring.
        float fromRing = (range - startRadius - ringSpeed * age) / ringWidth;
        // A Gaussian across the ring, which dies away over its lifetime.
        float envelope = exp(-fromRing * fromRing) * square(1.0 - age / lifetime);
        sum.foam += envelope * 0.5 * exp(-foamDecay * age);
        // The sine makes one small wave under that envelope, sloping along the radius.
        sum.slope += offset / range * envelope * sin(fromRing * 2.5) * steepness;
    }
    return sum;
}
