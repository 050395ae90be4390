// Which key does which action.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/notices.hpp"
#include "input/actions.hpp"

namespace ridgeline::input {

/// Which key of the keyboard does each action. Keys are GLFW's codes, which name physical positions. No two actions
/// share one.
class Bindings {
public:
    /// For an action's name, its key's name on a US keyboard, as the settings hold them.
    using Moved = std::map<std::string, std::string>;

    /// The usual keys, but for those that have been moved. What cannot be read is left out, and told to `notices`.
    explicit Bindings(const Moved& moved = {}, game::Notices* notices = nullptr);

    /// If another action has that key, the two swap keys. Returns false for a key that cannot be bound.
    bool bind(Action action, int code);

    [[nodiscard]] Moved moved() const;
    [[nodiscard]] std::optional<Action> actionOf(int code) const;

    /// What is printed on each key of this keyboard. It needs a window to be open.
    [[nodiscard]] KeyLabels labels() const;

private:
    std::array<int, actions.size()> codes_{};
};

/// What a key means in menus and on the map, which no setting changes. `printed` is the letter on it, if any.
[[nodiscard]] std::optional<Action> menuKeyOf(int code, std::string_view printed);

/// What a key means with Ctrl or Command held. Shortcuts follow the printed letter, not the key's position.
[[nodiscard]] std::optional<Action> shortcutOf(int code, std::string_view printed, bool shifted);

}  // namespace ridgeline::input
