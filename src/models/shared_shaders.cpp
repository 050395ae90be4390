#include "models/shared_shaders.hpp"

#include <glm/gtc/constants.hpp>

namespace ridgeline::models {

namespace glsl {
namespace {
using glm::abs, glm::atan, glm::clamp, glm::cos, glm::dot, glm::length, glm::floor, glm::fract, glm::max, glm::min,
    glm::mix, glm::pow, glm::sign, glm::sin, glm::smoothstep, glm::sqrt, glm::step;
using glm::ivec2, glm::ivec3, glm::uint, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4;

constexpr float pi = glm::pi<float>();
constexpr int broadLeavesMaterial = static_cast<int>(PlantMaterial::broadLeaves);
constexpr int smallLeavesMaterial = static_cast<int>(PlantMaterial::smallLeaves);
constexpr int frondMaterial = static_cast<int>(PlantMaterial::frond);
constexpr int bladesMaterial = static_cast<int>(PlantMaterial::blades);
constexpr int twigsMaterial = static_cast<int>(PlantMaterial::twigs);

float saturate(float x) { return clamp(x, 0.0f, 1.0f); }
float smoothStep(float from, float to, float x) { return smoothstep(from, to, x); }

#include "../../shaders/lib/hash.glsl"

// The next includes depend on the hash functions.
#include "../../shaders/foliage/leaf_pictures.glsl"
#include "../../shaders/lib/broken_rock.glsl"
#include "../../shaders/models/part_shape.glsl"
}  // namespace
}  // namespace glsl

glm::vec4 hashed(glm::ivec3 cell) { return glsl::hashToRandom01(cell); }

RockTexel rockTexelOf(glm::vec2 point) {
    const glsl::Rock rock = glsl::brokenRock(point);
    return {rock.height, rock.slope, rock.intact};
}

glm::vec3 leafTexelOf(PlantMaterial card, glm::vec2 point) {
    const glsl::LeafTexel texel = glsl::leafPicture(static_cast<int>(card), point);
    return {texel.brightness, texel.tint, texel.coverage};
}

ShapedVertex shapedVertexOf(const Part& part, int index) {
    const PartMesh& mesh = partMeshes.at(static_cast<std::size_t>(part.shape));
    const glsl::PartShape shape{
        .halfSize = part.halfSize, .taper = part.taper, .roundness = part.roundness, .random = part.random};
    const glsl::PartVertex vertex = glsl::partVertex(mesh, shape, index);
    return {.position = vertex.position, .normal = mesh.bands == 0 ? upright : vertex.smoothNormal};
}

}  // namespace ridgeline::models
