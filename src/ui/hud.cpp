#include "ui/hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/theme.hpp"

namespace ridgeline::ui {
namespace {

using game::Key;

const std::string& label(const Status& status, Key key) { return status.keyLabels.at(static_cast<std::size_t>(key)); }

std::string moveKeys(const Status& status) {
    return fmt::format("{} {} {} {}", label(status, Key::w), label(status, Key::a), label(status, Key::s),
                       label(status, Key::d));
}

/// A box that takes no input, centred across the space beside the panel. `down` runs from 0 at the top to 1.
template <class Contents>
void overlay(const char* name, const Choices& choices, float down, const Contents& contents) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float left = choices.showPanel ? ems(23) : 0;
    if (display.x - left < ems(10)) return;
    ImGui::SetNextWindowPos({(left + display.x) / 2, ems(1) + (display.y - ems(2)) * down}, ImGuiCond_Always,
                            {0.5f, down});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(display.x - left - ems(2));
    contents();
    ImGui::PopTextWrapPos();
    ImGui::End();
}

void listKeys(const Status& status) {
    const std::array<std::pair<std::string, std::string_view>, 12> rows{{
        {moveKeys(status), "Move"},
        {"Shift", "Sprint, or fly five times as fast"},
        {"Space", "Jump"},
        {"Drag", "Turn the camera"},
        {"Wheel", "Zoom, or set the speed of flight"},
        {label(status, Key::f), "Fly freely; again to drop from there"},
        {label(status, Key::g), "Tint alternate chunks"},
        {"Tab", "Show or hide the panel"},
        {"Ctrl+click", "Type a slider's value"},
        {"F1", "Show or hide this list"},
        {"F11", "Fill the screen"},
        {"Esc", "Close this list, or exit"},
    }};
    for (const auto& [keys, action] : rows) {
        ImGui::TextColored(accent, "%s", keys.c_str());
        ImGui::SameLine(ems(7));
        text(action);
    }
}

}  // namespace

void showHud(const Choices& choices, const Status& status) {
    constexpr double hintSeconds = 14;
    if (choices.showHelp) overlay("keys", choices, 0.5f, [&] { listKeys(status); });
    if (!status.notice.empty()) overlay("notice", choices, 0, [&] { text(status.notice); });
    if (status.player->flying()) {
        overlay("flight", choices, 1, [&] {
            text(fmt::format("Flying at {:.0f} m/s  ·  wheel for speed  ·  {} to drop", status.player->flightSpeed(),
                             label(status, Key::f)));
        });
    } else if (status.secondsPlayed < hintSeconds) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, static_cast<float>(std::min(1.0, hintSeconds - status.secondsPlayed)));
        overlay("hint", choices, 1, [&] {
            text(fmt::format("{} move  ·  Space jump  ·  drag to look  ·  {} fly  ·  F1 all keys", moveKeys(status),
                             label(status, Key::f)));
        });
        ImGui::PopStyleVar();
    }
}

}  // namespace ridgeline::ui
