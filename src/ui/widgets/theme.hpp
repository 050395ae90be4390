// The interface's font, colours and spacing.
#pragma once

#include <imgui.h>

#include <glm/glm.hpp>

#include "render/gl/ui_texture.hpp"

namespace ridgeline::ui {

inline const ImVec4 accent{0.96f, 0.72f, 0.38f, 1};
inline constexpr ImU32 amber = IM_COL32(245, 184, 97, 255);
inline constexpr ImU32 paper = IM_COL32(250, 247, 238, 255);
inline constexpr ImU32 slate = IM_COL32(15, 22, 27, 255);
inline constexpr ImU32 errorColour = IM_COL32(255, 176, 150, 255);

inline constexpr float largeFontEms = 2.1f;

/// The usual width of a form's column of names.
inline constexpr float nameColumnEms = 7.3f;

/// `density` is the display's scale; `pixelsInUnit` is the part of it that the window system already applies.
void applyTheme(float density, float pixelsInUnit);

/// Converts ems, multiples of the font's height, to screen units, so that a layout scales with the display.
inline float ems(float count) { return ImGui::GetFontSize() * count; }

inline ImVec2 im(glm::vec2 place) { return {place.x, place.y}; }
inline glm::vec2 vec(const ImVec2& place) { return {place.x, place.y}; }
inline glm::vec2 displaySize() { return vec(ImGui::GetIO().DisplaySize); }
inline glm::vec2 layoutCursor() { return vec(ImGui::GetCursorScreenPos()); }

// NOLINTNEXTLINE: ImTextureID is a pointer in some versions, and an integer in others
inline ImTextureID textureOf(const render::Image& image) { return ImTextureID(image.name()); }

inline ImU32 packed(glm::u8vec3 colour) { return IM_COL32(colour.r, colour.g, colour.b, 255); }

[[nodiscard]] ImU32 faded(ImU32 colour, float opacity);

/// Starts a window that has no title and that ImGui's keys leave alone. End it with ImGui::End.
void beginWindow(const char* name, ImGuiWindowFlags flags = 0);

/// The same, over the whole display and behind all others.
void beginBackdrop(const char* name, ImU32 colour, ImGuiWindowFlags flags = 0);
void endBackdrop();

}  // namespace ridgeline::ui
