#include "export/scene/shared_shaders.hpp"

#include <glm/gtc/constants.hpp>

namespace ridgeline::exporter {

namespace glsl {
namespace {
using glm::abs, glm::atan, glm::clamp, glm::cos, glm::floor, glm::fract, glm::max, glm::min, glm::mix, glm::pow,
    glm::sign, glm::sin, glm::smoothstep, glm::sqrt, glm::step;
using glm::ivec3, glm::uint, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4;
using models::PartMesh;

constexpr float pi = glm::pi<float>();
constexpr int broadLeavesMaterial = static_cast<int>(models::PlantMaterial::broadLeaves);
constexpr int smallLeavesMaterial = static_cast<int>(models::PlantMaterial::smallLeaves);
constexpr int frondMaterial = static_cast<int>(models::PlantMaterial::frond);
constexpr int bladesMaterial = static_cast<int>(models::PlantMaterial::blades);
constexpr int twigsMaterial = static_cast<int>(models::PlantMaterial::twigs);

float saturate(float x) { return clamp(x, 0.0f, 1.0f); }

#include "../../../shaders/lib/hash.glsl"

// The next two includes depend on the hash functions.
#include "../../../shaders/foliage/leaf_pictures.glsl"
#include "../../../shaders/models/part_shape.glsl"
}  // namespace
}  // namespace glsl

glm::vec4 hashed(glm::ivec3 cell) { return glsl::hashToRandom01(cell); }

glm::vec3 leafTexelOf(models::PlantMaterial card, glm::vec2 point) {
    const glsl::LeafTexel texel = glsl::leafPicture(static_cast<int>(card), point);
    return {texel.brightness, texel.tint, texel.coverage};
}

ShapedVertex shapedVertexOf(const models::Part& part, int index) {
    const models::PartMesh& mesh = models::partMeshes.at(static_cast<std::size_t>(part.shape));
    const glsl::PartShape shape{
        .halfSize = part.halfSize, .taper = part.taper, .roundness = part.roundness, .random = part.random};
    const glsl::PartVertex vertex = glsl::partVertex(mesh, shape, index);
    return {.position = vertex.position, .normal = mesh.bands == 0 ? models::upright : vertex.smoothNormal};
}

}  // namespace ridgeline::exporter
