#include "ui/event_queue.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <deque>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace ridgeline::ui {

#if IMGUI_VERSION_NUM < 18700

struct EventQueue::State {
    struct Key {
        int code;
        int action;
        int modifiers;
    };
    struct Letter {
        unsigned code;
    };
    struct Button {
        std::size_t index;
        bool down;
        ImVec2 place;
    };

    explicit State(GLFWwindow* source)
        : window(source),
          gameKeyCallback(glfwSetKeyCallback(source, nullptr)),
          gameButtonCallback(glfwSetMouseButtonCallback(source, nullptr)),
          gameMoveCallback(glfwSetCursorPosCallback(source, onMove)) {
        ImGui_ImplGlfw_InitForOpenGL(window, true);
        ImGui::GetIO().UserData = this;
        glfwSetKeyCallback(window, onKey);
        glfwSetMouseButtonCallback(window, onButton);
        glfwSetCharCallback(window, [](GLFWwindow*, unsigned code) { current().events.emplace_back(Letter{code}); });
    }

    static State& current() { return *static_cast<State*>(ImGui::GetIO().UserData); }

    static void onKey(GLFWwindow* from, int code, int scancode, int action, int modifiers) {
        if (current().gameKeyCallback != nullptr) current().gameKeyCallback(from, code, scancode, action, modifiers);
        // The game's menus handle Enter and the arrows, so ImGui gets their presses only during typing. Otherwise a
        // late Enter would close the text field that it had just opened.
        const bool typing =
            ImGui::GetIO().WantTextInput || std::ranges::any_of(current().events, [](const auto& event) {
                return std::holds_alternative<Button>(event);
            });
        const bool menus =
            code == GLFW_KEY_ENTER || code == GLFW_KEY_KP_ENTER || (code >= GLFW_KEY_RIGHT && code <= GLFW_KEY_UP);
        if (code >= 0 && action != GLFW_REPEAT && (typing || !menus || action == GLFW_RELEASE))
            current().events.emplace_back(Key{code, action, modifiers});
    }

    static void onButton(GLFWwindow* from, int button, int action, int modifiers) {
        if (current().gameButtonCallback != nullptr) current().gameButtonCallback(from, button, action, modifiers);
        if (button >= ImGuiMouseButton_COUNT) return;
        const ImVec2 place = current().pointer.value_or(ImGui::GetIO().MousePos);
        current().events.emplace_back(Button{static_cast<std::size_t>(button), action == GLFW_PRESS, place});
    }

    /// Asking GLFW would give where the pointer is by now, and not where it was at the click.
    static void onMove(GLFWwindow* from, double x, double y) {
        if (current().gameMoveCallback != nullptr) current().gameMoveCallback(from, x, y);
        current().pointer = ImVec2{static_cast<float>(x), static_cast<float>(y)};
    }

    // Each of these takes the first event if it can, and returns whether the frame has room for another.

    bool feed(Letter letter) {
        ImGui::GetIO().AddInputCharacter(letter.code);
        events.pop_front();
        return true;
    }

    bool feed(Key key) {
        const bool shortcut = (static_cast<unsigned>(key.modifiers) & unsigned{GLFW_MOD_CONTROL | GLFW_MOD_SUPER}) != 0;
        const bool edits = key.action == GLFW_PRESS && (key.code >= GLFW_KEY_ESCAPE || shortcut);
        const bool stillSeenDown = ImGui::GetIO().KeysDownDuration[key.code] >= 0 && !ImGui::GetIO().KeysDown[key.code];
        if (edits && stillSeenDown) return false;
        ImGui_ImplGlfw_KeyCallback(window, key.code, 0, key.action, key.modifiers);
        events.pop_front();
        return !edits;
    }

    bool feed(Button button) {
        ImGuiIO& io = ImGui::GetIO();
        io.MousePos = button.place;
        // A slider follows the pointer only while the button is down, so the move comes a frame before the release.
        const bool moved = io.MousePosPrev.x != static_cast<float>(static_cast<int>(button.place.x));
        if (!button.down && moved && !std::exchange(releaseWaited, true)) return false;
        releaseWaited = false;
        buttons.at(button.index) = button.down;
        events.pop_front();
        return false;
    }

    void newFrame() {
        const auto feedAny = [&](auto event) { return feed(event); };
        for (bool room = true; room && !events.empty();) room = std::visit(feedAny, events.front());
        std::ranges::copy(buttons, std::begin(ImGui::GetIO().MouseDown));
        ImGui::NewFrame();
    }

    GLFWwindow* window;
    GLFWkeyfun gameKeyCallback;
    GLFWmousebuttonfun gameButtonCallback;
    GLFWcursorposfun gameMoveCallback;
    std::optional<ImVec2> pointer;  ///< Once it has moved.
    std::deque<std::variant<Key, Letter, Button>> events;
    std::array<bool, ImGuiMouseButton_COUNT> buttons{};
    bool releaseWaited = false;
};

#else

struct EventQueue::State {
    explicit State(GLFWwindow* window) { ImGui_ImplGlfw_InitForOpenGL(window, true); }

    static bool isClick(const ImGuiInputEvent& event) { return event.Type == ImGuiInputEventType_MouseButton; }

    /// Whether it is a press of Enter or an arrow. The game's menus handle those, and a late Enter would close the text
    /// field that it had just opened.
    static bool isMenuKey(const ImGuiInputEvent& event) {
        if (event.Type != ImGuiInputEventType_Key || !event.Key.Down) return false;
        const ImGuiKey key = event.Key.Key;
        return key == ImGuiKey_Enter || key == ImGuiKey_KeypadEnter ||
               (key >= ImGuiKey_LeftArrow && key <= ImGuiKey_DownArrow);
    }

    /// ImGui keeps a queue of its own, of which this frame is shown only the start.
    static void newFrame() {
        ImGuiContext& context = *ImGui::GetCurrentContext();
        ImVector<ImGuiInputEvent>& queue = context.InputEventsQueue;
        std::vector<ImGuiInputEvent> events{queue.begin(), queue.end()};
        // A field that the keyboard has just asked for opens in this frame, and takes no letters until the next.
        const bool opening = context.NavMoveSubmitted;
        if (!opening && context.ActiveId == 0 && std::ranges::none_of(events, isClick))
            std::erase_if(events, isMenuKey);
        // A slider follows the pointer only while the button is down, so the move comes a frame before the release.
        const auto move = std::ranges::find(events, ImGuiInputEventType_MousePos, &ImGuiInputEvent::Type);
        const auto isRelease = [](const ImGuiInputEvent& event) { return isClick(event) && !event.MouseButton.Down; };
        const auto waiting = opening ? events.begin() : std::find_if(move, events.end(), isRelease);
        queue.resize(0);
        for (auto event = events.begin(); event != waiting; ++event) queue.push_back(*event);
        ImGui::NewFrame();
        for (auto event = waiting; event != events.end(); ++event) queue.push_back(*event);
    }
};

#endif

EventQueue::EventQueue(GLFWwindow* window) : state_(std::make_unique<State>(window)) {}

EventQueue::~EventQueue() { ImGui_ImplGlfw_Shutdown(); }

void EventQueue::beginFrame() {
    ImGui_ImplGlfw_NewFrame();
    state_->newFrame();
}

}  // namespace ridgeline::ui
