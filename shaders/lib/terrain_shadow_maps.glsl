// The layout of the terrain's shadow maps. Three maps, of ever wider square regions of land, lie side by side in one
// texture. terrain/shadow_march.frag fills them.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.

struct ShadowTexel {
    float ground;        // The ground's height, in metres.
    float shadowHeight;  // Everything below this height is in shadow.
    float penumbra;      // The metres of height over which the shadow's edge is blurred.
    float openSky;       // The share of the sky that the ground sees.
};

vec4 encodeShadowTexel(ShadowTexel texel) {
    return vec4(texel.ground, texel.shadowHeight, texel.penumbra, texel.openSky);
}
ShadowTexel decodeShadowTexel(vec4 texel) { return ShadowTexel(texel.r, texel.g, texel.b, texel.a); }

// Runs from 0 to 1 across a map's region.
// `point` is on the map of the land, in metres, and `mapIndex` numbers the shadow map.
vec2 regionUv(vec2 point, int mapIndex) {
    return (point - terrainShadowRegions[mapIndex].corner) * terrainShadowRegions[mapIndex].inverseWidth;
}

// The Chebyshev distance from the middle of a map's region, which is 1 at its edge.
float distanceFromRegionCentre(vec2 point, int mapIndex) {
    vec2 away = abs(regionUv(point, mapIndex) * 2.0 - 1.0);
    return max(away.x, away.y);
}

// The look-up stays half a texel inside the map, so that filtering does not reach into its neighbour.
// Reads map number `mapIndex` of `maps` at a point on the land.
vec4 sampleShadowRegion(sampler2D maps, vec2 point, int mapIndex) {
    const float halfTexel = 0.5 / float(terrainShadowTexels);
    vec2 uv = clamp(regionUv(point, mapIndex), halfTexel, 1.0 - halfTexel);
    return textureLod(maps, vec2((uv.x + float(mapIndex)) / float(terrainShadowMapCount), uv.y), 0.0);
}
