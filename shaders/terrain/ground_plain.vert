// The terrain at low quality. The vertices choose the materials and light them, and a pixel adds only noise.
// The key light is the sun or the moon, whichever is up.
// Positions are measured from an origin that follows the eye. Adding it back, wrapped, fixes a pattern to the land.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "terrain/ground_light.glsl"

layout(location = 0) in vec4 chunkVertex;

out vec2 nearTiles;  // Coordinates in the noise texture, for near and for far pixels.
out vec2 farTiles;
out float range;  // Metres from the eye.
out float noiseStrength;
out CapsuleProjection fromAvatar;
out vec3 directColour;    // What the key light adds, outside the character's shadow.
out vec3 ambientAndHaze;  // The rest of the colour.

// The mipmaps follow the spacing of the vertices, which is too wide for the closest scale.
// Returns the three scales of noise at a point on the map, with the closest left at 0. `range` must be set first.
MultiScaleNoise coarseNoiseAt(vec2 point) {
    const float wideSharpRange = 400.0;  // Metres beyond which coarser mipmaps are read.
    const float middleSharpRange = 30.0;
    Noise wide = sampleNoiseLod(noiseUv500m(point), log2(range / wideSharpRange));
    Noise middle = sampleNoiseLod(noiseUv30m(point, wide), log2(range / middleSharpRange));
    return MultiScaleNoise(wide, middle, Noise(0.0, vec2(0.0), 0.0));
}

// Mixes the materials' plain colours by their coverage.
// `canopy` is the share that is painted as far forest.
vec3 plainAlbedo(TerrainSample land, MultiScaleNoise noise, MaterialCoverage cover, float canopy, vec3 position) {
    const float canopyShade = 0.8;  // Stands in for the shadows between crowns.
    const float wetDarkening = 0.25;
    float stratum = 0.2 * bedHardnessAt(bedLevelOf(position));
    // Fallen leaves have no colour of their own here, and show as half as much earth.
    vec3 albedo = mix(seasonalTurf(land, noise, range), earthColour, max(cover.earth, cover.leafLitter * 0.5));
    albedo = mix(albedo, sandColour(land), cover.sand);
    albedo = mix(albedo, screeColour(land), cover.scree);
    albedo = mix(albedo, rockColour(land, noise, stratum), cover.rock);
    albedo = mix(albedo, snowOrIceColour(land, noise), cover.snow);
    // The last argument is a tint about 0.5, which picks a stand's autumn colour.
    albedo = mix(albedo, seasonalCanopy(land, noise, position.y, 0.5 + noise.scale30m.value) * canopyShade, canopy);
    albedo = mix(albedo, roadColour(land, noise, cover.snow), cover.road);
    return applyDebugTint(albedo) * (1.0 - wetDarkening * rainWetness);
}

// The key light and the sky's light on the ground, dimmed by forests and hollows. Lamps are counted with the sky.
IncidentLight groundLights(TerrainSample land, vec3 position) {
    // The shares of each light that the terrain and the clouds leave.
    LightVisibility visibility = terrainAndCloudVisibility(position);
    visibility.key *= forestLightFactor(land, position);
    visibility.sky *= localSkyVisibility(land);
    IncidentLight lights = incidentLightFrom(visibility);
    lights.sky += lampLight(position, land.normal);
    return lights;
}

// The noise is weaker on sand and snow and through haze, and stronger on cliffs.
// Writes `nearTiles`, `farTiles` and `noiseStrength`.
void setNoiseOutputs(vec3 position, TerrainSample land, MaterialCoverage cover, AerialPerspective haze) {
    const vec2 heightShear = vec2(0.8, -0.6);  // Projects the noise at a slant, so that cliffs get some too.
    const float nearTileSize = 8.0;            // Metres.
    const float farTileSize = 256.0;
    vec2 point = position.xz + position.y * heightShear;
    nearTiles = (point + originMod1024) / nearTileSize;
    farTiles = (point + originMod65536) / farTileSize;
    float smoothness = max(cover.sand * (1.0 - cover.rock), cover.snow);
    // Blue is what haze takes most of. The last factor is 0.8 on level ground, and 1.8 on a wall.
    noiseStrength = (1.0 - 0.65 * smoothness) * haze.transmittance.b * (1.8 - land.normal.y);
}

void main() {
    const float wrap = 0.08;
    MorphedVertex vertex = morphVertex(gl_VertexID, decodeChunkVertex(chunkVertex));
    vec3 position = vec3(vertex.point.x, vertex.ground, vertex.point.y);
    gl_Position = clipPosition(position);
    range = distance(position, eyePosition);
    // Where this point lies relative to the character's shadow.
    fromAvatar = projectOntoAvatarShadow(position);

    TerrainSample land = terrainSampleAt(vertex.point);
    MultiScaleNoise noise = coarseNoiseAt(vertex.point);
    MaterialCoverage cover = materialCoverageAt(land, noise, position, vertex.water - vertex.ground);
    float canopy = paintedCanopyShare(land, noise, vertex.point) * (1.0 - cover.rock);
    vec3 albedo = plainAlbedo(land, noise, cover, canopy, position);

    IncidentLight lights = groundLights(land, position);
    AerialPerspective haze = aerialPerspectiveAt(position);
    vec3 diffuse =
        mix(vec3(wrappedDiffuse(land.normal, toKeyLight, wrap)),
            turfDiffuse(land.normal, (eyePosition - position) / range, toKeyLight), turfShare(cover) * (1.0 - canopy));
    // `streamCoverage` is the share that is under a river too narrow to have a mesh. All of its colour goes in the
    // ambient part.
    directColour = albedo * lights.key * diffuse * haze.transmittance * (1.0 - land.streamCoverage);
    vec3 ambient =
        mix(albedo * hemisphereAmbient(land.normal, lights), streamColour(land, lights), land.streamCoverage);
    ambientAndHaze = applyAerialPerspective(haze, ambient);
    setNoiseOutputs(position, land, cover, haze);
}
