#include "ui/theme.hpp"

#include <cmath>
#include <initializer_list>

#include "terrain/embedded.hpp"

namespace ridgeline::ui {
namespace {

void loadType(float density, float pixelsInUnit) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / pixelsInUnit;
    ImFontConfig config;
    config.SizePixels = std::round(15 * density);
    if (embedded::fonts().empty()) {
        io.Fonts->AddFontDefault(&config);
        return;
    }
    // Latin, Greek, Cyrillic and punctuation, for seeds and for the letters on keys.
    static const ImWchar letters[] = {0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2027, 0};  // NOLINT(*-avoid-c-arrays)
    const std::string_view file = embedded::fonts().front().second;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    // NOLINTNEXTLINE(*-const-cast): ImGui only reads it
    io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), config.SizePixels,
                                   &config, letters);
}

}  // namespace

void applyTheme(float density, float pixelsInUnit) {
    loadType(density, pixelsInUnit);
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowRounding = 10;
    style.PopupRounding = style.FrameRounding = style.GrabRounding = 5;
    style.WindowBorderSize = style.PopupBorderSize = 0;
    style.WindowPadding = {12, 12};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {6, 5};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 7;
    const auto paint = [&](const ImVec4& colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = colour;
    };
    paint({0.93f, 0.92f, 0.88f, 1}, {ImGuiCol_Text});
    paint({0.62f, 0.66f, 0.68f, 1}, {ImGuiCol_TextDisabled});
    paint({0.06f, 0.085f, 0.105f, 0.9f}, {ImGuiCol_WindowBg});
    paint({0.15f, 0.19f, 0.22f, 1}, {ImGuiCol_PopupBg});
    paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg});
    paint({1, 1, 1, 0.07f}, {ImGuiCol_FrameBg, ImGuiCol_TableHeaderBg});
    paint({1, 1, 1, 0.11f}, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
    paint({1, 1, 1, 0.18f}, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                             ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint({accent.x, accent.y, accent.z, 0.45f},
          {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint({accent.x, accent.y, accent.z, 0.42f}, {ImGuiCol_SliderGrab});
    paint({accent.x, accent.y, accent.z, 0.6f}, {ImGuiCol_SliderGrabActive});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight, ImGuiCol_PlotHistogram});
    style.ScaleAllSizes(density / pixelsInUnit);
    ImGui::GetStyle() = style;
}

void text(std::string_view words) { ImGui::TextUnformatted(words.data(), words.data() + words.size()); }

void tooltip(std::string_view words) {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ems(20));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

}  // namespace ridgeline::ui
