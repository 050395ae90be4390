#include "app/devices.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "import/tile_list.hpp"
#include "input/gamepad_mappings.hpp"
#include "ui/hud/on_screen_controls.hpp"
#include "ui/interface.hpp"

namespace ridgeline::app {

using input::Action;

Devices& Devices::of(GLFWwindow* window) { return *static_cast<Devices*>(glfwGetWindowUserPointer(window)); }

Devices::Devices(const Window& window, ui::UiState& ui, const game::GameState& game)
    : window_(window.handle()), ui_(&ui), game_(&game) {
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* from, int code, int scancode, int action, int modifiers) {
        of(from).onKey(code, scancode, action, modifiers);
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* from, int button, int action, int) {
        of(from).onButton(button, action == GLFW_PRESS);
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double, double notches) { of(from).gestures_.wheel(notches); });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* from, int focused) {
        if (focused == GLFW_FALSE) of(from).gestures_.loseFocus();
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
        input::Gestures& gestures = of(from).gestures_;
        // The claims are {keyboard, mouse}: what the interface has taken from the game.
        if (!gestures.turning()) gestures.setClaims({ui::Interface::takesKeys(), ui::Interface::takesMouseAt({x, y})});
        gestures.pointer({x, y});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* from, int count, const char** paths) {
        of(from).onDrop({paths, static_cast<std::size_t>(count)});
    });
    const char* variable =
        std::getenv("SDL_GAMECONTROLLERCONFIG");  // NOLINT(concurrency-mt-unsafe): the game sets none
    glfwUpdateGamepadMappings(
        input::gamepadMappings(input::gamepadMappingsFile(), variable != nullptr ? variable : "", ui.notices).c_str());
}

void Devices::onKey(int code, int scancode, int action, int modifiers) {
    if (action != GLFW_PRESS) {
        const auto held = heldKeys_.find(code);
        if (held == heldKeys_.end()) return;
        if (action == GLFW_REPEAT) {
            gestures_.repeat(held->second);
        } else {
            gestures_.key(held->second, /*down=*/false);
            heldKeys_.erase(held);
        }
        return;
    }
    onGamepad_ = false;
    // The settings screen is waiting for a key to give to this action. One that cannot be bound, such as Esc, cancels.
    if (const std::optional<Action> wanted = std::exchange(ui_->rebinding, std::nullopt)) {
        if (!bindings_.bind(*wanted, code)) return;
        game::Settings settings = game_->settings();
        // The settings hold only the actions that have been moved off their usual keys.
        settings.keys = bindings_.moved();
        ui_->send(game::commands::ChangeSettings{settings});
        return;
    }
    const auto has = [&](unsigned bits) { return (static_cast<unsigned>(modifiers) & bits) != 0; };
    // GLFW numbers the keys that print a character below Esc. `printed` is that character in the user's layout.
    const char* name = code != GLFW_KEY_UNKNOWN && code < GLFW_KEY_ESCAPE ? glfwGetKeyName(code, scancode) : nullptr;
    const std::string_view printed = name != nullptr ? name : "";
    std::optional<Action> key;
    // If Ctrl is bound to an action, such as sprinting, then Ctrl with another bound key is not a shortcut.
    const bool ctrlIsGameKey = bindings_.actionOf(GLFW_KEY_LEFT_CONTROL) && bindings_.actionOf(code);
    if (has(GLFW_MOD_SUPER) || (has(GLFW_MOD_CONTROL) && !ctrlIsGameKey))
        key = input::shortcutOf(code, printed, has(GLFW_MOD_SHIFT));
    // Alt+Tab and the like are meant for the desktop.
    if (!key && has(GLFW_MOD_ALT | GLFW_MOD_SUPER)) return;
    // An arrow that has been bound to running still works the screens and the panel.
    if (!key && ui_->screen != ui::Screen::none) key = input::menuKeyOf(code, printed);
    // With no character given, the key counts only by its position, and not by whether it prints + or -.
    if (!key && ui_->panelHasKeys()) key = input::menuKeyOf(code, /*printed=*/"");
    if (!key) key = bindings_.actionOf(code);
    if (!key) key = input::menuKeyOf(code, printed);
    if (!key) return;
    heldKeys_[code] = *key;
    gestures_.key(*key, /*down=*/true);
}

void Devices::onButton(int button, bool down) {
    // `brush` is the sculpting brush in hand, if there is one.
    const bool brushing = game_->local().sculptor.settings.brush && ui_->screen == ui::Screen::none;
    if (button == GLFW_MOUSE_BUTTON_LEFT && (down ? brushing : painting_)) {
        painting_ = down;
        gestures_.paintButton(down);
    } else {
        gestures_.button(down);
    }
    cursorReleased_ = onGamepad_ = false;
    hasClicked_ = hasClicked_ || !down;
}

glm::dvec2 Devices::pointerInClipSpace() const {
    glm::ivec2 size{0};
    glfwGetWindowSize(window_, &size.x, &size.y);
    const std::optional<glm::dvec2> pointer = gestures_.lastPointer();
    if (!pointer || cursorCaptured_ || onGamepad_ || (!painting_ && ui::Interface::takesMouseAt(*pointer)))
        return {0, 0};
    return glm::clamp(*pointer / glm::max(glm::dvec2{size}, 1.0) * 2.0 - 1.0, -1.0, 1.0) * glm::dvec2{1, -1};
}

void Devices::onDrop(std::span<const char*> paths) {
    if (paths.empty()) return;
    // An export is often dragged together with its JSON, and a grid with its header.
    std::vector<std::filesystem::path> files{paths.begin(), paths.end()};
    std::erase_if(files, [](const std::filesystem::path& file) {
        return importer::isCompanionFile(file) && !gps::isTrackFile(file);
    });
    if (files.empty()) files.emplace_back(paths.front());
    ui_->send(ui::requests::Open{files.front().string(), {files.begin() + 1, files.end()}});
}

void Devices::updateCursorCapture(input::Controls& controls) {
    const bool wanted = game_->settings().captureMouse && ui_->screen == ui::Screen::none && !ui_->showPanel;
    const bool focused = glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
    cursorReleased_ = wanted && (cursorReleased_ || (cursorCaptured_ && !focused));
    // Capturing a pointer that is outside the window makes it jump, which must not turn the camera.
    if (std::exchange(justCaptured_, false)) controls.turn = {};
    if (wanted && !cursorReleased_ && !ui_->showHelp && controls.pressed.has(Action::escape)) {
        controls.swallow(Action::escape);
        cursorReleased_ = true;
    }
    // Looking means that the mouse turns the camera with no button held.
    gestures_.setLooking(wanted && !cursorReleased_ && focused);
    // The cursor is captured and never warped, which Wayland forbids.
    // A finger's place is absolute, so with the on-screen controls a drag does not capture it.
    const bool captures = gestures_.turning() && !ui_->pointerControls.isShown;
    if (captures == cursorCaptured_) return;
    cursorCaptured_ = captures;
    justCaptured_ = wanted && !cursorReleased_;
    glfwSetInputMode(window_, GLFW_CURSOR, cursorCaptured_ ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    // Raw motion has none of the desktop's acceleration. A drag is left as it is, since a touch screen gives none.
    if (glfwRawMouseMotionSupported() == GLFW_TRUE)
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, justCaptured_ ? GLFW_TRUE : GLFW_FALSE);
    gestures_.forgetPointer();
    glm::dvec2 pointer{0};
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    gestures_.pointer(pointer);
}

void Devices::reportUnmappedPad(int id) {
    // Some keyboards and mice pass for joysticks, with too few axes or buttons for a gamepad.
    int axes = 0;
    int buttons = 0;
    if (glfwGetJoystickAxes(id, &axes) == nullptr || glfwGetJoystickButtons(id, &buttons) == nullptr || axes < 2 ||
        buttons < 4)
        return;
    const char* name = glfwGetJoystickName(id);
    const char* guid = glfwGetJoystickGUID(id);
    if (name != nullptr && guid != nullptr && unmappedPads_.emplace(guid).second)
        ui_->notices.add(input::unmappedPadAdvice(name, guid), game::Notice::Kind::trouble);
}

void Devices::readGamepad(input::Controls& controls) {
    const double now = glfwGetTime();
    const double seconds = now - std::exchange(lastPadReadSeconds_, now);
    input::Gamepad::State state;
    const bool focused = glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
    for (int id = GLFW_JOYSTICK_1; focused && id <= GLFW_JOYSTICK_LAST; ++id) {
        GLFWgamepadstate pad{};
        if (glfwGetGamepadState(id, &pad) == GLFW_FALSE) {
            reportUnmappedPad(id);
            continue;
        }
        state = {{pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                 {pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
                 double{pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER]},
                 double{pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER]}};
        for (std::size_t i = 0; i < state.buttons.size(); ++i) state.buttons[i] = pad.buttons[i] == GLFW_PRESS;
        break;
    }
    if (gamepad_.read(state, ui_->focus(), ui_->showHelp, seconds, controls)) onGamepad_ = true;
}

void Devices::beginEvents() {
    // The player has rebound a key.
    if (game_->settings().keys != reboundKeys_) {
        reboundKeys_ = game_->settings().keys;
        bindings_ = input::Bindings{reboundKeys_, &ui_->notices};
    }
    glm::dvec2 pointer{0};
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    // The waiting events start from where the last one left the pointer, which it may have moved far from by now.
    gestures_.setClaims(
        {ui::Interface::takesKeys(), ui::Interface::takesMouseAt(gestures_.lastPointer().value_or(pointer))});
}

void Devices::awaitWindow(const Window& window, double seconds) {
    beginEvents();
    const double due = glfwGetTime() + seconds;
    for (double left = seconds; left > 0; left = due - glfwGetTime()) glfwWaitEventsTimeout(left);
    constexpr double maxWaitSeconds = 0.1;
    const double deadline = glfwGetTime() + maxWaitSeconds;
    for (double left = maxWaitSeconds; left > 0 && !window.drawable(); left = deadline - glfwGetTime())
        glfwWaitEventsTimeout(left);
}

input::Controls Devices::poll() {
    beginEvents();
    glfwPollEvents();
    input::Controls controls = gestures_.take();
    updateCursorCapture(controls);
    readGamepad(controls);
    controls.pointer = pointerInClipSpace();
    const auto isKey = [](Action action) { return action != Action::paint; };
    hasUsedKeys_ = hasUsedKeys_ || onGamepad_ || std::ranges::any_of(controls.keyPresses, isKey);
    const std::string& setting = game_->settings().onScreenControls;
    ui_->pointerControls.isShown =
        !game_->settings().captureMouse && (setting == "auto" ? hasClicked_ && !hasUsedKeys_ : setting == "on");
    ui_->pointerControls.addTo(controls);
    return controls;
}

void Devices::describe(ui::Status& status) const {
    status.onGamepad = onGamepad_;
    status.keyLabels = onGamepad_ ? input::Gamepad::labels(ui_->focus()) : bindings_.labels();
    status.onScreenControls = ui_->pointerControls.isShown && !hasUsedKeys_;
    if (status.onScreenControls) status.keyLabels = ui::onScreenLabels();
}

}  // namespace ridgeline::app
