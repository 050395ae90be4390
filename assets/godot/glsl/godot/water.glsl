// Places the water's vertices, and lets a fragment() ask what the game would draw.
render_mode world_vertex_coords;

#include "godot/patch.glsl"
#include "lib/brdf.glsl"
#include "water/underwater.glsl"
#include "water/waves.glsl"

varying vec3 position;
varying float waterDepth;  // Metres. It is negative on dry land.
varying vec2 flow;

#include "water/water_surface.glsl"

void vertex() {
    chunkCorner = round(MODEL_MATRIX[3].xz - anchorInScene.xz);
    chunkAddress = INSTANCE_CUSTOM;
    MorphedVertex placed = patchVertex(UV + COLOR.xy * chunkCells);
    position = vec3(placed.point.x, placed.water, placed.point.y);
    waterDepth = placed.water - placed.ground;
    flow = flowAt(placed.point);
    VERTEX = position + anchorInScene;
    NORMAL = worldUp;
}

struct RidgelineWater {
    vec3 albedo;
    float alpha;
    vec3 normal;  // In the scene's axes.
    float foam;
    float depth;  // Metres.
    vec2 current;  // Metres a second along x and z.
};

RidgelineWater ridgeline_water() {
    const vec3 shallowColour = vec3(0.03, 0.2, 0.2);
    float range = distance(position, eyePosition);
    vec3 toEye = (eyePosition - position) / range;
    WaterSurface water = waterSurface(range);
    vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
    vec3 passed = waterTransmittance(2.3 * max(waterDepth, 0.0), water.freshWaterShare);
    // One alpha cannot tint the bed, so the green light that outlasts the red is added as the water's own colour.
    vec3 body = mix(deepWaterColour(water.freshWaterShare), shallowColour, passed.g);
    float opacity = max(1.0 - passed.r, F_Schlick(0.02, abs(dot(normal, toEye))));
    float foam = mix(foamCoverage(water.turbulence, water.ripples), water.fall.coverage, water.falling);
    return RidgelineWater(mix(body, foamAlbedoOf(water), foam), max(opacity, foam) * smoothStep(0.0, 0.07, waterDepth),
                          normal, foam, waterDepth, flow);
}
