// Follows a desktop that has swapped or replaced the keys that print nothing, such as Esc and Caps Lock.
#pragma once

#include <string>

#include "app/window.hpp"

namespace ridgeline::app {

/// GLFW names a key by its place on the keyboard, which is right for W A S D. With this, the window's key handlers get
/// Esc, Ctrl and the like by what the desktop's keymap makes them. Windows and macOS swap keys before GLFW sees them.
class KeyFunctions {
public:
    /// Make it after all other key handlers have been set, and only one at a time. `window` must outlive it.
    explicit KeyFunctions(const Window& window);
    KeyFunctions(const KeyFunctions&) = delete;
    KeyFunctions(KeyFunctions&&) = delete;
    KeyFunctions& operator=(const KeyFunctions&) = delete;
    KeyFunctions& operator=(KeyFunctions&&) = delete;
    ~KeyFunctions();

private:
    using Handler = void (*)(GLFWwindow*, int code, int scancode, int action, int modifiers);

    [[nodiscard]] static KeyFunctions*& current();
    [[nodiscard]] std::uint32_t keysymOf(int scancode);

    const Window* window_;
    Handler next_;
    std::string keymapText_;  ///< Wayland's, which `keymap_` was compiled from.
    std::shared_ptr<void> keymap_;
};

}  // namespace ridgeline::app
