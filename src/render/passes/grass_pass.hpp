// Draws instanced grass about the camera.
#pragma once

#include "render/chunk_store.hpp"
#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Blades of grass and flowers. There is no vertex buffer: the shader places each blade on the finest chunks'
/// triangles, from its index within a square patch.
class GrassPass {
public:
    explicit GrassPass(Quality quality);

    /// `reach` is in metres.
    void draw(const Frame& frame, float reach, const ChunkStore& store, const Lighting& lighting,
              DrawStats& stats) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    /// One level of detail: indices for a full patch of blades that each have `segments` segments.
    struct Form {
        int segments = 1;
        gl::Buffer indices;
        gl::VertexArray layout;
    };

    /// Patches at about one distance are drawn together, with the blades that the nearest of them needs.
    static constexpr std::size_t ringCount = 9;
    using Rings = std::array<std::vector<glm::vec2>, ringCount>;

    void drawRing(std::size_t ring, std::span<const glm::vec2> patches, DrawStats& stats) const;

    float maxBlades_;
    Program program_;
    std::array<Form, 3> forms_;
    std::size_t bytes_ = 0;
};

}  // namespace ridgeline::render
