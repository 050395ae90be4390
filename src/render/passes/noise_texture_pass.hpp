// Bakes the tiling noise textures, once for each quality.
#pragma once

#include <optional>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class NoiseTexturePass {
public:
    /// `anisotropy` is 0 for none.
    NoiseTexturePass(Quality quality, float anisotropy);

    [[nodiscard]] NoiseTextures textures() const {
        return {&grain_.texture, &crags_.texture, stones_ ? &stones_->texture : nullptr};
    }
    [[nodiscard]] std::size_t bytes() const { return grain_.bytes + crags_.bytes + (stones_ ? stones_->bytes : 0); }

private:
    gl::RenderTarget grain_;
    gl::RenderTarget crags_;
    std::optional<gl::RenderTarget> stones_;  ///< Baked only if the ground is shaded per pixel.
};

}  // namespace ridgeline::render
