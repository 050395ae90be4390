// Places the ground's vertices, and lets a fragment() ask what the game would draw.
render_mode world_vertex_coords;

#include "godot/patch.glsl"
#include "lib/wind.glsl"
#include "terrain/desert_surface.glsl"

varying vec3 position;
varying float waterDepth;  // Metres. It is negative on dry land.
varying float gust;

#include "terrain/ground_layers.glsl"

void vertex() {
    chunkCorner = round(MODEL_MATRIX[3].xz - anchorInScene.xz);
    chunkAddress = INSTANCE_CUSTOM;
    MorphedVertex placed = patchVertex(UV + COLOR.xy * chunkCells);
    position = vec3(placed.point.x, placed.ground, placed.point.y);
    waterDepth = placed.water - placed.ground;
    gust = mix(gustStrengthAt(placed.point), meanGust, smoothstep(100.0, 400.0, distance(position, eyePosition)));
    VERTEX = position + anchorInScene;
    NORMAL = terrainSampleAt(placed.point).normal;
}

struct RidgelineGround {
    vec3 albedo;
    vec3 normal;  // In the scene's axes.
    float roughness;
    float occlusion;
    // The coverage of each material, from 0 to 1. Each lies over those before it, and all lie over grass.
    float leaves;
    float earth;
    float sand;
    float scree;
    float rock;
    float snow;
    float road;
};

RidgelineGround ridgeline_ground() {
    const vec3 streamAlbedo = vec3(0.1, 0.18, 0.25);
    TerrainSample land = terrainSampleAt(position.xz);
    GroundDetail detail = sampleGroundDetail();
    MaterialCoverage cover = materialCoverageAt(land, detail.noise, position, waterDepth);
    Ground ground = layerMaterials(land, detail, cover, normalize(eyePosition - position));
    Moisture moisture = moistureOf(land, detail.noise, cover, ground);
    vec3 albedo = mix(ground.surface.albedo * wetAlbedoFactor(moisture), streamAlbedo, land.streamCoverage);
    return RidgelineGround(albedo, normalize(land.normal + ground.surface.bump), 1.0 - 0.5 * moisture.wet,
                           saturate(ground.surface.skyVisibility * localSkyVisibility(land)), cover.leafLitter,
                           cover.earth, cover.sand, cover.scree, cover.rock, cover.snow, cover.road);
}
