// Routes all the running water across a group of features.
//
// A feature is something placed by hand, such as a peak or a lake. A group is a set of them that are near enough to
// affect each other (feature_layer.hpp), and Landforms is the ground as they reshape it. A Course is a river's points
// from upstream to downstream, and a point's `level` is the height of its water.
#pragma once

#include <string>

#include "terrain/drain/carved_rivers.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

struct GroupDrainage {
    CarvedRivers rivers;
    std::vector<std::pair<std::size_t, std::string>>
        problems;  ///< Why rivers were left out, by their index among the group's footprints.
};

/// Routes first the rivers that were placed, then the land's own rivers around whatever now blocks them, and last the
/// streams that run off peaks and ridges.
[[nodiscard]] GroupDrainage drainGroup(const Landforms& land);

}  // namespace ridgeline::terrain
