// Turns the keyboard, the mouse and gamepads into a frame's controls.
#pragma once

#include <array>
#include <set>
#include <string>

#include "app/window.hpp"
#include "input/bindings.hpp"
#include "input/gamepad.hpp"
#include "input/gestures.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::app {

/// The window's keyboard, mouse and dropped files, and any gamepad. Make it before the interface, whose handlers pass
/// events on to these.
class Devices {
public:
    /// All three must outlive it. A dropped file, or a key that `ui` is waiting to bind, becomes one of its requests.
    Devices(const Window& window, ui::UiState& ui, const game::GameState& game);
    Devices(const Devices&) = delete;
    Devices(Devices&&) = delete;
    Devices& operator=(const Devices&) = delete;
    Devices& operator=(Devices&&) = delete;
    ~Devices() = default;

    /// Reads the waiting events.
    [[nodiscard]] input::Controls poll();

    /// Takes in events for `seconds`, and then until the window can be drawn. That is waited for only a tenth of a
    /// second, so that a hidden game still runs.
    void awaitWindow(const Window& window, double seconds);

    /// Names the keys, by this keyboard's own letters or the gamepad's.
    void describe(ui::Status& status) const;

private:
    [[nodiscard]] static Devices& of(GLFWwindow* window);
    void onKey(int code, int scancode, int action, int modifiers);
    void onButton(int button, bool down);
    /// Returns Controls::pointer. It is the picture's middle if the mouse is captured, unused or over the interface.
    [[nodiscard]] glm::dvec2 pointerInClipSpace() const;
    void onDrop(std::span<const char*> paths);
    /// Captures or frees the cursor, to follow mouse look and drags. It may consume an Esc, which frees the cursor.
    void updateCursorCapture(input::Controls& controls);
    void readGamepad(input::Controls& controls);
    void reportUnmappedPad(int id);
    void beginEvents();

    GLFWwindow* window_;
    ui::UiState* ui_;
    const game::GameState* game_;
    input::Gestures gestures_;
    input::Bindings bindings_;
    input::Bindings::Moved reboundKeys_;     ///< What `bindings_` was made from.
    std::map<int, input::Action> heldKeys_;  ///< What each held key meant when it went down.
    input::Gamepad gamepad_;
    std::set<std::string> unmappedPads_;  ///< Those that have been reported.
    double lastPadReadSeconds_ = 0;
    bool onGamepad_ = false;
    bool hasClicked_ = false;
    bool hasUsedKeys_ = false;  ///< Or a gamepad. Typing into a field does not count.
    bool painting_ = false;     ///< The left button went down with a brush in hand.
    bool cursorCaptured_ = false;
    bool justCaptured_ = false;
    /// Esc, or another window, has taken the pointer from mouse look until the next click.
    bool cursorReleased_ = false;
};

}  // namespace ridgeline::app
