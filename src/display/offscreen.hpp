// An OpenGL context with no display, through EGL.
#pragma once

#include <memory>

namespace ridgeline::display {

/// A current OpenGL 4.1 core context, from EGL, that needs no display.
struct OffscreenContext {
    using Function = void (*)();

    Function (*lookUp)(const char* name) = nullptr;  ///< Null if there is no context.
    std::shared_ptr<void> display;                   ///< The context lasts as long as this.
};

/// False on systems that always have a display, and so no EGL.
[[nodiscard]] bool drawsOffscreen();

/// On the first GPU that gives one, or else in software.
[[nodiscard]] OffscreenContext openOffscreenContext(bool debug);

}  // namespace ridgeline::display
