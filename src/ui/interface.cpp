#include "ui/interface.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "ui/compass.hpp"
#include "ui/corner_map.hpp"
#include "ui/event_queue.hpp"
#include "ui/hud.hpp"
#include "ui/journal_screen.hpp"
#include "ui/map_screen.hpp"
#include "ui/noise_screen.hpp"
#include "ui/panel.hpp"
#include "ui/settings_screen.hpp"
#include "ui/theme.hpp"

namespace ridgeline::ui {

using game::Key;

struct Interface::Parts {
    std::optional<Key> nextStroke(const Choices& choices, const game::Controls& controls) {
        constexpr std::size_t mostWaiting = 32;
        const bool formHasKeys =
            choices.panelHasKeys() || (choices.screen != Screen::none && choices.screen != Screen::map);
        // The Enter that leaves the map, or finishes an area on it, is not also the panel's.
        const bool wasMaps = std::exchange(mapHadKeys, choices.screen == Screen::map && !formHasKeys);
        for (const Key key : controls.strokes) {
            if (key >= Key::enter && key <= Key::del && !wasMaps && strokes.size() < mostWaiting)
                strokes.push_back(key);
        }
        if (!formHasKeys) strokes.clear();
        if (strokes.empty()) return std::nullopt;
        const Key key = strokes.front();
        strokes.pop_front();
        return key;
    }

    /// A window in the middle of the dimmed land.
    template <class Contents>
    void showCard(const char* name, bool opened, std::optional<Key> stroke, const Contents& contents) {
        beginBackdrop("shade", faded(slate, 0.4f));
        endBackdrop();
        const glm::vec2 most = glm::max(glm::min(displaySize() - ems(1.4f), {ems(27), ems(44)}), ems(4));
        ImGui::SetNextWindowPos(im(displaySize() / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
        ImGui::SetNextWindowSizeConstraints({most.x, 0}, im(most));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ems(1.5f), ems(1.2f)});
        beginWindow(name, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::PopStyleVar();
        card.begin(stroke, 9);
        if (opened) card.focusNext();
        contents();
        card.end();
        ImGui::End();
    }

    void show(Choices& choices, const Status& status, std::optional<Key> stroke) {
        const Screen screen = choices.screen;
        const bool opened = std::exchange(lastScreen, screen) != screen;
        // A map that is out of sight would keep a heightmap in memory after the world has let go of it.
        if (mapped.expired() && std::exchange(hadHeightmap, false)) {
            map = {};
            cornerMap = {};
        }
        if (choices.world.heightmap && !hadHeightmap) {
            mapped = choices.world.heightmap;
            hadHeightmap = true;
        }
        if (choices.panelVisible()) panel.show(choices, status, choices.panelHasKeys() ? stroke : std::nullopt);
        switch (screen) {
        case Screen::none:
            beginBackdrop("hud", 0, ImGuiWindowFlags_NoInputs);
            cornerMap.show(choices, status, errands);
            showCompass(choices, status);
            showBanner(choices);
            showPlayHints(choices, status);
            endBackdrop();
            break;
        case Screen::map: map.show(choices, status, errands); break;
        case Screen::noise:
            if (opened) noise.open(choices, status);
            noise.show(status, stroke, errands);
            break;
        case Screen::journal: showCard("journal", opened, stroke, [&] { showJournal(card, choices, status); }); break;
        case Screen::settings:
            showCard("settings", opened, stroke, [&] { showSettings(card, choices, status); });
            break;
        }
        showMessages(choices, status);
    }

    std::optional<EventQueue> events;
    std::deque<Key> strokes;
    bool mapHadKeys = false;
    std::weak_ptr<const files::Heightmap> mapped;
    bool hadHeightmap = false;
    Screen lastScreen = Screen::none;
    Panel panel;
    CornerMap cornerMap;
    MapScreen map;
    NoiseScreen noise;
    Form card;
    Errands errands;  ///< Last, so that it has stopped before what it delivers to is gone.
};

Interface::Interface(GLFWwindow* window) : window_(window), parts_(std::make_unique<Parts>()) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    if (window_ != nullptr) parts_->events.emplace(window_);
}

Interface::~Interface() {
    if (density_ > 0) ImGui_ImplOpenGL3_Shutdown();
    parts_.reset();
    ImGui::DestroyContext();
}

bool Interface::takesKeys() { return ImGui::GetIO().WantTextInput; }

bool Interface::closeMenu() {
    if (takesKeys()) {
        ImGui::ClearActiveID();
        return true;
    }
    if (ImGui::GetCurrentContext()->OpenPopupStack.empty()) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

bool Interface::takesMouseAt(glm::dvec2 pointer) {
    const ImVec2 place{static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return std::ranges::any_of(windows, [&](const ImGuiWindow* window) {
        const bool solid = window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0;
        return solid && window->Rect().Contains(place);
    });
}

void Interface::followDisplay(double scale) {
    float density = 1;
    float pixelsInUnit = 1;
    if (window_ != nullptr) {
        glfwGetWindowContentScale(window_, &density, nullptr);
        int units = 0;
        int pixels = 0;
        glfwGetWindowSize(window_, &units, nullptr);
        glfwGetFramebufferSize(window_, &pixels, nullptr);
        if (units > 0 && pixels > 0) pixelsInUnit = static_cast<float>(pixels) / static_cast<float>(units);
    }
    density *= static_cast<float>(scale);
    // The slider of the scale must not move from under the pointer.
    if (density == density_ || ImGui::IsAnyItemActive()) return;
    // The type is drawn afresh for each density, so that it stays sharp.
    if (density_ > 0) ImGui_ImplOpenGL3_Shutdown();
    density_ = density;
    applyTheme(density, pixelsInUnit);
    ImGui_ImplOpenGL3_Init("#version 410 core");
}

void Interface::update(Choices& choices, const Status& status, const game::Controls& controls, glm::ivec2 pixels) {
    followDisplay(choices.settings.interfaceScale);
    ImGui_ImplOpenGL3_NewFrame();
    if (window_ != nullptr) {
        // A captured pointer has no true place, and must not brush the panel.
        const bool captured = glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
        ImGui::GetIO().ConfigFlags = captured ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
        parts_->events->beginFrame();
    } else {
        ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
        ImGui::NewFrame();
    }
    parts_->errands.deliver();
    if (controls.pressed.has(Key::copy)) copyCode(choices, status);
    if (controls.pressed.has(Key::paste)) pasteCode(choices);
    parts_->show(choices, status, parts_->nextStroke(choices, controls));
    choices.adjusting = ImGui::IsAnyItemActive() || controls.held.has(Key::left) || controls.held.has(Key::right);
    // What can be seen of the land comes before the small map.
    parts_->errands.dispatch(!choices.hidesLand() && !status.streamer->sharp());
    ImGui::Render();
}

void Interface::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

bool Interface::awaitPictures() { return parts_->errands.await(); }

}  // namespace ridgeline::ui
