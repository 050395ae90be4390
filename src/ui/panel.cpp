#include "ui/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "files/world_file.hpp"
#include "terrain/parameters.hpp"
#include "terrain/text.hpp"
#include "ui/counters.hpp"
#include "ui/theme.hpp"

namespace ridgeline::ui {
namespace {

/// Starts a row with its name. The widget that follows fills it, but for `spare` ems.
void beginRow(std::string_view name, std::string_view help, float spare = 0) {
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::AlignTextToFramePadding();
    text(name);
    tooltip(help);
    ImGui::SameLine(ems(7.3f));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ems(spare));
}

void endRow(std::string_view help) {
    tooltip(help);
    ImGui::PopID();
}

/// Returns whether it changed `value`, which it keeps within its range even when one is typed.
bool slider(double& value, double low, double high, const std::string& format, bool logarithmic = false) {
    double moved = value;
    const ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    if (!ImGui::SliderScalar("##", ImGuiDataType_Double, &moved, &low, &high, format.c_str(), flags) ||
        !std::isfinite(moved))
        return false;
    value = std::clamp(moved, low, high);
    return true;
}

bool sliderRow(std::string_view name, std::string_view help, double& value, double low, double high,
               const std::string& format, bool logarithmic = false) {
    beginRow(name, help);
    const bool changed = slider(value, low, high, format, logarithmic);
    endRow(help);
    return changed;
}

template <class Names>
bool combo(std::size_t& chosen, const Names& names) {
    if (!ImGui::BeginCombo("##", std::string{names[chosen]}.c_str())) return false;
    bool picked = false;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!ImGui::Selectable(std::string{names[i]}.c_str(), i == chosen)) continue;
        chosen = i;
        picked = true;
    }
    ImGui::EndCombo();
    return picked;
}

template <class Names>
bool comboRow(std::string_view name, std::string_view help, std::size_t& chosen, const Names& names) {
    beginRow(name, help);
    const bool picked = combo(chosen, names);
    endRow(help);
    return picked;
}

void checkbox(std::string_view name, std::string_view help, bool& value) {
    ImGui::Checkbox(std::string{name}.c_str(), &value);
    if (!help.empty()) tooltip(help);
}

std::string formatFor(const terrain::Parameter& parameter) {
    if (parameter.unit == "m") return "%.0f m";
    if (parameter.isWhole()) return "%.0f";
    return parameter.high < 0.1 ? "%.5f" : "%.2f";
}

void showParameter(const terrain::Parameter& parameter, Recipe& recipe, const Recipe& preset) {
    const std::string help = fmt::format("{}.\n{}", parameter.meaning, terrain::acceptedValues(parameter));
    double value = recipe.get(parameter.key);
    beginRow(parameter.key, help, 3.6f);
    if (parameter.choices.empty()) {
        const bool wide = parameter.low > 0 && parameter.high / parameter.low > 50;
        slider(value, parameter.low, parameter.high, formatFor(parameter), wide);
    } else if (auto chosen = static_cast<std::size_t>(value); combo(chosen, parameter.choices)) {
        value = static_cast<double>(chosen);
    }
    tooltip(help);
    ImGui::SameLine();
    ImGui::BeginDisabled(value == preset.get(parameter.key));
    if (ImGui::Button("Reset")) value = preset.get(parameter.key);
    ImGui::EndDisabled();
    endRow("Back to " + preset.getText(parameter.key));
    recipe.set(parameter.key, parameter.isWhole() ? std::round(value) : value);
}

void showRecipe(Choices& choices) {
    const std::vector<std::string> presets = Recipe::presets();
    std::size_t chosen = terrain::indexAmong(choices.preset, presets, "preset");
    if (comboRow("Preset", "Sets every slider, and goes to the new land's start", chosen, presets)) {
        choices.preset = presets[chosen];
        choices.recipe = Recipe::fromSeed(choices.recipe.seed(), choices.preset);
        choices.goToStart = true;
    }
    const Recipe preset = Recipe::fromSeed(0, choices.preset);
    std::string_view group;
    bool open = false;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        if (parameter.group != group) {
            open = ImGui::CollapsingHeader(std::string{parameter.group}.c_str(),
                                           group.empty() ? ImGuiTreeNodeFlags_DefaultOpen : 0);
            group = parameter.group;
        }
        if (open) showParameter(parameter, choices.recipe, preset);
    }
}

void showView(Choices& choices) {
    const int minutes = static_cast<int>(choices.hours * 60);
    beginRow("Time", "The time of day");
    constexpr double midnight = 0;
    constexpr double lastMinute = 23.99;
    ImGui::SliderScalar("##", ImGuiDataType_Double, &choices.hours, &midnight, &lastMinute,
                        fmt::format("{:02}:{:02}", minutes / 60, minutes % 60).c_str(),
                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    endRow("The time of day");
    checkbox("The sun moves", "A day takes 30 minutes", choices.clockRuns);

    const std::string automatic =
        fmt::format("auto ({}, {:.0f}%)", nameOf(choices.style.quality), choices.style.scale * 100);
    const std::array<std::string_view, 4> names{render::qualityNames[0], render::qualityNames[1],
                                                render::qualityNames[2],
                                                choices.automaticQuality ? std::string_view{automatic} : "auto"};
    std::size_t quality = choices.automaticQuality ? 3 : static_cast<std::size_t>(choices.style.quality);
    if (comboRow("Quality", "Auto aims at 60 frames a second", quality, names)) {
        choices.automaticQuality = quality == 3;
        choices.style.scale = 1;
        if (!choices.automaticQuality) choices.useQuality(static_cast<render::Quality>(quality));
    }
    sliderRow("View distance", "How far the land is drawn", choices.layout.viewDistance, stream::shortestView,
              stream::longestView, "%.0f m", true);
    for (std::size_t i = 0; i < render::effectNames.size(); ++i) {
        bool shown = !choices.style.switchedOff[i];
        if (i % 2 == 1) ImGui::SameLine(ems(10.5f));
        checkbox(render::effectNames[i].shown, "", shown);
        choices.style.switchedOff[i] = !shown;
    }
}

void showStreaming(Choices& choices) {
    stream::Layout& layout = choices.layout;
    sliderRow("Load radius", "Chunks are built within this many chunks, on every level", layout.loadRadius,
              stream::smallestRadius, stream::largestRadius, "%.2f");
    const double nearestUnload = layout.loadRadius + stream::leastSlack;
    layout.unloadRadius = std::max(layout.unloadRadius, nearestUnload);
    sliderRow("Unload radius", "Chunks beyond this many chunks are dropped", layout.unloadRadius, nearestUnload,
              stream::largestRadius + 2, "%.2f");
    auto cells = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(layout.cells / 16)));
    comboRow("Cells a chunk", "Along a chunk's side. It changes no height", cells, std::array{"16", "32", "64", "128"});
    layout.cells = 16 << cells;

    double megabytes = static_cast<double>(choices.budget.uploadBytes) / 1e6;
    if (sliderRow("Build budget", "The most that is uploaded in one frame", megabytes, 0.25, 32, "%.2f MB", true)) {
        choices.budget.uploadBytes = static_cast<std::size_t>(megabytes * 1e6);
    }
    auto spare = static_cast<double>(choices.budget.poolSize);
    sliderRow("Pool size", "Spare buffers kept for chunks to come; the rest are freed", spare, 0, 1000, "%.0f");
    choices.budget.poolSize = static_cast<std::size_t>(spare);

    checkbox("Tint chunks", "A chessboard, on every level", choices.style.tintChunks);
    ImGui::SameLine(ems(10.5f));
    checkbox("Colour by level", "Each level of detail has its own colour", choices.style.tintLevels);
    checkbox("Wireframe", "The land's triangles", choices.style.wireframe);
    ImGui::SameLine(ems(10.5f));
    checkbox("Freeze culling", "Keeps what is drawn now, so that you can turn and see what is not",
             choices.frozenCulling);
}

}  // namespace

void Panel::showSeed(Choices& choices) {
    if (shownSeed_ != choices.recipe.seed()) {
        typedSeed_ = {};
        std::ranges::copy(files::seedText(choices.recipe.seed()), typedSeed_.begin());
    }
    const auto choose = [&](std::uint64_t seed) {
        choices.goToStart = choices.goToStart || seed != choices.recipe.seed();
        choices.recipe.setSeed(seed);
    };
    shownSeed_ = choices.recipe.seed();
    constexpr std::string_view help = "A number or any word; Enter goes there";
    beginRow("Seed", help, 6.2f);
    ImGui::InputText("##", typedSeed_.data(), typedSeed_.size(), ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        const std::string_view typed = terrain::trimmed(typedSeed_.data());
        if (typed.empty()) {
            shownSeed_.reset();
        } else if (files::asksForRandomSeed(typed)) {
            choose(files::randomSeed());
        } else {
            choose(Recipe::seedFromText(typed));
            shownSeed_ = choices.recipe.seed();  // A word stays as it was typed.
        }
    }
    tooltip(help);
    ImGui::SameLine();
    if (ImGui::Button("Roll")) choose(files::randomSeed());
    tooltip("A new world");
    ImGui::SameLine();
    if (ImGui::Button("Copy")) ImGui::SetClipboardText(typedSeed_.data());
    endRow("Puts the seed on the clipboard");
}

void Panel::show(Choices& choices, const Status& status) {
    const float margin = ems(0.7f);
    ImGui::SetNextWindowPos({margin, margin});
    ImGui::SetNextWindowSizeConstraints({ems(22), 0},
                                        {ems(22), std::max(ems(4), ImGui::GetIO().DisplaySize.y - 2 * margin)});
    ImGui::Begin("Panel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNavInputs);
    ImGui::TextColored(accent, "RIDGELINE");
    ImGui::SameLine(ems(7.3f));
    const std::string rate =
        status.frameSeconds ? fmt::format("{:.0f} frames a second  ·  ", 1 / *status.frameSeconds) : "";
    ImGui::TextDisabled("%sTab hides", rate.c_str());
    showSeed(choices);
    showRecipe(choices);
    if (ImGui::CollapsingHeader("View")) showView(choices);
    if (ImGui::CollapsingHeader("Streaming")) showStreaming(choices);
    if (ImGui::CollapsingHeader("Counters", ImGuiTreeNodeFlags_DefaultOpen)) showCounters(status);
    ImGui::End();
}

}  // namespace ridgeline::ui
