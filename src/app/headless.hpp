// The OpenGL context for shots, replays and tests.
#pragma once

#include <optional>

#include "app/window.hpp"
#include "display/offscreen.hpp"

namespace ridgeline::app {

/// A current OpenGL 4.1 context that needs no display: through EGL, or a hidden window where there is no EGL.
class HeadlessContext {
public:
    /// Throws std::runtime_error, saying what to do, if there can be none.
    HeadlessContext();

    [[nodiscard]] const render::Driver& driver() const { return driver_; }

private:
    display::OffscreenContext offscreen_;
    std::optional<Window> window_;
    render::Driver driver_;
};

}  // namespace ridgeline::app
