// Bakes a model's texture and normals into the impostors' atlases. Its roots, below the ground, are left out.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
#include "foliage/impostor_texel.glsl"
#include "foliage/prop_paint.glsl"

in vec3 modelPosition;
in vec3 modelNormal;
in float skyVisibility;
in vec2 uv;
in float pieceTint;
flat in int material;
layout(location = 0) out vec4 paintTexel;
layout(location = 1) out vec4 normalTexel;

void main() {
    // The brightness of leaf and of wood, the tint and the bump. The species' colours are put in when it is drawn.
    PropTexel paint = propTexelOf(material, uv, modelPosition, normalize(modelNormal));
    if (paint.coverage < 0.5 || modelPosition.y < 0.0) discard;
    vec3 normal = normalize(modelNormal + paint.bump);
    encodeImpostor(
        ImpostorTexel(paint.leafBrightness, paint.woodBrightness, paint.tint + pieceTint, skyVisibility, normal),
        paintTexel, normalTexel);
}
