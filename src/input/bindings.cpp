#include "input/bindings.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace ridgeline::input {
namespace {

/// Every key that can be bound.
const std::map<int, std::string>& bindableKeys() {
    static const auto names = [] {
        // clang-format off
        std::map<int, std::string> all{
            {GLFW_KEY_SPACE, "Space"}, {GLFW_KEY_TAB, "Tab"}, {GLFW_KEY_ENTER, "Enter"}, {GLFW_KEY_BACKSPACE, "Backspace"},
            {GLFW_KEY_LEFT_SHIFT, "Shift"}, {GLFW_KEY_LEFT_CONTROL, "Ctrl"}, {GLFW_KEY_CAPS_LOCK, "CapsLock"},
            {GLFW_KEY_UP, "Up"}, {GLFW_KEY_DOWN, "Down"}, {GLFW_KEY_LEFT, "Left"}, {GLFW_KEY_RIGHT, "Right"},
            {GLFW_KEY_INSERT, "Insert"}, {GLFW_KEY_DELETE, "Delete"}, {GLFW_KEY_HOME, "Home"}, {GLFW_KEY_END, "End"},
            {GLFW_KEY_PAGE_UP, "PageUp"}, {GLFW_KEY_PAGE_DOWN, "PageDown"}};
        // clang-format on
        // GLFW's code for a printable key is its ASCII character on a US keyboard.
        for (const char letter : std::string_view{"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`"})
            all[letter] = {letter};
        for (int i = 0; i < 12; ++i) all[GLFW_KEY_F1 + i] = "F" + std::to_string(i + 1);
        for (int i = 0; i < 10; ++i) all[GLFW_KEY_KP_0 + i] = "Keypad" + std::to_string(i);
        return all;
    }();
    return names;
}

int codeNamed(std::string_view name) {
    const auto found =
        std::ranges::find(bindableKeys(), lowered(trimmed(name)), [](const auto& key) { return lowered(key.second); });
    return found == bindableKeys().end() ? GLFW_KEY_UNKNOWN : found->first;
}

/// Maps the right Shift and Ctrl to the left ones, so that either key of a pair does the action.
int leftHanded(int code) {
    if (code == GLFW_KEY_RIGHT_CONTROL) return GLFW_KEY_LEFT_CONTROL;
    return code == GLFW_KEY_RIGHT_SHIFT ? GLFW_KEY_LEFT_SHIFT : code;
}

}  // namespace

Bindings::Bindings(const Moved& moved, game::Notices* notices) {
    for (std::size_t i = 0; i < codes_.size(); ++i) codes_[i] = codeNamed(keyNames[i]);
    for (const auto& [action, key] : moved) {
        const auto* found = std::ranges::find(actions, action, &ActionInfo::name);
        const bool known = found != actions.end();
        if ((known && bind(static_cast<Action>(found - actions.begin()), codeNamed(key))) || notices == nullptr)
            continue;
        notices->add("settings: " + (known ? inQuotes(key) + " is not a key, so " + action + " keeps its usual one"
                                           : inQuotes(action) + " is not an action"),
                     game::Notice::Kind::trouble);
    }
}

bool Bindings::bind(Action action, int code) {
    code = leftHanded(code);
    if (!bindableKeys().contains(code)) return false;
    int& own = codes_.at(static_cast<std::size_t>(action));
    const int givenUp = own;
    std::ranges::replace(codes_, code, givenUp);
    own = code;
    return true;
}

Bindings::Moved Bindings::moved() const {
    Moved keys;
    for (std::size_t i = 0; i < codes_.size(); ++i) {
        const std::string& name = bindableKeys().at(codes_[i]);
        if (name != keyNames[i]) keys.emplace(actions[i].name, name);
    }
    return keys;
}

std::optional<Action> Bindings::actionOf(int code) const {
    const auto* found = std::ranges::find(codes_, leftHanded(code));
    return found == codes_.end() ? std::nullopt : std::optional{static_cast<Action>(found - codes_.begin())};
}

KeyLabels Bindings::labels() const {
    KeyLabels labels;
    std::ranges::copy(keyNames, labels.begin());
    for (std::size_t i = 0; i < codes_.size(); ++i) {
        // GLFW numbers the keys that print a character below Esc.
        const char* printed = codes_[i] < GLFW_KEY_ESCAPE ? glfwGetKeyName(codes_[i], 0) : nullptr;
        labels[i] = printed != nullptr ? printed : bindableKeys().at(codes_[i]);
        if (labels[i].size() == 1)
            labels[i][0] = static_cast<char>(std::toupper(static_cast<unsigned char>(labels[i][0])));
    }
    return labels;
}

std::optional<Action> menuKeyOf(int code, std::string_view printed) {
    if (printed == "+" || printed == "=") return Action::plus;
    if (printed == "-") return Action::minus;
    switch (code) {
    case GLFW_KEY_ESCAPE: return Action::escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Action::enter;
    case GLFW_KEY_UP: return Action::up;
    case GLFW_KEY_DOWN: return Action::down;
    case GLFW_KEY_LEFT: return Action::left;
    case GLFW_KEY_RIGHT: return Action::right;
    case GLFW_KEY_DELETE:
    case GLFW_KEY_BACKSPACE: return Action::erase;
    case GLFW_KEY_HOME: return Action::home;
    case GLFW_KEY_EQUAL:
    case GLFW_KEY_KP_ADD:
    case GLFW_KEY_PAGE_UP: return Action::plus;
    case GLFW_KEY_MINUS:
    case GLFW_KEY_KP_SUBTRACT:
    case GLFW_KEY_PAGE_DOWN: return Action::minus;
    default: return std::nullopt;
    }
}

std::optional<Action> shortcutOf(int code, std::string_view printed, bool shifted) {
    // A layout in a non-Latin script prints no ASCII letter, so fall back on the key's position on a US keyboard.
    switch (printed.size() == 1 ? std::toupper(static_cast<unsigned char>(printed[0])) : code) {
    case 'Z': return shifted ? Action::redo : Action::undo;
    case 'Y': return Action::redo;
    case 'C': return Action::copy;
    case 'V': return Action::paste;
    default: return std::nullopt;
    }
}

}  // namespace ridgeline::input
