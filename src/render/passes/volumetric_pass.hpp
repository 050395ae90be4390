// Draws what hangs in the air before the land: shafts of light, fog, distant rain, rainbows, and clouds from above.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class VolumetricPass {
public:
    explicit VolumetricPass(Quality quality) : pass_("sky/volumetric.frag", quality) {}

    /// Blends over the framebuffer that is bound. `depth` is that scene's depth texture.
    void draw(const Lighting& lighting, const gl::Texture* depth, const gl::Texture* clouds, DrawStats& stats) const {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        pass_.draw(lighting.samplers() + Samplers{{"sceneDepthMap", depth}, {"cloudMap", clouds}}, stats);
        glDisable(GL_BLEND);
    }

private:
    FullscreenPass pass_;
};

}  // namespace ridgeline::render
