#include "ui/widgets/theme.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "map/map_overlay.hpp"

namespace ridgeline::ui {
namespace {

void loadFont(float pixels) {
    ImGuiIO& io = ImGui::GetIO();

    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    if (embedded::fonts().empty()) {
        io.Fonts->AddFontDefault(&config);
        return;
    }
    // Latin, Greek, Cyrillic and punctuation, for seeds and for the letters on keys.
    // NOLINTNEXTLINE(*-avoid-c-arrays)
    static const ImWchar letters[] = {0x20, 0x1b0, 0x218, 0x21b, 0x370, 0x491, 0x1ea0, 0x1ef9, 0x2010, 0x2027, 0};
    const std::string_view file = embedded::fonts().front().second;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    // NOLINTNEXTLINE(*-const-cast): ImGui only reads it
    io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), config.SizePixels,
                                   &config, letters);
}

}  // namespace

void applyTheme(float density, float pixelsInUnit) {
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().FontGlobalScale = 1 / pixelsInUnit;
    constexpr float fontPixels = 15;
    loadFont(fontPixels * density);
    loadFont(fontPixels * density * largeFontEms);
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
    paint({0, 0, 0, 0}, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight, ImGuiCol_PlotHistogram});
    style.ScaleAllSizes(density / pixelsInUnit);
    ImGui::GetStyle() = style;
}

ImU32 faded(ImU32 colour, float opacity) {
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    parts.w *= std::clamp(opacity, 0.0f, 1.0f);
    return ImGui::ColorConvertFloat4ToU32(parts);
}

void beginWindow(const char* name, ImGuiWindowFlags flags) {
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNavInputs);
}

void beginBackdrop(const char* name, ImU32 colour, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(displaySize()));
    beginWindow(name, flags | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                          ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, im(displaySize()), colour);
}

void endBackdrop() {
    ImGui::GetWindowDrawList()->PopClipRect();
    ImGui::End();
}

}  // namespace ridgeline::ui
