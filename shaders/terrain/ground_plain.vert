// The terrain at low quality. The vertices choose the materials and light them, and a pixel adds only noise.
// The key light is the sun or the moon, whichever is up. `keyDirection` points toward it.
// Adding `wideOrigin` or `fineOrigin`, the place that positions are measured from, wrapped at 65,536 m or 1,024 m,
// fixes a pattern to the land.
// A Site (`land`) is what the terrain generator says about a point. Blotches is noise at three scales: `wide`
// (some 500 m), `middle` (30 m) and `close` (2 m).
// A Cover's fields are each material's coverage, from 0 to 1. Its `litter` is fallen leaves.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "terrain/ground_cover.glsl"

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
Blotches coarseBlotchesAt(vec2 point) {
    const float wideSharpRange = 400.0;  // Metres beyond which coarser mipmaps are read.
    const float middleSharpRange = 30.0;
    Noise wide = sampleNoiseLod(wideTiles(point), log2(range / wideSharpRange));
    Noise middle = sampleNoiseLod(middleTiles(point, wide), log2(range / middleSharpRange));
    return Blotches(wide, middle, Noise(0.0, vec2(0.0), 0.0));
}

// Mixes the materials' plain colours by their coverage.
// `canopy` is the share that is painted as far forest, and `height` is the ground's, in metres.
vec3 plainAlbedo(Site land, Blotches blotches, Cover cover, float canopy, float height) {
    const float canopyShade = 0.8;  // Stands in for the shadows between crowns.
    const float wetDarkening = 0.25;
    // A sine of the height, which noise bends, makes beds of rock that repeat every 57 m.
    float stratum = 0.15 * sin(height * 0.11 + blotches.wide.value * 9.0);
    // Fallen leaves have no colour of their own here, and show as half as much earth.
    vec3 albedo = mix(seasonalTurf(land, blotches), earthColour, max(cover.earth, cover.litter * 0.5));
    albedo = mix(albedo, sandColour(land), cover.sand);
    albedo = mix(albedo, screeColour(land), cover.scree);
    albedo = mix(albedo, rockColour(land, blotches, stratum), cover.rock);
    albedo = mix(albedo, snowOrIceColour(land, blotches), cover.snow);
    // The last argument is a tint about 0.5, which picks a stand's autumn colour.
    albedo = mix(albedo, seasonalCanopy(land, blotches, height, 0.5 + blotches.middle.value) * canopyShade, canopy);
    albedo = mix(albedo, roadColour(land, blotches, cover.snow), cover.road);
    return applyDebugTint(albedo) * (1.0 - wetDarkening * wetness);
}

// The key light and the sky's light on the ground, dimmed by forests and hollows. Lamps are counted with the sky.
Lights groundLights(Site land, vec3 position) {
    // The shares of each light that the terrain and the clouds leave.
    Visibility visibility = visibilityAt(position);
    visibility.key *= forestShade(land, position);
    visibility.sky *= localSkyVisibility(land);
    Lights lights = lightsOf(visibility);
    lights.sky += lampLight(position, land.normal);
    return lights;
}

// The noise is weaker on sand and snow and through haze, and stronger on cliffs.
// Writes `nearTiles`, `farTiles` and `noiseStrength`.
void setNoiseOutputs(vec3 position, Site land, Cover cover, AerialPerspective haze) {
    const vec2 heightShear = vec2(0.8, -0.6);  // Projects the noise at a slant, so that cliffs get some too.
    const float nearTileSize = 8.0;            // Metres.
    const float farTileSize = 256.0;
    vec2 point = position.xz + position.y * heightShear;
    nearTiles = (point + fineOrigin) / nearTileSize;
    farTiles = (point + wideOrigin) / farTileSize;
    float smoothness = max(cover.sand * (1.0 - cover.rock), cover.snow);
    // Blue is what haze takes most of. The last factor is 0.8 on level ground, and 1.8 on a wall.
    noiseStrength = (1.0 - 0.65 * smoothness) * haze.transmittance.b * (1.8 - land.normal.y);
}

void main() {
    const float wrap = 0.08;
    MorphedVertex vertex = morphVertex(gl_VertexID, decodeChunkVertex(chunkVertex));
    vec3 position = vec3(vertex.point.x, vertex.ground, vertex.point.y);
    gl_Position = clipPosition(position);
    range = distance(position, eye);
    // Where this point lies relative to the character's shadow.
    fromAvatar = projectOntoAvatar(position);

    Site land = siteAt(vertex.point);
    Blotches blotches = coarseBlotchesAt(vertex.point);
    Cover cover = coverAt(land, blotches, vertex.ground, vertex.water - vertex.ground);
    float canopy = paintedCanopyShare(land, blotches, vertex.point) * (1.0 - cover.rock);
    vec3 albedo = plainAlbedo(land, blotches, cover, canopy, vertex.ground);

    Lights lights = groundLights(land, position);
    AerialPerspective haze = aerialPerspectiveAt(position);
    vec3 diffuse =
        mix(vec3(wrappedDiffuse(land.normal, keyDirection, wrap)),
            turfDiffuse(land.normal, (eye - position) / range, keyDirection), turfShare(cover) * (1.0 - canopy));
    // `stream` is the share that is under a river too narrow to have a mesh. All of its colour goes in the ambient
    // part.
    directColour = albedo * lights.key * diffuse * haze.transmittance * (1.0 - land.stream);
    vec3 ambient = mix(albedo * hemisphereAmbient(land.normal, lights), streamColour(land, lights), land.stream);
    ambientAndHaze = applyAerialPerspective(haze, ambient);
    setNoiseOutputs(position, land, cover, haze);
}
