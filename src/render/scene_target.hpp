// The HDR colour and depth that the scene is drawn into.
#pragma once

#include <vector>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// High-range colour and reversed floating-point depth. shaders/lib/surface_tags.glsl says what alpha holds.
class SceneTarget {
public:
    explicit SceneTarget(glm::ivec2 pixels);

    [[nodiscard]] glm::ivec2 size() const { return colour_.size; }
    [[nodiscard]] std::size_t bytes() const { return 2 * (colour_.bytes + depth_.bytes); }

    void bindForDrawing() const;

    /// Binds the colour alone, so that a shader may sample the depth.
    void bindColour() const { colour_.bindForDrawing(); }

    /// Neither may be read while it is bound for drawing.
    [[nodiscard]] SceneTextures textures() const { return {&colour_.texture, &depth_.texture}; }

    /// Copies the colour and depth drawn so far, so that they can be sampled while drawing continues.
    [[nodiscard]] SceneTextures copy() const;

    /// The depth buffer, from the bottom row up.
    [[nodiscard]] std::vector<float> readDepth() const;

private:
    gl::RenderTarget colour_;
    gl::RenderTarget depth_;
    gl::RenderTarget colourCopy_;
    gl::RenderTarget depthCopy_;
    gl::Framebuffer framebuffer_;
};

}  // namespace ridgeline::render
