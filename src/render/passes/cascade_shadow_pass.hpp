// Draws the cascaded shadow maps near the camera.
#pragma once

#include <functional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// The sphere within which one shadow map is read.
struct Cascade {
    glm::dvec3 centre{0};
    double radius = 0;
    glm::dvec3 light{0};           // The unit vector toward the light.
    bool usesMeshCasters = false;  ///< Meshes cast into it, and not their impostors.

    /// Whether any part of a sphere can cast a shadow into it.
    [[nodiscard]] bool isShadowedBy(const glm::dvec3& middle, double size) const {
        const double along = glm::dot(middle - centre, light);
        return along > -radius - size && glm::distance(middle, centre + light * along) < radius + size;
    }
};

/// Cascaded shadow maps for trees, rocks and the character, in one atlas.
class CascadeShadowPass {
public:
    explicit CascadeShadowPass(Quality quality);

    /// Calls `cast` to draw into each cascade. Tells `uniforms` where they lie, and returns the atlas.
    const gl::Texture* draw(const Frame& frame, UniformBlock& uniforms,
                            const std::function<void(const Cascade&)>& cast);

    [[nodiscard]] std::size_t bytes() const { return atlas_.bytes; }

private:
    QualitySettings quality_;
    gl::RenderTarget atlas_;
    std::array<glm::dvec3, 4> centres_{};
};

}  // namespace ridgeline::render
