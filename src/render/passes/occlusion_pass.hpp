// Darkens the scene by ambient occlusion and contact shadows, both found from its depth.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class OcclusionPass {
public:
    explicit OcclusionPass(Quality quality) : pass_("post/occlusion.frag", quality) {}

    /// Multiplies whatever is bound for drawing, of which `scene` is a copy.
    void draw(const SceneTextures& scene, DrawStats& stats) const {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
        pass_.draw(scene.samplers(), stats);
        glDisable(GL_BLEND);
    }

private:
    FullscreenPass pass_;
};

}  // namespace ridgeline::render
