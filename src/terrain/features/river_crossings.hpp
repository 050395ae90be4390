// Where the land's own rivers meet a group of features.
#pragma once

#include "terrain/drain/river_tracing.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

/// Every point lies just outside the zone in which those rivers are removed.
struct RiverCrossings {
    std::vector<CoursePoint> entering;  ///< The widest first.
    std::vector<CoursePoint> leaving;
    std::vector<CoursePoint> outside;  ///< Points along the rivers that pass near enough for a stream to join.
};

[[nodiscard]] RiverCrossings findCrossings(const Landforms& land);

}  // namespace ridgeline::terrain
