// What stands on a journey's mountain: a spire that shows from afar, and beside it the hearth that holds the fire.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

struct ShrineView {
    glm::dvec3 foot{0};
    int beacons = 0;  ///< How many the journey has. One lamp circles the hearth for each.
    int lit = 0;
    std::optional<double> burning;  ///< Seconds since its fire was lit.
};

/// Where the fire burns, in metres from the shrine's foot.
inline constexpr glm::vec3 shrineHearth{4, 0.4f, -5};

[[nodiscard]] Piece shrinePiece(const glm::dvec3& foot);

void drawShrine(SceneryFrame& frame, const ShrineView& shrine);

}  // namespace ridgeline::models
