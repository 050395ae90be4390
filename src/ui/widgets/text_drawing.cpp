#include "ui/widgets/text_drawing.hpp"

#include <algorithm>
#include <cmath>

namespace ridgeline::ui {
namespace {

ImFont* fontFor(bool large) { return ImGui::GetIO().Fonts->Fonts[large ? 1 : 0]; }

void wrappedTooltip(std::string_view words, float width) {
    ImGui::BeginTooltip();
    paragraph(words, width);
    ImGui::EndTooltip();
}

}  // namespace

void text(std::string_view words) { ImGui::TextUnformatted(words.data(), words.data() + words.size()); }

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive() || noteBeside(words)) return;
    ImGui::SetNextWindowPos({ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y + ems(0.4f)});
    wrappedTooltip(words, std::min(ems(20), displaySize().x - ImGui::GetWindowPos().x - ems(1)));
}

bool noteBeside(std::string_view words) {
    const float left = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() + ems(0.4f);
    if (displaySize().x - left < ems(12)) return false;
    ImGui::SetNextWindowPos({left, std::min(ImGui::GetItemRectMin().y - ems(0.6f), displaySize().y - ems(6))});
    wrappedTooltip(words, std::min(ems(20), displaySize().x - left - ems(1)));
    return true;
}

void paragraph(std::string_view words, float width) {
    std::string lines{words};
    std::size_t start = 0;
    std::size_t lastSpace = 0;
    for (std::size_t end = 0; end <= lines.size(); ++end) {
        if (end < lines.size() && lines[end] != ' ' && lines[end] != '\n') continue;
        if (lastSpace > start && textSize(std::string_view{lines}.substr(start, end - start)).x > width - ems(0.5f)) {
            lines[lastSpace] = '\n';
            start = lastSpace + 1;
        }
        lastSpace = end;
        if (end < lines.size() && lines[end] == '\n') start = end + 1;
    }
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(lines);
    ImGui::PopTextWrapPos();
}

void dimText(std::string_view words) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    paragraph(words, ImGui::GetContentRegionAvail().x);
    ImGui::PopStyleColor();
}

void caption(std::string_view words) {
    ImGui::Dummy({0, ems(0.3f)});
    ImGui::PushStyleColor(ImGuiCol_Text, accent);
    text(words);
    ImGui::PopStyleColor();
}

void title(std::string_view words) {
    drawText(layoutCursor(), words, {.large = true});
    ImGui::Dummy(im(textSize(words, /*large=*/true)));
}

glm::vec2 textSize(std::string_view words, bool large) {
    if (words.empty()) return {0, 0};
    return vec(fontFor(large)->CalcTextSizeA(ems(large ? largeFontEms : 1), FLT_MAX, /*wrap_width=*/0, words.data(),
                                             words.data() + words.size()));
}

void drawText(glm::vec2 place, std::string_view words, const TextStyle& style) {
    if (words.empty()) return;
    const glm::vec2 corner = place - textSize(words, style.large) * style.scale * style.pivot;
    const auto stamp = [&](glm::vec2 offset, ImU32 colour) {
        ImGui::GetWindowDrawList()->AddText(fontFor(style.large), ems(style.large ? largeFontEms : 1) * style.scale,
                                            {std::floor(corner.x) + offset.x, std::floor(corner.y) + offset.y}, colour,
                                            words.data(), words.data() + words.size());
    };
    if (style.halo != 0) {
        const float reach = std::max(1.0f, std::round(ems(0.07f)));
        for (const glm::vec2 side : {glm::vec2{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
            stamp(side * reach, style.halo);
    }
    stamp({0, 0}, style.colour);
}

}  // namespace ridgeline::ui
