// Temporal anti-aliasing and upscaling.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Each frame is shifted by a part of a pixel, and blended into a history of the window's size, which is carried along
/// with the camera and clamped to the new colours (Brian Karis, "High-Quality Temporal Supersampling", 2014).
class TemporalPass {
public:
    explicit TemporalPass(Quality quality) : blender_("post/temporal.frag", quality) {}

    /// Drops the history, so that the next frame is not blended with those before it.
    void forget() { last_.reset(); }

    /// Call before drawing the scene: gives `uniforms` the jitter and the reprojection matrix. `still` means that the
    /// frame is one of several of the same moment, which are averaged with equal weights.
    void begin(const Frame& frame, glm::ivec2 pixels, bool still, Uniforms& uniforms);

    const gl::Texture& blend(const SceneTextures& scene, DrawStats& stats);

    [[nodiscard]] std::size_t bytes() const { return histories_.empty() ? 0 : 2 * histories_.front().bytes; }

private:
    struct Last {
        stream::Camera camera;
        std::optional<glm::dvec3> feet;
    };

    FullscreenPass blender_;
    std::vector<gl::RenderTarget> histories_;  ///< The one to read, and the one to write.
    std::optional<Last> last_;
    int frames_ = 0;  ///< Since the history began.
    bool still_ = false;
};

}  // namespace ridgeline::render
