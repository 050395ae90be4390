// Routes all the running water across a group of features.
//
// A feature is something placed by hand, such as a peak or a lake. A group is a set of them that are near enough to
// affect each other (feature_layer.hpp), and Landforms is the ground as they reshape it. A Course is a river's points
// from upstream to downstream, and a point's `level` is the height of its water.
#pragma once

#include <string>

#include "terrain/drain/carved_rivers.hpp"
#include "terrain/features/ponds.hpp"

namespace ridgeline::terrain {

struct GroupDrainage {
    CarvedRivers rivers;
    std::vector<Pond> ponds;
    /// Why rivers were left out, by their index among the group's footprints.
    std::vector<std::pair<std::size_t, std::string>> problems;
    /// A point half-way along each river that was placed, by the same index.
    std::vector<std::pair<std::size_t, Vector>> midpoints;
};

/// Routes first the rivers that were placed, then the land's own rivers around whatever now blocks them, and then the
/// streams of mountains and valleys. Last it mends any that cross, or end on dry ground.
[[nodiscard]] GroupDrainage drainGroup(const Landforms& land);

}  // namespace ridgeline::terrain
