// What a window needs of Wayland that GLFW does not give.
#pragma once

#include <memory>
#include <string>

namespace ridgeline::display {

/// Follows the frames of one surface, and the keyboard's layout. Its events are read along with the window's own.
class WaylandSurface {
public:
    /// Takes a wl_display and a wl_surface, which must outlive it. Null in a build without Wayland's library.
    [[nodiscard]] static std::unique_ptr<WaylandSurface> follow(void* display, void* surface);

    WaylandSurface() = default;
    WaylandSurface(const WaylandSurface&) = delete;
    WaylandSurface(WaylandSurface&&) = delete;
    WaylandSurface& operator=(const WaylandSurface&) = delete;
    WaylandSurface& operator=(WaylandSurface&&) = delete;
    virtual ~WaylandSurface() = default;

    /// Call it just before each swap.
    virtual void beginFrame() = 0;

    /// Whether the compositor has asked for another frame. While the window is hidden it never does.
    [[nodiscard]] virtual bool wantsFrame() const = 0;

    /// The wl_output that showed the last frame, or null if that is not known.
    [[nodiscard]] virtual const void* output() const = 0;

    /// The keyboard's layout, as XKB text. It is empty until the compositor has sent it.
    [[nodiscard]] virtual const std::string& keymap() const = 0;
};

}  // namespace ridgeline::display
