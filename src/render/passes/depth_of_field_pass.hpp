// Blurs what is out of focus, in the photo mode.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class DepthOfFieldPass {
public:
    explicit DepthOfFieldPass(Quality quality) : pass_("post/depth_of_field.frag", quality) {}

    /// Returns the scene's own colour if nothing is blurred.
    const gl::Texture* draw(const game::Lens& lens, const SceneTextures& scene, glm::ivec2 pixels, DrawStats& stats) {
        if (lens.blur == 0) {
            picture_.reset();
            return scene.colour;
        }
        if (!picture_ || picture_->size != pixels) picture_.emplace(GL_RGBA16F, pixels);
        picture_->bindForDrawing();
        pass_.draw(scene.samplers(), stats);
        return &picture_->texture;
    }

private:
    FullscreenPass pass_;
    std::optional<gl::RenderTarget> picture_;
};

}  // namespace ridgeline::render
