// Where the land's own rivers meet a group of features.
//
// A group is a set of hand-placed features that are near enough to affect each other (feature_layer.hpp). The land's
// own rivers, which it has without them, are removed within `fadeWidth` of their footprints (footprint.hpp), and must
// be led round instead. A Reach is a short piece of such a river.
#pragma once

#include "terrain/drain/river_tracing.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

/// Every point lies just outside the zone in which those rivers are removed.
struct RiverCrossings {
    std::vector<CoursePoint> entering;  ///< The widest first.
    std::vector<CoursePoint> leaving;
    std::vector<CoursePoint> outside;  ///< Points along the rivers that pass near enough for a stream to join.
    std::vector<Course> passing;       ///< Every piece of those rivers that is left within the group's reach.
};

[[nodiscard]] RiverCrossings findCrossings(const Landforms& land);

}  // namespace ridgeline::terrain
