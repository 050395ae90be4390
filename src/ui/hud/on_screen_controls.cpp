#include "ui/hud/on_screen_controls.hpp"

#include <imgui_internal.h>

#include "ui/hud/hud.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using input::Action;

constexpr float controlMarginEms = 0.7f;
constexpr float hintRowEms = 3.6f;  ///< Kept clear along the bottom.
constexpr float controlHeightEms = 2.5f;

struct ActionButton {
    Action action;
    std::string_view name;
    bool isForSandbox = false;
};

constexpr ActionButton jumpButton{Action::jump, "Jump"};
constexpr ActionButton useButton{Action::use, "Use"};
constexpr ActionButton talkButton{Action::talk, "Talk"};
constexpr ActionButton runButton{Action::autoRun, "Run"};
constexpr ActionButton sprintButton{Action::sprint, "Sprint"};
constexpr ActionButton closeButton{Action::escape, "Close"};

constexpr auto menuButtons = std::to_array<ActionButton>({{Action::map, "Map"},
                                                          {Action::journal, "Journal"},
                                                          {Action::settings, "Settings"},
                                                          {Action::worlds, "Worlds"},
                                                          {Action::photo, "Photo"},
                                                          {Action::photoMode, "Photo mode"},
                                                          {Action::together, "Together"},
                                                          {Action::chat, "Chat"},
                                                          {Action::chirp, "Chirp"},
                                                          {Action::mark, "Mark"},
                                                          {Action::paste, "Paste"},
                                                          {Action::fullScreen, "Full screen"},
                                                          {Action::panel, "Panel", /*isForSandbox=*/true},
                                                          {Action::fly, "Fly", /*isForSandbox=*/true},
                                                          {Action::brush, "Brush", /*isForSandbox=*/true},
                                                          {Action::noise, "Noise", /*isForSandbox=*/true},
                                                          {Action::tint, "Tint", /*isForSandbox=*/true},
                                                          {Action::undo, "Undo", /*isForSandbox=*/true}});

constexpr auto mapButtons = std::to_array<ActionButton>({{Action::plus, "+"},
                                                         {Action::minus, "–"},
                                                         {Action::home, "Find me"},
                                                         {Action::jump, "Waypoint"},
                                                         {Action::mark, "Mark"},
                                                         {Action::mapMark, "Corner", /*isForSandbox=*/true}});

/// A clear window just large enough for its contents, whose point `pivot` lies at `place`.
template <class Contents>
void controlGroup(const char* name, glm::vec2 place, glm::vec2 pivot, const Contents& contents) {
    ImGui::SetNextWindowPos(im(place), ImGuiCond_Always, im(pivot));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    beginWindow(name, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    contents();
    ImGui::End();
}

/// It acts as it goes down, as a key does. One that is on is ringed as well as coloured. `size` is in ems.
bool largeButton(std::string_view name, glm::vec2 size, bool isOn = false) {
    ImGui::PushStyleColor(ImGuiCol_Button, isOn ? faded(amber, 0.55f) : faded(slate, 0.72f));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, isOn ? faded(amber, 0.65f) : faded(slate, 0.9f));
    ImGui::PushStyleColor(ImGuiCol_Border, faded(paper, isOn ? 1 : 0.25f));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, ems(isOn ? 0.16f : 0.07f));
    const bool pressed = ImGui::ButtonEx(std::string{name}.c_str(), im(size * ems(1)), ImGuiButtonFlags_PressedOnClick);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    return pressed;
}

bool actionButton(UiState& ui, const ActionButton& button, glm::vec2 size, bool isOn = false) {
    if (!largeButton(button.name, size, isOn)) return false;
    ui.pointerControls.presses.push_back(button.action);
    return true;
}

void showStick(UiState& ui) {
    constexpr float radiusEms = 4;
    constexpr float deadZone = 0.15f;
    constexpr float fullTilt = 0.7f;  // Of the radius.
    const glm::vec2 middle = layoutCursor() + ems(radiusEms);
    ImGui::InvisibleButton("stick", im(glm::vec2{ems(2 * radiusEms)}));
    const glm::vec2 offset = (vec(ImGui::GetIO().MousePos) - middle) / ems(fullTilt * radiusEms);
    const glm::vec2 tilt{ImGui::IsItemActive() && glm::length(offset) > deadZone ? clampLength(offset, 1)
                                                                                 : glm::dvec2{0}};
    ui.pointerControls.stick = {tilt.x, -tilt.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(middle), ems(radiusEms - 0.1f), faded(slate, 0.45f));
    list.AddCircle(im(middle), ems(radiusEms - 0.1f), faded(paper, 0.35f), /*num_segments=*/0, ems(0.07f));
    list.AddCircleFilled(im(middle + tilt * ems(radiusEms - 1.5f)), ems(1.4f), faded(paper, 0.75f));
}

void showMoveButtons(UiState& ui, const Status& status) {
    constexpr glm::vec2 size{4.4f, controlHeightEms};
    const glm::vec2 wide{2 * size.x + ImGui::GetStyle().ItemSpacing.x / ems(1), 3.4f};
    if (status.game->local().inPhotoMode()) {
        actionButton(ui, {Action::photo, "Take the photo"}, wide);
        return;
    }
    actionButton(ui, runButton, size, status.autoRun);
    ImGui::SameLine();
    bool& sprints = ui.pointerControls.sprints;
    if (largeButton(sprintButton.name, size, sprints)) sprints = !sprints;
    actionButton(ui, talkButton, size);
    ImGui::SameLine();
    actionButton(ui, useButton, size);
    actionButton(ui, jumpButton, wide);
}

/// A button that opens a sheet of all the others, which are wanted less often.
void showMenu(UiState& ui, const Status& status) {
    constexpr int columns = 4;
    constexpr glm::vec2 size{6.2f, controlHeightEms};
    if (largeButton("Menu", {4.4f, controlHeightEms})) ImGui::OpenPopup("menu");
    ImGui::SetNextWindowPos(im(displaySize() / 2.0f), ImGuiCond_Always, /*pivot=*/{0.5f, 0.5f});
    if (!ImGui::BeginPopup("menu")) return;
    int shown = 0;
    const auto nextCell = [&] {
        if (shown++ % columns != 0) ImGui::SameLine();
    };
    for (const ActionButton& button : menuButtons) {
        if (button.isForSandbox && !status.game->freedoms().shaping) continue;
        nextCell();
        if (actionButton(ui, button, size)) ImGui::CloseCurrentPopup();
    }
    // These two stand for the wheel, and leave the sheet open.
    constexpr double notches = 2;
    nextCell();
    if (largeButton(status.player().flying() ? "Faster" : "Nearer", size)) ui.pointerControls.wheel += notches;
    nextCell();
    if (largeButton(status.player().flying() ? "Slower" : "Farther", size)) ui.pointerControls.wheel -= notches;
    ImGui::EndPopup();
}

/// They act on the middle of the map, since the pointer is on the button.
void showMapButtons(UiState& ui, const Status& status) {
    const auto show = [&](const ActionButton& button) {
        const float width = std::max(textSize(button.name).x / ems(1) + 1, controlHeightEms);
        if (actionButton(ui, button, {width, controlHeightEms})) ui.map.pointed.reset();
        ImGui::SameLine();
    };
    if (ui.panelVisible()) {
        show({Action::panel, "Hide the panel"});
    } else {
        for (const ActionButton& button : mapButtons) {
            if (!button.isForSandbox || status.game->freedoms().shaping) show(button);
        }
        if (ui.features.on) show({Action::erase, "Delete"});
    }
    show(closeButton);
}

}  // namespace

void showOnScreenControls(UiState& ui, const Status& status) {
    const float margin = ems(controlMarginEms);
    const glm::vec2 corner = displaySize() - margin;
    const glm::vec2 closeSize{4.4f, controlHeightEms};
    if (ui.screen == Screen::map) {
        controlGroup("map buttons", corner, /*pivot=*/{1, 1}, [&] { showMapButtons(ui, status); });
    } else if (ui.screen != Screen::none) {
        controlGroup("close", corner, /*pivot=*/{1, 1}, [&] { actionButton(ui, closeButton, closeSize); });
    } else {
        const float bottom = displaySize().y - ems(hintRowEms);
        controlGroup("stick", {panelEdge(ui) + margin, bottom}, /*pivot=*/{0, 1}, [&] { showStick(ui); });
        controlGroup("moves", {corner.x, bottom}, /*pivot=*/{1, 1}, [&] { showMoveButtons(ui, status); });
        controlGroup("menu", {corner.x, ems(4.2f)}, /*pivot=*/{1, 0}, [&] {
            showMenu(ui, status);
            // Esc with nothing to close would end the game.
            const game::PlayerState& player = status.game->local();
            if (player.inPhotoMode() || player.sculptor.settings.brush) actionButton(ui, closeButton, closeSize);
            if (ui.panelVisible()) actionButton(ui, {Action::panel, "Hide"}, closeSize);
        });
    }
}

input::KeyLabels onScreenLabels() {
    input::KeyLabels labels;
    const auto add = [&](const ActionButton& button) {
        labels.at(static_cast<std::size_t>(button.action)) = button.name;
    };
    for (const ActionButton& button : menuButtons) add(button);
    for (const ActionButton& button : {jumpButton, useButton, talkButton, runButton, sprintButton, closeButton})
        add(button);
    add({Action::forward, "Stick"});
    add({Action::paint, "tap"});
    return labels;
}

}  // namespace ridgeline::ui
