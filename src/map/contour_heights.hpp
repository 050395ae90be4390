// Where the heights of contour lines are written.
#pragma once

#include <vector>

#include "core/bearing.hpp"
#include "core/box.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::map {

struct ContourHeight {
    glm::dvec2 place;  ///< On the line.
    std::string words;
};

/// Pixels along the side of the squares that each hold at most one.
inline constexpr double pixelsBetweenHeights = 150;

/// For the squares whose middles lie in a box. `cell` is the metres in a pixel. Bold lines are preferred, and none is
/// chosen where lines crowd. It samples the land, and is not for the main thread.
[[nodiscard]] std::vector<ContourHeight> contourHeightsIn(const Terrain& terrain, const Box& box, double cell,
                                                          double interval);

}  // namespace ridgeline::map
