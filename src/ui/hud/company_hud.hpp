// Other players over the land and on the maps: their names, their markers, and the rope that one holds.
#pragma once

#include <functional>

#include "ui/ui_state.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

[[nodiscard]] ImU32 markColourOf(game::PlayerNumber player);

/// A player, or their marker, as a compass or a map shows it.
struct CompanyMark {
    glm::dvec3 point;
    ImU32 colour;
    std::string label;
    bool isMarker;
    double sinceChirp = 1e9;  ///< Seconds.
};

[[nodiscard]] std::vector<CompanyMark> companyMarks(const Status& status);

/// A disc with the player's initial, or a pin for a marker.
void drawCompanyMark(glm::vec2 point, const CompanyMark& mark);

void drawCompanyOnMap(const Status& status, const std::function<glm::vec2(glm::dvec2)>& toScreen);
void showCompanyOverLand(const Status& status);

}  // namespace ridgeline::ui
