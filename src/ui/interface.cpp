#include "ui/interface.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "ui/event_queue.hpp"
#include "ui/hud/brush_ring.hpp"
#include "ui/hud/company_hud.hpp"
#include "ui/hud/compass.hpp"
#include "ui/hud/corner_map.hpp"
#include "ui/hud/encounter_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/on_screen_controls.hpp"
#include "ui/hud/walk_hud.hpp"
#include "ui/panel/edit_form.hpp"
#include "ui/panel/panel.hpp"
#include "ui/screens/journal_screen.hpp"
#include "ui/screens/journey_cards.hpp"
#include "ui/screens/logbook_pages.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/noise_screen.hpp"
#include "ui/screens/photo_screen.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/screens/together_screen.hpp"
#include "ui/screens/worlds_screen.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

using input::Action;

struct Interface::Parts {
    explicit Parts(jobs::Scheduler& scheduler) : uiJobs(scheduler) {}
    /// Queues the frame's menu keys, and returns the oldest, since a form takes one key a frame.
    std::optional<Action> nextMenuKey(const UiState& ui, const Status& status, const input::Controls& controls) {
        constexpr std::size_t maxWaiting = 32;
        const bool formHasKeys = ui.panelHasKeys() || (ui.screen == Screen::none ? status.game->local().inPhotoMode()
                                                                                 : ui.screen != Screen::map);
        // The Enter that leaves the map, or finishes an area on it, is not also the panel's.
        const bool keysWereForMap = std::exchange(mapHadKeys, ui.screen == Screen::map && !formHasKeys);
        for (const Action key : controls.keyPresses) {
            // This range is Enter, the four arrows and Delete.
            if (key >= Action::enter && key <= Action::erase && !keysWereForMap && keyPresses.size() < maxWaiting)
                keyPresses.push_back(key);
        }
        if (!formHasKeys) keyPresses.clear();
        if (keyPresses.empty()) return std::nullopt;
        const Action key = keyPresses.front();
        keyPresses.pop_front();
        return key;
    }

    /// A window in the middle of the dimmed land. One that `isAside` is at the bottom left, and leaves the view clear.
    template <class Contents>
    void showCard(const char* name, bool opened, std::optional<Action> menuKey, const Contents& contents,
                  bool isAside = false) {
        beginBackdrop("shade", faded(slate, isAside ? 0 : 0.4f));
        endBackdrop();
        const glm::vec2 most = glm::max(glm::min(displaySize() - ems(1.4f), {ems(27), ems(44)}), ems(4));
        const glm::vec2 pivot = isAside ? glm::vec2{0, 1} : glm::vec2{0.5f};
        ImGui::SetNextWindowPos(im(ems(0.7f) + (displaySize() - ems(1.4f)) * pivot), ImGuiCond_Always, im(pivot));
        ImGui::SetNextWindowSizeConstraints({most.x, 0}, im(most));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ems(1.5f), ems(1.2f)});
        beginWindow(name, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::PopStyleVar();
        card.begin(menuKey, /*nameEms=*/9);
        if (opened) card.focusNext();
        contents();
        card.end();
        ImGui::End();
    }

    void showOverLand(UiState& ui, const Status& status, std::optional<Action> menuKey) {
        if (status.game->local().inPhotoMode()) {
            if (!ui.panelVisible()) showPhotoControls(card, ui, status, menuKey);
            return;
        }
        beginBackdrop("hud", /*colour=*/0, ImGuiWindowFlags_NoInputs);
        if (isFlyingHome(status)) {
            const bool stands = status.player().character().mode == game::MovementMode::standing;
            if (stands) showBanner(ui);
            showHomewardHints(ui, status);
            endBackdrop();
            if (stands) showSpeech(ui);
            return;
        }
        showBrushRing(status);
        cornerMap.show(ui, status, uiJobs);
        showCompass(ui, status);
        showCompanyOverLand(status);
        showBanner(ui);
        showWaypointNames(status);
        showStamina(status);
        if (!showEncounterHints(ui, status)) showPlayHints(ui, status);
        endBackdrop();
        showSpeech(ui);
        if (ui.offersDrainage && status.game->world().heightmap) showHeightmapOffer(card, ui, status);
    }

    void show(UiState& ui, const Status& status, std::optional<Action> menuKey) {
        const Screen screen = ui.screen;
        const bool opened = std::exchange(lastScreen, screen) != screen;
        // A screen that is out of sight would keep a land in memory after the game has left it.
        if (screen == Screen::map) {
            mapped = *status.terrain;
        } else if (mapped && !mapped->is(*status.terrain)) {
            mapped.reset();
            map = {};
        }
        if (opened && screen != Screen::noise) noise.close();
        if (opened) worlds.close();
        if ((opened && (screen == Screen::journal || screen == Screen::map)) || screen == Screen::ending)
            ui.notices.dismissNews();
        if (ui.panelVisible()) panel.show(ui, status, ui.panelHasKeys() ? menuKey : std::nullopt);
        switch (screen) {
        case Screen::none: showOverLand(ui, status, menuKey); break;
        case Screen::map: map.show(ui, status, uiJobs); break;
        case Screen::noise:
            if (opened) noise.open(status);
            noise.show(status, menuKey, uiJobs);
            break;
        case Screen::journal:
            showCard("journal", opened, menuKey,
                     [&] { showJournal(card, ui, status, [&] { logbook.show(card, ui, status, uiJobs); }); });
            break;
        case Screen::worlds: showCard("worlds", opened, menuKey, [&] { worlds.show(card, ui, uiJobs); }); break;
        case Screen::welcome:
            showCard("welcome", opened, menuKey, [&] { showWelcome(card, ui, status); }, /*isAside=*/true);
            break;
        case Screen::ending: showCard("ending", opened, menuKey, [&] { showEnding(card, ui, status); }); break;
        case Screen::together: showCard("together", opened, menuKey, [&] { showTogether(card, ui, status); }); break;
        case Screen::chat:
            showCard("chat", opened, menuKey, [&] { chat.show(card, ui, status, opened); }, /*isAside=*/true);
            break;
        case Screen::settings: showCard("settings", opened, menuKey, [&] { showSettings(card, ui, status); }); break;
        }
        if (ui.pointerControls.isShown) showOnScreenControls(ui, status);
        for (std::string& refusal : Form::takeRefusals())
            ui.notices.add(std::move(refusal), game::Notice::Kind::trouble);
        showMessages(ui, status);
    }

    std::optional<EventQueue> events;
    std::deque<Action> keyPresses;
    bool mapHadKeys = false;
    std::optional<WeakLand> mapped;  ///< What the map last showed.
    Screen lastScreen = Screen::none;
    Panel panel;
    CornerMap cornerMap;
    MapScreen map;
    NoiseScreen noise;
    LogbookPages logbook;
    WorldsScreen worlds;
    ChatCard chat;
    Form card;
    UiJobs uiJobs;
};

Interface::Interface(GLFWwindow* window, jobs::Scheduler& scheduler)
    : window_(window), parts_(std::make_unique<Parts>(scheduler)) {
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
    ImGui::ClosePopupToLevel(/*remaining=*/0, /*restore_focus_to_window_under_popup=*/true);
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

void Interface::followDisplay(double scale, glm::ivec2 pixels) {
    float density = 1;
    float pixelsInUnit = 1;
    if (window_ != nullptr) {
        glfwGetWindowContentScale(window_, &density, nullptr);
        int units = 0;
        glfwGetWindowSize(window_, &units, nullptr);
        if (units > 0 && pixels.x > 0) pixelsInUnit = static_cast<float>(pixels.x) / static_cast<float>(units);
    }
    // Every screen is laid out to fit 640 by 400 at a density of 1, so the interface grows no larger than the window
    // allows. The steps of a tenth spare the fonts from being made again at each pixel of a resize.
    const glm::vec2 room = glm::vec2{pixels} / glm::vec2{640, 400};
    density =
        std::min(density * static_cast<float>(scale), std::max(std::floor(std::min(room.x, room.y) * 10) / 10, 1.0f));
    // Wait while a widget is held, or the scale's own slider would move from under the pointer.
    if (density == density_ || ImGui::IsAnyItemActive()) return;
    // The fonts are rasterised again for each density, so that they stay sharp.
    if (density_ > 0) ImGui_ImplOpenGL3_Shutdown();
    density_ = density;
    applyTheme(density, pixelsInUnit);
    ImGui_ImplOpenGL3_Init("#version 410 core");
}

void Interface::update(UiState& ui, const Status& status, const input::Controls& controls, glm::ivec2 pixels) {
    followDisplay(status.game->settings().interfaceScale, pixels);
    ImGui_ImplOpenGL3_NewFrame();
    if (window_ != nullptr) {
        // A captured pointer has no true place, and must not hover over the panel.
        const bool captured = glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
        ImGui::GetIO().ConfigFlags = captured ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
        parts_->events->beginFrame();
    } else {
        ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
        ImGui::NewFrame();
    }
    parts_->uiJobs.deliver();
    if (controls.pressed.has(Action::copy)) copyCode(ui, status);
    if (controls.pressed.has(Action::paste)) pasteCode(ui);
    parts_->show(ui, status, parts_->nextMenuKey(ui, status, controls));
    // A slider may be on the move, by mouse or by arrow. The game makes all of that one undo step.
    const bool adjusting =
        ImGui::IsAnyItemActive() || controls.held.has(Action::left) || controls.held.has(Action::right);
    if (adjusting != status.game->local().adjusting) ui.send(game::commands::SetAdjusting{adjusting});
    // What can be seen of the land comes before the small map.
    parts_->uiJobs.dispatch(ui.hidesLand() ? jobs::Urgency::blocking : jobs::Urgency::props);
    ImGui::Render();
}

void Interface::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

bool Interface::awaitPictures() { return parts_->uiJobs.await(); }

}  // namespace ridgeline::ui
