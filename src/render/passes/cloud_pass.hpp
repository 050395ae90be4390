// Draws the clouds, by marching rays through their layer.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Ray-marches the cloud layer into a reduced-size texture, which the sky pass then composites.
class CloudPass {
public:
    explicit CloudPass(Quality quality);

    /// Returns that picture, or null if clouds are off. At low quality it holds the whole sky, and is always drawn.
    const gl::Texture* draw(const Frame& frame, glm::ivec2 pixels, const NoiseTextures& noise, const SkyLuts& sky,
                            DrawStats& stats);

    [[nodiscard]] std::size_t bytes() const;

private:
    int shrinking_;  // The frame's size is divided by this to give the cloud texture's.
    FullscreenPass marcher_;
    gl::Texture billows_;
    std::optional<gl::RenderTarget> picture_;
};

}  // namespace ridgeline::render
