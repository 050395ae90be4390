// Measures the scene's luminance, and eases the exposure toward it.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Meters the frame, so that the exposure rises a little in a wood or a shaded valley, and falls on snow.
class AutoExposurePass {
public:
    explicit AutoExposurePass(Quality quality) : meter_("post/auto_exposure.frag", quality) {}

    /// Returns one texel: the factor by which to brighten `scene`. Null if adaptation is off.
    const gl::Texture* draw(const Frame& frame, const gl::Texture& scene, DrawStats& stats);

private:
    FullscreenPass meter_;
    gl::RenderTarget gain_{GL_R32F, {1, 1}};
    std::optional<double> lastSeconds_;
};

}  // namespace ridgeline::render
