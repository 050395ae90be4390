#pragma once

#include <imgui.h>

#include <string_view>

namespace ridgeline::ui {

inline const ImVec4 accent{0.96f, 0.72f, 0.38f, 1};

/// `density` is the display's scale; `pixelsInUnit` is the part of it that the window system already applies.
void applyTheme(float density, float pixelsInUnit);

/// In the type's own height, so that a layout scales with the display.
inline float ems(float count) { return ImGui::GetFontSize() * count; }

/// As typed: never read as a format or a label.
void text(std::string_view words);

/// For the item just made.
void tooltip(std::string_view words);

}  // namespace ridgeline::ui
