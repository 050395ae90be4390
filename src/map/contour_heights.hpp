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

/// The map is cut into squares of this many pixels, and each gets at most one height label.
inline constexpr double pixelsBetweenHeights = 150;

/// Returns the labels of the squares whose middles lie in a box. `cell` is the metres in a pixel, and `interval` the
/// metres between contours. Bold lines are preferred, and no label is put where lines crowd. It samples the land, so
/// do not call it on the main thread.
[[nodiscard]] std::vector<ContourHeight> contourHeightsIn(const Terrain& terrain, const Box& box, double cell,
                                                          double interval);

}  // namespace ridgeline::map
