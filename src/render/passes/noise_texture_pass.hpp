// Bakes the tiling noise textures, once for each quality.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

class NoiseTexturePass {
public:
    /// `anisotropy` is 0 for none.
    NoiseTexturePass(Quality quality, float anisotropy);

    [[nodiscard]] NoiseTextures textures() const { return {&grain_.texture, &crags_.texture, &stones_.texture}; }
    [[nodiscard]] std::size_t bytes() const { return grain_.bytes + crags_.bytes + stones_.bytes; }

private:
    gl::RenderTarget grain_;
    gl::RenderTarget crags_;
    gl::RenderTarget stones_;
};

}  // namespace ridgeline::render
