// A picture on the GPU, for the interface to draw.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

namespace ridgeline::render {

/// A picture on the GPU, for the interface to draw. It needs a current context for as long as it lives.
class Image {
public:
    enum class Filter : std::uint8_t { smooth, blocky };

    /// `colours` holds red, green and blue, from the top row down.
    Image(glm::ivec2 size, std::span<const std::uint8_t> colours, Filter filter = Filter::smooth);
    Image(int side, std::span<const std::uint8_t> colours, Filter filter = Filter::smooth)
        : Image({side, side}, colours, filter) {}

    /// OpenGL's name for the texture.
    [[nodiscard]] std::uintptr_t name() const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

}  // namespace ridgeline::render
