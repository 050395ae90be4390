// Words on the screen.
#pragma once

#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

/// As typed: never read as a format or a label.
void text(std::string_view words);

/// For the item just made: beside the window, or else below the item.
void tooltip(std::string_view words);

/// Whether or not the mouse is on the item. Returns false if there is no room.
bool noteBeside(std::string_view words);

/// Broken into lines at its spaces. ImGui would also break a number or a file's name at its point.
void paragraph(std::string_view words, float width);

void dimText(std::string_view words);

/// Heads a few rows.
void caption(std::string_view words);

/// In the large type.
void title(std::string_view words);

struct Pen {
    ImU32 colour = paper;
    /// The point of the text that goes at the place: 0,0 is its top left and 1,1 its bottom right.
    glm::vec2 pivot{0};
    ImU32 halo = 0;  ///< Lets it be read over anything.
    bool large = false;
    float scale = 1;  ///< Below 1, for what must fit a small window.
};

/// Draws into the present window, at a place on the screen.
void write(glm::vec2 place, std::string_view words, const Pen& pen);

[[nodiscard]] glm::vec2 sizeOf(std::string_view words, bool large = false);

}  // namespace ridgeline::ui
