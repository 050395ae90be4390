// Draws a model into its places in the atlas of impostors, once for each view.
#include "foliage/prop.glsl"

layout(location = 0) in vec4 anchorAndRank;
layout(location = 1) in vec4 offsetAndMaterial;
layout(location = 2) in vec4 normalAndOpenness;
layout(location = 3) in vec4 uvFlutterAndTint;

uniform int model;

out vec3 onModel;
out vec4 shape;
out vec3 uvAndTint;
flat out int material;

void main() {
    onModel = anchorAndRank.xyz + offsetAndMaterial.xyz;
    shape = normalAndOpenness;
    uvAndTint = uvFlutterAndTint.xyw;
    material = materialInSeason(model, int(offsetAndMaterial.w), anchorAndRank.w);
    float elevation = float(gl_InstanceID) * impostorViewStep;
    float height = models[3 * model + 1].w;
    vec3 place = onModel - vec3(0.0, height * 0.5, 0.0);
    vec2 seen = vec2(place.x, place.y * cos(elevation) - place.z * sin(elevation)) / outlineOf(models[3 * model].w,
            height, elevation);
    float nearness = place.y * sin(elevation) + place.z * cos(elevation);
    gl_Position = vec4((impostorCorner(model, gl_InstanceID) + 0.5 + 0.5 * seen) / impostorGrid * 2.0 - 1.0, 0.5 +
            nearness / 64.0, 1.0);
}
