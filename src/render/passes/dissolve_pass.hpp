// Fades from the last picture of the old land to the new land, so that a change does not jump.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class DissolvePass {
public:
    explicit DissolvePass(Quality quality) : pass_("post/dissolve.frag", quality) {}

    /// Draws over the finished picture in `framebuffer`, which must be bound, and keeps a copy if new land is coming.
    void draw(const Frame& frame, GLuint framebuffer, glm::ivec2 pixels, DrawStats& stats);

    [[nodiscard]] std::size_t bytes() const { return (latest_ ? latest_->bytes : 0) + (fading_ ? fading_->bytes : 0); }

private:
    FullscreenPass pass_;
    stream::Epoch epoch_{};
    std::optional<gl::RenderTarget> latest_;  ///< The last frame.
    std::optional<gl::RenderTarget> fading_;  ///< The last frame before the land changed.
};

}  // namespace ridgeline::render
