// Projects a model orthographically into its cells of the impostors' atlas. Each instance is a view from higher up.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
#include "foliage/model_vertex.glsl"
#include "foliage/prop.glsl"

uniform int model;

out vec3 modelPosition;
out vec3 modelNormal;
out float skyVisibility;
out vec2 uv;
out float pieceTint;
flat out int material;

void main() {
    const float depthRange = 64.0;  // Metres, which hold the largest model.
    modelPosition = vertexAnchor + vertexOffset;
    modelNormal = vertexNormal;
    skyVisibility = vertexSkyVisibility;
    uv = vertexUv;
    pieceTint = vertexTint;
    material = materialInSeason(model, int(vertexMaterial), vertexLodRank);

    float elevation = float(gl_InstanceID) * impostorViewRadians;
    // The viewer is toward +z, raised by `elevation` radians.
    vec3 fromMiddle = modelPosition - vec3(0.0, models[model].height * 0.5, 0.0);
    float up = fromMiddle.y * cos(elevation) - fromMiddle.z * sin(elevation);
    float towardViewer = fromMiddle.y * sin(elevation) + fromMiddle.z * cos(elevation);
    // From -1 to 1 across the view's cell.
    vec2 inCell = vec2(fromMiddle.x, up) / impostorHalfSize(models[model].radius, models[model].height, elevation);
    vec2 inAtlas = (impostorCell(model, gl_InstanceID) + 0.5 + 0.5 * inCell) / impostorAtlasCells;
    gl_Position = vec4(inAtlas * 2.0 - 1.0, 0.5 + towardViewer / depthRange, 1.0);
}
