// The last pass: from high-range light to the screen's colours, with bloom and deep water.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class TonemapPass {
public:
    struct Inputs {
        SceneTextures scene;
        SkyLuts sky;
        const gl::Texture* bloom;
        const gl::Texture* exposure;
    };

    explicit TonemapPass(Quality quality) : pass_("post/tonemap.frag", quality, "post/tonemap.vert") {}

    /// Draws into the framebuffer that is bound.
    void draw(const Inputs& in, DrawStats& stats) const {
        pass_.draw(
            in.scene.samplers() + in.sky.samplers() + Samplers{{"bloomMap", in.bloom}, {"exposureMap", in.exposure}},
            stats);
    }

private:
    FullscreenPass pass_;
};

}  // namespace ridgeline::render
