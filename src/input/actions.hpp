// What the player can do with a key or a button, as the keyboard and replay scripts both give them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/movement/player.hpp"

namespace ridgeline::input {

// clang-format off
/// A player may bind those before `escape` to other keys. The rest work menus, and are fixed.
enum class Action : std::uint8_t {
    forward, strafeLeft, back, strafeRight, sprint, jump, use, talk, autoRun, mouseLook, fly, map, journal, worlds, photo, photoMode, settings, mute,
    together, chat, chirp, mark,
    noise, tint, brush, paint, panel, help, fullScreen, mapStyle, mapContours, mapMark,
    escape, enter, up, down, left, right, erase, plus, minus, home, undo, redo, copy, paste
};

/// Each one's usual key on a US keyboard, which is also its name in a replay script.
inline constexpr std::array<std::string_view, 46> keyNames{
    "W", "A", "S", "D", "Shift", "Space", "Q", "T", "R", "C", "F", "M", "J", "F2", "P", "K", "O", "F9", "F3", "Y", "H", "U", "N", "G", "B", "E", "Tab", "F1", "F11", "V", "L", "X",
    "Esc", "Enter", "Up", "Down", "Left", "Right", "Delete", "Plus", "Minus", "Home", "Undo", "Redo", "Copy", "Paste"};
// clang-format on

/// What is printed on each action's key or button. A gamepad has none for some.
using KeyLabels = std::array<std::string, keyNames.size()>;

/// What a gamepad's buttons control at present.
enum class Focus : std::uint8_t { play, map, menu };

/// Whether an action auto-repeats while its key is held.
constexpr bool repeats(Action key) {
    return (key >= Action::up && key <= Action::right) || key == Action::plus || key == Action::minus ||
           key == Action::undo || key == Action::redo;
}

struct ActionInfo {
    std::string_view name;  ///< In the settings file.
    std::string_view meaning;
};

/// The actions that can be rebound, in the order of Action.
inline constexpr std::array<ActionInfo, static_cast<std::size_t>(Action::escape)> actions{{
    {"forward", "Forward"},
    {"left", "Left"},
    {"back", "Back"},
    {"right", "Right"},
    {"sprint", "Sprint"},
    {"jump", "Jump and glide"},
    {"use", "Climb, sail, slide, flap"},
    {"talk", "Talk, race, sit, camp"},
    {"auto_run", "Keep running"},
    {"mouse_look", "Mouse look"},
    {"fly", "Fly freely"},
    {"map", "Map"},
    {"journal", "Journal"},
    {"worlds", "Your worlds"},
    {"photo", "Photo"},
    {"photo_mode", "Photo mode"},
    {"settings", "Settings"},
    {"mute", "Mute"},
    {"together", "Play together"},
    {"chat", "Chat"},
    {"chirp", "Chirp"},
    {"mark", "Mark the land"},
    {"noise", "Noise view"},
    {"tint", "Tint chunks"},
    {"brush", "Next brush"},
    {"paint", "Paint"},
    {"panel", "Panel"},
    {"help", "All keys"},
    {"full_screen", "Full screen"},
    {"map_style", "Map: style"},
    {"map_contours", "Map: contours"},
    {"map_mark", "Map: mark area"},
}};

class ActionSet {
public:
    [[nodiscard]] bool has(Action key) const { return bits_[static_cast<std::size_t>(key)]; }
    void add(Action key) { bits_.set(static_cast<std::size_t>(key)); }
    void remove(Action key) { bits_.reset(static_cast<std::size_t>(key)); }

    friend bool operator==(const ActionSet&, const ActionSet&) = default;

private:
    std::bitset<keyNames.size()> bits_;
};

/// What was done with keys, mouse and gamepad during one frame.
struct Controls {
    ActionSet held;
    ActionSet pressed;  ///< Went down during the frame, even if they came up again.
    Look turn;
    double wheel = 0;
    glm::dvec2 pointer{0};           ///< Where a brush aims: -1 to 1, to the right and up from the picture's middle.
    glm::dvec2 stick{0};             ///< To the right and ahead.
    std::vector<Action> keyPresses;  ///< Every press in its order, with the repeats of a held key.

    void press(Action key) {
        pressed.add(key);
        keyPresses.push_back(key);
    }

    /// Consumes a press, so that nothing later in the frame sees it.
    void swallow(Action key) {
        pressed.remove(key);
        std::erase(keyPresses, key);
    }

    [[nodiscard]] double down(Action key) const { return held.has(key) || pressed.has(key) ? 1.0 : 0.0; }

    [[nodiscard]] game::Input input() const {
        return {.move = stick + glm::dvec2{down(Action::strafeRight) - down(Action::strafeLeft),
                                           down(Action::forward) - down(Action::back)},
                .sprint = held.has(Action::sprint),
                .jump = pressed.has(Action::jump),
                .toggleFlight = pressed.has(Action::fly),
                .turn = turn,
                .wheel = wheel,
                .use = pressed.has(Action::use),
                .talk = pressed.has(Action::talk)};
    }
};

}  // namespace ridgeline::input
