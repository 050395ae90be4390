// Places a part of a building, and lets a fragment() ask what the game would draw. Each instance is a part, which is a
// box, a drum, a ball or a lump.
render_mode world_vertex_coords;

#include "models/building_surfaces.glsl"
#include "models/organic_surfaces.glsl"
#include "models/part_mesh.glsl"
#include "models/part_shape.glsl"

varying vec3 position;
varying vec3 positionInPart;
varying vec3 smoothNormal;
varying flat vec3 halfSize;
varying flat vec4 rotation;
varying flat vec3 baseColour;
varying flat int material;
varying flat float snowiness;
varying flat float partRandom01;

#define motionTag motionTagStatic

#include "models/part_surface.glsl"

void vertex() {
    // The transform's basis carries the part's half size, its quaternion and its taper, at full precision.
    halfSize = MODEL_MATRIX[0].xyz;
    rotation = vec4(MODEL_MATRIX[1].xyz, MODEL_MATRIX[2].x);
    baseColour = COLOR.rgb;
    material = int(COLOR.a);
    snowiness = INSTANCE_CUSTOM.z;
    partRandom01 = INSTANCE_CUSTOM.y;
    // A vertex holds only its mesh's layout and its own index.
    PartVertex placed = partVertex(PartMesh(int(UV.x), int(UV.y), UV2.x > 0.0),
                                   PartShape(halfSize, MODEL_MATRIX[2].yz, INSTANCE_CUSTOM.x, partRandom01), int(UV2.y));
    positionInPart = placed.position;
    smoothNormal = placed.smoothNormal;
    VERTEX = MODEL_MATRIX[3].xyz + rotateByQuaternion(placed.position, rotation);
    NORMAL = normalize(rotateByQuaternion(placed.position / halfSize, rotation));
    position = VERTEX - anchorInScene;
}

struct RidgelineBuilding {
    vec3 albedo;
    vec3 normal;  // In the scene's axes.
    vec3 emission;
    float roughness;
};

RidgelineBuilding ridgeline_building() {
    PaintedPart part = paintPart();
    return RidgelineBuilding(part.surface.albedo, part.normal, part.surface.emission,
                             1.0 - 0.85 * saturate(part.surface.gloss));
}
