// Places a part: one of the boxes, drums, balls and lumps that buildings and creatures are assembled from. Each
// instance is a part, and its vertices are made from their index alone.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
#include "lib/lighting.glsl"
#include "models/part_mesh.glsl"
#include "models/part_shape.glsl"

// As render::PartInstance.
layout(location = 0) in vec3 partMiddle;
layout(location = 1) in vec3 partHalfSize;
layout(location = 2) in vec4 partRotation;
layout(location = 3) in vec2 partTaper;
layout(location = 4) in float partRoundness;
layout(location = 5) in float partRandom;
layout(location = 6) in uvec3 partGammaColour;  // The square root of the linear colour, from 0 to 255.
layout(location = 7) in uint partMaterial;
layout(location = 8) in uint partSnowy;  // Each of these three is 1 or 0.
layout(location = 9) in uint partMovesWithAvatar;
layout(location = 10) in uint partIsSelfAnimated;

uniform PartMesh mesh;

out vec3 position;
out vec3 positionInPart;  // In the part's own frame.
out vec3 smoothNormal;    // In the same frame. It is zero on a prism.
flat out vec3 halfSize;
flat out float partRandom01;
flat out vec4 rotation;
flat out vec3 baseColour;
flat out float snowiness;  // 1 if snow lies on it whatever the weather.
flat out float motionTag;  // As in lib/surface_tags.glsl.
flat out int material;
out IncidentLight lights;
flat out AerialPerspective haze;

void main() {
    // The taper is the size of its top over that of its foot. Roundness is 1 for an ellipsoid, and toward 0 for a
    // cylinder.
    PartVertex vertex = partVertex(mesh, PartShape(partHalfSize, partTaper, partRoundness, partRandom), gl_VertexID);
    position = partMiddle + rotateByQuaternion(vertex.position, partRotation);
    gl_Position = clipPosition(position);
    // A shadow map needs only the position.
    if (castingShadows) return;

    positionInPart = vertex.position;
    smoothNormal = vertex.smoothNormal;
    halfSize = partHalfSize;
    partRandom01 = partRandom;
    rotation = partRotation;
    baseColour = vec3(partGammaColour * partGammaColour) / square(255.0);
    snowiness = float(partSnowy);
    motionTag = bool(partMovesWithAvatar)  ? motionTagWithAvatar
                : bool(partIsSelfAnimated) ? motionTagSelfAnimated
                                           : motionTagStatic;
    material = int(partMaterial);
    lights = incidentLightAt(position);
    haze = aerialPerspectiveAt(partMiddle);
}
