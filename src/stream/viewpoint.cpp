#include "stream/viewpoint.hpp"

#include <algorithm>

namespace ridgeline::stream {

Frustum::Frustum(const Camera& camera)
    : eye_(camera.eye),
      inward_{camera.forward * camera.tanHalfFov.x + camera.right, camera.forward * camera.tanHalfFov.x - camera.right,
              camera.forward * camera.tanHalfFov.y + camera.up(), camera.forward * camera.tanHalfFov.y - camera.up()} {}

bool Frustum::sees(const Square& square, terrain::HeightRange heights) const {
    const glm::dvec3 low = glm::dvec3{square.corner.x, heights.low, square.corner.y} - eye_;
    const glm::dvec3 high = low + glm::dvec3{square.size, heights.high - heights.low, square.size};
    // For each plane, test the box's corner that lies furthest along the inward normal.
    return std::ranges::all_of(inward_, [&](const glm::dvec3& normal) {
        return glm::dot(normal, glm::mix(low, high, glm::greaterThan(normal, glm::dvec3{0}))) >= 0;
    });
}

}  // namespace ridgeline::stream
