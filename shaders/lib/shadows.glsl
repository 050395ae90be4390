// Shadows from the key light: the terrain's, from maps of shadow heights, and those of near things, from cascades.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// A cascade is a shadow map of the things within one sphere near the eye. The avatar is the player's character.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"
#include "lib/terrain_shadow_maps.glsl"

uniform sampler2D terrainShadowMaps;
uniform sampler2DShadow nearShadowMap;  // The cascades, two by two.

// The shares of the key light and of the sky that the terrain does not hide.
struct TerrainShadow {
    float key;
    float sky;
};

// Compares a point's height with the shadow's height in one map. The sky opens up as the point rises above the ground.
TerrainShadow terrainShadowInMap(vec3 position, int mapIndex) {
    const float openSkyHeight = 400.0;  // Metres above the ground at which the whole sky is seen.
    ShadowTexel texel = decodeShadowTexel(sampleShadowRegion(terrainShadowMaps, position.xz, mapIndex));
    // The drawn ground may lie below the map's coarser one, and must not be shadowed by it.
    float height = max(position.y, texel.ground);
    // The soft edge runs from 1.5 penumbras below the shadow's height to half a penumbra above it.
    return TerrainShadow(smoothStep(-1.5 * texel.penumbra, 0.5 * texel.penumbra, height - texel.shadowHeight),
                         mix(texel.openSky, 1.0, smoothStep(0.0, openSkyHeight, height - texel.ground)));
}

// Reads the finest map that holds the point, and blends into the next one near its edge.
TerrainShadow terrainShadow(vec3 position) {
    const float blendStart = 0.7;  // These two are values of distanceFromRegionCentre.
    const float blendEnd = 0.9;
    const TerrainShadow beyondMaps = TerrainShadow(1.0, 0.85);
    if (!MOUNTAIN_SHADOWS_ENABLED) return TerrainShadow(1.0, 1.0);
    // distanceFromRegionCentre is 0 in the middle of a map and 1 at its edge. Map 0 is the finest.
    int mapIndex = distanceFromRegionCentre(position.xz, 0) < blendEnd   ? 0
                   : distanceFromRegionCentre(position.xz, 1) < blendEnd ? 1
                                                                         : 2;
    TerrainShadow shadow = terrainShadowInMap(position, mapIndex);
#if QUALITY > LOW
    float blend = smoothStep(blendStart, blendEnd, distanceFromRegionCentre(position.xz, mapIndex));
    if (blend > 0.0) {
        TerrainShadow next =
            mapIndex == terrainShadowMapCount - 1 ? beyondMaps : terrainShadowInMap(position, mapIndex + 1);
        shadow = TerrainShadow(mix(shadow.key, next.key, blend), mix(shadow.sky, next.sky, blend));
    }
#endif
    return shadow;
}

// The result's x and y run across the key light, and its z toward it.
vec3 toLightSpace(vec3 offset) { return offset * mat3(keyRight, keyUp, toKeyLight); }

// The metres by which a point is moved toward the light, so that its own surface does not shadow it.
struct ShadowBias {
    float meshes;     // In the near cascades, which meshes cast into.
    float impostors;  // In the far ones, which impostors cast into.
};

ShadowBias equalShadowBias(float metres) { return ShadowBias(metres, metres); }

// Percentage-closer filtering with four taps on a rotated square.
// Returns the lit share, from 0 to 1. `coordinates` are the uv and the depth to compare.
float sampleShadowPcf(vec3 coordinates) {
    // The offset is in texels, over the width of the map, which is two cascades.
    const vec3 a = vec3(0.9, 0.35, 0.0) / float(2 * cascadeTexels);
    const vec3 b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (textureLod(nearShadowMap, coordinates + a, 0.0) + textureLod(nearShadowMap, coordinates - a, 0.0) +
                   textureLod(nearShadowMap, coordinates + b, 0.0) + textureLod(nearShadowMap, coordinates - b, 0.0));
}

// Returns 1 where one cascade says that a point is lit. `point` and `normal` are in light space.
float cascadeShadow(vec3 point, vec3 normal, ShadowBias bias, int index, bool softEdge) {
    const float normalOffset = 1.6;  // Texels.
    float radius = cascades[index].radius;
    float texel = 2.0 * radius / float(cascadeTexels);
    point += normal * texel * normalOffset - cascades[index].centre;
    point.z += (index < meshCascadeCount ? bias.meshes : bias.impostors) + texel;
    // Each cascade has a quarter of the map, and unitSquareCorner gives its column and row.
    vec2 uv = (point.xy / radius + 1.0) * 0.25 + 0.5 * unitSquareCorner(index);
    // Depth runs from 0 to 1 toward the light, and reaches `cascadeDepthMargin` metres beyond the sphere both ways.
    vec3 coordinates = vec3(uv, 0.5 + 0.5 * point.z / (radius + cascadeDepthMargin));
    return softEdge ? sampleShadowPcf(coordinates) : textureLod(nearShadowMap, coordinates, 0.0);
}

// The share of the key light that trees, rocks, buildings and the character let by, from cascaded shadow maps.
// A `normal` of zero turns the normal offset off.
// `softEdge` filters the shadow's edge with four taps.
float nearShadowVisibility(vec3 position, vec3 normal, ShadowBias bias, bool softEdge) {
#if QUALITY == LOW
    // Low quality has no cascades.
    return 1.0;
#else
    // Each cascade blends into the next between these shares of its radius.
    const float blendStart = 0.78;
    const float blendEnd = 0.97;
    if (!NEAR_SHADOWS_ENABLED) return 1.0;
    vec3 point = toLightSpace(position - eyePosition);
    // Find the first cascade whose sphere holds the point.
    int index = 0;
    float outward = 0.0;
    for (; index < cascadeCount; ++index) {
        outward = distance(point, cascades[index].centre) / cascades[index].radius;
        if (outward < blendEnd) break;
    }
    if (index == cascadeCount) return 1.0;
    normal = toLightSpace(normal);
    float light = cascadeShadow(point, normal, bias, index, softEdge);
    float blend = smoothStep(blendStart, blendEnd, outward);
    if (blend <= 0.0) return light;
    // The last cascade fades to full light.
    return mix(light,
               index + 1 == cascadeCount ? 1.0 : cascadeShadow(point, normal, bias, index + 1, /*softEdge=*/false),
               blend);
#endif
}

// Low quality has no cascades, and works the character's shadow out from its shape, a capsule. This is a point as the
// key light sees it. It can be interpolated across a triangle.
struct CapsuleProjection {
    vec2 offset;      // Metres from the capsule's middle, across and along its spine.
    float halfSpine;  // Half the spine's foreshortened length. A negative one shrinks the shadow to nothing.
};

// Projects a point along the key light onto a plane through the character's middle, for avatarShadowVisibility.
CapsuleProjection projectOntoAvatarShadow(vec3 position) {
    const float middleHeight = 0.9;  // Metres, as are the next two.
    const float halfSpine = 0.52;
    const float shadowStart = 2.0;  // Points that are further than this toward the light are not shadowed.
    vec3 offset = position - avatarFeet - vec3(0.0, middleHeight, 0.0);
    float cosElevation = length(toKeyLight.xz);
    // Level, and at right angles to the light.
    vec3 across = vec3(toKeyLight.z, 0.0, -toKeyLight.x) / cosElevation;
    bool shadowed = hasAvatar && NEAR_SHADOWS_ENABLED && dot(offset, toKeyLight) < shadowStart;
    return CapsuleProjection(vec2(dot(offset, across), dot(offset, cross(toKeyLight, across))),
                             shadowed ? halfSpine * cosElevation : -1.0);
}

// Returns 0 in the capsule's shadow and 1 outside it.
float avatarShadowVisibility(CapsuleProjection point) {
    const vec2 litBySpineDistance = vec2(0.32, 0.42);  // Metres.
    // The length is the distance to the nearest point of the spine.
    return ramp(litBySpineDistance, length(vec2(point.offset.x, max(abs(point.offset.y) - point.halfSpine, 0.0))));
}
