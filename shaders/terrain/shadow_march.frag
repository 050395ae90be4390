// Fills one of the terrain's shadow maps by marching through the maps of heights. lib/terrain_shadow_maps.glsl says
// what a texel holds. Since it holds the shadow's height, it serves trees and things in the air as well as the ground.
// The key light is the sun or the moon, whichever is up.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
#include "lib/maths.glsl"
#include "lib/terrain_shadow_maps.glsl"

uniform sampler2D heightMaps;
uniform int mapIndex;  // The one that is being filled.

in vec2 uv;
out vec4 result;

// Reads the finest map of heights that holds the point, but none that is finer than the one being filled.
float heightAt(vec2 point) {
    const float belowAllLand = -3000.0;
    // distanceFromRegionCentre is 0 in the middle of a map and 1 at its edge. Map 0 is the finest, and 2 the widest.
    int finest = mapIndex == 0 && distanceFromRegionCentre(point, 0) < 1.0   ? 0
                 : mapIndex <= 1 && distanceFromRegionCentre(point, 1) < 1.0 ? 1
                                                                             : 2;
    return finest == 2 && distanceFromRegionCentre(point, 2) > 1.0 ? belowAllLand
                                                                   : sampleShadowRegion(heightMaps, point, finest).x;
}

// Horizon-based ambient occlusion: the open share of the sky is 1 less the mean sine of the horizon's elevation.
// `ground` is the height at `point`, and `texelSize` is the width of a texel of this map, both in metres.
float openSkyAt(vec2 point, float ground, float texelSize) {
    const int bearings = QUALITY == LOW ? 4 : 6;
    const int steps = 3;
    const float reachGrowth = 4.0;
    const float spiral = 0.3;  // Each step turns by this share of the angle between bearings, to cover more ground.
    float hidden = 0.0;
    for (int i = 0; i < bearings; ++i) {
        float steepest = 0.0;
        float reach = 1.5 * texelSize;
        for (int k = 0; k < steps; ++k) {
            vec2 direction = directionFromAngle((float(i) + spiral * float(k)) * 2.0 * pi / float(bearings));
            steepest = max(steepest, (heightAt(point + direction * reach) - ground) / reach);
            reach *= reachGrowth;
        }
        // This turns the horizon's tangent into its sine.
        hidden += steepest * inversesqrt(1.0 + steepest * steepest);
    }
    return 1.0 - hidden / float(bearings);
}

struct Occluder {
    float shadowHeight;  // The height at which its shadow passes over the point.
    float range;         // Metres from the point.
};

// Marches toward the key light, in ever longer steps, for the land that casts the highest shadow over a point.
Occluder highestOccluder(vec2 point, float ground, float texelSize) {
    const float longestShadow = 14000.0;  // Metres.
    const float stepGrowth = QUALITY == LOW ? 0.25 : 0.09;
    float cosElevation = length(toKeyLight.xz);
    vec2 toLight = toKeyLight.xz / cosElevation;
    // The metres that a ray climbs for each metre on the map. The floor keeps it above 0 as the light sets.
    float lightSlope = max(toKeyLight.y, 0.015) / cosElevation;
    // No land stands higher than the clouds.
    float farthest = min((cloudBaseHeight - ground) / lightSlope, longestShadow);
    // Far below any land, so that the first sample replaces it.
    Occluder highest = Occluder(-1e4, 0.0);
    for (float along = 1.5 * texelSize; along < farthest; along += max(texelSize, along * stepGrowth)) {
        float shadowHeight = heightAt(point + toLight * along) - along * lightSlope;
        if (shadowHeight > highest.shadowHeight) highest = Occluder(shadowHeight, along);
    }
    return highest;
}

void main() {
    const float penumbraPerTexel = 0.3;
    const float penumbraPerMetre = 0.014;  // A shadow's edge widens with the distance from what casts it.
    const float deepestShadow = 6.0;       // Penumbras below the ground.
    ShadowRegion region = terrainShadowRegions[mapIndex];
    vec2 point = region.corner + uv / region.inverseWidth;
    float ground = sampleShadowRegion(heightMaps, point, mapIndex).x;
    Occluder occluder = highestOccluder(point, ground, region.texelSize);
    float penumbra = penumbraPerTexel * region.texelSize + penumbraPerMetre * occluder.range;
    // In the open it is kept near the ground, or filtering would drag the edges of shadows toward those of the texels.
    float shadowHeight = max(occluder.shadowHeight, ground - deepestShadow * penumbra);
    result = encodeShadowTexel(ShadowTexel(ground, shadowHeight, penumbra, openSkyAt(point, ground, region.texelSize)));
}
