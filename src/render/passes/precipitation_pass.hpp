// Draws falling rain and snow about the eye.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// It draws over the finished picture, since anti-aliasing over time would wipe out anything so thin and fast.
class PrecipitationPass {
public:
    explicit PrecipitationPass(Quality quality)
        : most_(settingsFor(quality).raindrops),
          program_("sky/precipitation.vert", "sky/precipitation.frag", quality) {}

    void draw(const Uniforms& uniforms, const SkyLuts& sky, const gl::Texture* depth, DrawStats& stats) const {
        const auto count = static_cast<int>(static_cast<float>(most_) * (uniforms.rainfall + uniforms.snowfall));
        if (count == 0 || uniforms.eyeUnderWater != 0) return;
        program_.use(sky.samplers() + Samplers{{"sceneDepthMap", depth}});
        glBindVertexArray(nothing_.name());
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glDrawArrays(GL_TRIANGLES, 0, 6 * count);
        glDisable(GL_BLEND);
        stats.add(2 * static_cast<std::size_t>(count));
    }

private:
    int most_;  // The number of drops or flakes in the heaviest fall.
    Program program_;
    gl::VertexArray nothing_;
};

}  // namespace ridgeline::render
