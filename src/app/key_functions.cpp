#include "app/key_functions.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>

#include "platform/process.hpp"
#include "platform/shared_library.hpp"

namespace ridgeline::app {
namespace {

/// A keysym is X11's number for what a key does. Wayland uses the same ones.
struct KeyFunction {
    std::uint32_t keysym;
    int code;
};

constexpr auto keyFunctions = std::to_array<KeyFunction>({{0xff1b, GLFW_KEY_ESCAPE},
                                                          {0xffe5, GLFW_KEY_CAPS_LOCK},
                                                          {0xff08, GLFW_KEY_BACKSPACE},
                                                          {0xff09, GLFW_KEY_TAB},
                                                          {0xff0d, GLFW_KEY_ENTER},
                                                          {0xffff, GLFW_KEY_DELETE},
                                                          {0xffe1, GLFW_KEY_LEFT_SHIFT},
                                                          {0xffe2, GLFW_KEY_RIGHT_SHIFT},
                                                          {0xffe3, GLFW_KEY_LEFT_CONTROL},
                                                          {0xffe4, GLFW_KEY_RIGHT_CONTROL},
                                                          {0xffe9, GLFW_KEY_LEFT_ALT},
                                                          {0xffea, GLFW_KEY_RIGHT_ALT},
                                                          {0xffeb, GLFW_KEY_LEFT_SUPER},
                                                          {0xffec, GLFW_KEY_RIGHT_SUPER}});

// GLFW has loaded whichever of the two libraries its display needs, so neither is linked here.

template <class Function>
Function* functionOf(const char* library, const char* name) {
    return reinterpret_cast<Function*>(platform::SharedLibrary{library}.symbol(name));
}

/// The keysym of a key with no modifier held, in the first layout. It is 0 if the display is not X11's.
std::uint32_t x11Keysym(int scancode) {
    void* const getDisplay = platform::loadedFunction("glfwGetX11Display");
    void* const display = getDisplay != nullptr ? reinterpret_cast<void* (*)()>(getDisplay)() : nullptr;
    if (display == nullptr) return 0;
    static const auto lookUp =
        functionOf<unsigned long(void*, unsigned, int, int)>("libX11.so.6", "XkbKeycodeToKeysym");
    return static_cast<std::uint32_t>(lookUp(display, static_cast<unsigned>(scancode), /*group=*/0, /*level=*/0));
}

constexpr const char* xkbCommon = "libxkbcommon.so.0";

std::shared_ptr<void> compiledKeymap(const std::string& text) {
    constexpr int textFormat = 1;
    const std::shared_ptr<void> context{functionOf<void*(int)>(xkbCommon, "xkb_context_new")(/*flags=*/0),
                                        functionOf<void(void*)>(xkbCommon, "xkb_context_unref")};
    if (!context) return nullptr;
    const auto compile = functionOf<void*(void*, const char*, int, int)>(xkbCommon, "xkb_keymap_new_from_string");
    return {compile(context.get(), text.c_str(), textFormat, /*flags=*/0),
            functionOf<void(void*)>(xkbCommon, "xkb_keymap_unref")};
}

/// The keysym of a key with no modifier held, in the first layout. It is 0 unless the key has exactly one.
std::uint32_t waylandKeysym(void* keymap, int scancode) {
    constexpr int evdevOffset = 8;  // From the kernel's numbers for keys to XKB's.
    using LookUp = int(void*, std::uint32_t, std::uint32_t, std::uint32_t, const std::uint32_t**);
    static const auto lookUp = functionOf<LookUp>(xkbCommon, "xkb_keymap_key_get_syms_by_level");
    const std::uint32_t* keysyms = nullptr;
    const auto keycode = static_cast<std::uint32_t>(scancode + evdevOffset);
    const int keysymCount = lookUp(keymap, keycode, /*layout=*/0, /*level=*/0, &keysyms);
    return keysymCount == 1 ? *keysyms : 0;
}

}  // namespace

KeyFunctions*& KeyFunctions::current() {
    static KeyFunctions* only = nullptr;
    return only;
}

KeyFunctions::KeyFunctions(const Window& window)
    : window_(&window),
      next_(glfwSetKeyCallback(window.handle(), [](GLFWwindow* from, int code, int scancode, int action,
                                                   int modifiers) {
          const auto* function = std::ranges::find(keyFunctions, current()->keysymOf(scancode), &KeyFunction::keysym);
          current()->next_(from, function != keyFunctions.end() ? function->code : code, scancode, action, modifiers);
      })) {
    current() = this;
}

KeyFunctions::~KeyFunctions() {
    glfwSetKeyCallback(window_->handle(), next_);
    current() = nullptr;
}

std::uint32_t KeyFunctions::keysymOf(int scancode) try {
    const display::WaylandSurface* wayland = window_->wayland();
    if (wayland == nullptr) return x11Keysym(scancode);
    if (wayland->keymap() != keymapText_) {
        keymapText_ = wayland->keymap();
        keymap_ = compiledKeymap(keymapText_);
    }
    return keymap_ ? waylandKeysym(keymap_.get(), scancode) : 0;
} catch (const std::runtime_error&) {
    // Without the library, keys go by their places.
    return 0;
}

}  // namespace ridgeline::app
