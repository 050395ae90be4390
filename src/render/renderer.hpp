// Runs a frame's passes in order, and hands each its inputs.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "render/frame.hpp"
#include "render/gl/driver.hpp"

namespace ridgeline::render {

enum class Destination : std::uint8_t { window, memory };

/// Draws frames. It needs a current context, with OpenGL loaded, for as long as it lives.
class Renderer {
public:
    Renderer(Destination destination, const Driver& driver);
    Renderer(const Renderer&) = delete;
    Renderer(Renderer&&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    Renderer& operator=(Renderer&&) = delete;
    ~Renderer();

    [[nodiscard]] stream::MeshStore& meshStore();

    /// Draws the next frame of a sequence, blended with those before it. It draws nothing if `pixels` has no area. The
    /// destination stays bound, so that an interface can be drawn over it.
    void draw(const Frame& frame, glm::ivec2 pixels);

    /// Draws a still image that does not depend on earlier frames. It averages several samples, so it is slower.
    void drawStill(const Frame& frame, glm::ivec2 pixels);

    /// Drops the temporal history, as at a camera cut.
    void cut();

    /// Waits for the GPU, so that `cost` is that of the very last frame. Throws if OpenGL raised an error.
    void finish();

    [[nodiscard]] const Cost& cost() const;

    /// The last frame as red, green and blue bytes, from the top row down.
    [[nodiscard]] std::vector<std::uint8_t> readPixels() const;

    /// Metres along the line of sight, from the top row down; infinity where nothing was drawn.
    /// The last frame must have had no anti-aliasing.
    [[nodiscard]] std::vector<double> readDepth() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ridgeline::render
