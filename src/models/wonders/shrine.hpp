// What stands on a journey's mountain: a spire to climb, and over it a floating stone that holds the fire.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

struct ShrineView {
    glm::dvec3 foot{0};
    int beacons = 0;  ///< How many the journey has. One lamp circles the hearth for each.
    int lit = 0;
    std::optional<double> burning;  ///< Seconds since its fire was lit.
};

inline constexpr float spireHeight = 15;  ///< Metres.

/// Where the fire burns, in metres from the shrine's foot. Reaching it from the spire takes two flaps.
inline constexpr glm::vec3 shrineHearth{7, spireHeight + 6.6f, 0};

[[nodiscard]] Piece shrinePiece(const glm::dvec3& foot);

void drawShrine(SceneryFrame& frame, const ShrineView& shrine);

}  // namespace ridgeline::models
