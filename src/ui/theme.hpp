#pragma once

#include <imgui.h>

#include <glm/glm.hpp>
#include <string>
#include <string_view>

#include "render/image.hpp"

namespace ridgeline::ui {

inline const ImVec4 accent{0.96f, 0.72f, 0.38f, 1};
inline constexpr ImU32 amber = IM_COL32(245, 184, 97, 255);
inline constexpr ImU32 paper = IM_COL32(250, 247, 238, 255);
inline constexpr ImU32 slate = IM_COL32(15, 22, 27, 255);

/// `density` is the display's scale; `pixelsInUnit` is the part of it that the window system already applies.
void applyTheme(float density, float pixelsInUnit);

/// In the type's own height, so that a layout scales with the display.
inline float ems(float count) { return ImGui::GetFontSize() * count; }

/// As typed: never read as a format or a label.
void text(std::string_view words);

/// For the item just made.
void tooltip(std::string_view words);

/// The same, but beside the window, for an item that the keyboard is on.
void noteBeside(std::string_view words);

/// Broken into lines at its spaces. ImGui would also break a number or a file's name at its point.
void paragraph(std::string_view words, float width);

void dimText(std::string_view words);

/// Heads a few rows.
void caption(std::string_view words);

/// In the large type.
void title(std::string_view words);

inline ImVec2 im(glm::vec2 place) { return {place.x, place.y}; }
inline glm::vec2 vec(const ImVec2& place) { return {place.x, place.y}; }
inline glm::vec2 displaySize() { return vec(ImGui::GetIO().DisplaySize); }
inline glm::vec2 cursorPlace() { return vec(ImGui::GetCursorScreenPos()); }

// NOLINTNEXTLINE: ImTextureID is a pointer in some versions, and an integer in others
inline ImTextureID textureOf(const render::Image& image) { return ImTextureID(image.name()); }

inline ImU32 packed(glm::u8vec3 colour) { return IM_COL32(colour.r, colour.g, colour.b, 255); }

[[nodiscard]] ImU32 faded(ImU32 colour, float opacity);

struct Pen {
    ImU32 colour = paper;
    glm::vec2 pivot{
        0};          ///< The point of the text that goes at the place: 0,0 is its top left and 1,1 its bottom right.
    ImU32 halo = 0;  ///< Lets it be read over anything.
    bool large = false;
};

/// Draws into the present window, at a place on the screen.
void write(glm::vec2 place, std::string_view words, const Pen& pen);

[[nodiscard]] glm::vec2 sizeOf(std::string_view words, bool large = false);

/// Starts a window that has no title and that ImGui's keys leave alone. End it with ImGui::End.
void beginWindow(const char* name, ImGuiWindowFlags flags = 0);

/// The same, over the whole display and behind all others.
void beginBackdrop(const char* name, ImU32 colour, ImGuiWindowFlags flags = 0);
void endBackdrop();

}  // namespace ridgeline::ui
