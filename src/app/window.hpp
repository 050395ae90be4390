// The GLFW window and its OpenGL context.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>

#include "display/wayland.hpp"
#include "render/gl/driver.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace ridgeline::app {

/// The window and its OpenGL context. There is one at a time.
class Window {
public:
    enum class Visibility : std::uint8_t { shown, hidden };

    /// Throws std::runtime_error, saying what to do, if there is no display or OpenGL is too old.
    Window(glm::ivec2 size, Visibility visibility);

    [[nodiscard]] GLFWwindow* handle() const { return handle_.get(); }
    [[nodiscard]] const render::Driver& driver() const { return driver_; }

    /// Of the framebuffer, which on a dense display is larger than the window, and may be empty when minimised.
    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] bool closing() const;

    /// False while it is minimised, or a Wayland compositor has not asked for the next frame.
    [[nodiscard]] bool drawable() const;

    /// Whether it has the keyboard, or the pointer is over it.
    [[nodiscard]] bool isAttended() const;

    /// Null on any other display.
    [[nodiscard]] const display::WaylandSurface* wayland() const { return wayland_.get(); }

    /// Shrinks a window that does not fit its screen, as a scaled one may not, but not below `least`. It keeps its
    /// shape.
    void fitScreen(glm::ivec2 least);

    void toggleFullScreen();
    void setVerticalSync(bool on);
    void present();

private:
    struct Closer {
        void operator()(GLFWwindow* window) const;
    };

    [[nodiscard]] GLFWmonitor* monitor() const;
    void applySwapInterval() const;

    std::unique_ptr<GLFWwindow, Closer> handle_;
    std::unique_ptr<display::WaylandSurface> wayland_;
    render::Driver driver_;
    bool waitsForDisplay_ = true;
    glm::ivec2 windowedPlace_{0};
    glm::ivec2 windowedSize_{0};
};

}  // namespace ridgeline::app
