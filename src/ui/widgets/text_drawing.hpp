// Words on the screen.
#pragma once

#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

/// Shows text verbatim. It is never parsed as a format string or an ImGui label.
void text(std::string_view words);

/// Shows help while the mouse is on the item just made: beside the window, or else below the item.
void tooltip(std::string_view words);

/// Shows help beside the window, whether or not the mouse is on the item. Returns false if there is no room.
bool noteBeside(std::string_view words);

inline constexpr float paragraphEms = 23;  ///< The width of the text on a card or a menu.

/// Shows text wrapped at its spaces. ImGui's own wrapping would also break a number or a file's name at its dot.
void paragraph(std::string_view words, float width);

void dimText(std::string_view words);

/// Shows a small heading, in the accent colour.
void caption(std::string_view words);

/// Shows a heading in the large font.
void title(std::string_view words);

struct TextStyle {
    ImU32 colour = paper;
    /// The point of the text that goes at the place: 0,0 is its top left and 1,1 its bottom right.
    glm::vec2 pivot{0};
    ImU32 halo = 0;  ///< The colour of an outline that keeps it legible, or 0 for none.
    bool large = false;
    float scale = 1;  ///< Below 1, for what must fit a small window.
};

/// Draws into the present window, at a place on the screen.
void drawText(glm::vec2 place, std::string_view words, const TextStyle& style);

[[nodiscard]] glm::vec2 textSize(std::string_view words, bool large = false);

}  // namespace ridgeline::ui
