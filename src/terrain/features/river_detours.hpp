// Continues a river across a group of features, to water that lies no higher.
//
// A group is a set of hand-placed features that are near enough to affect each other (feature_layer.hpp). A Course is a
// river's points from upstream to downstream, and `level` is the height of the water at one. A Waterside is water that
// a river may meet, and it is `open` if it is a lake or the sea. A river lies `riverBankHeight` metres below the floor
// of its valley.
#pragma once

#include "terrain/drain/river_tracing.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

/// A coarse map of a group's ground and water.
struct GroupMap {
    struct Site {
        std::optional<Waterside> water;
        bool takesRivers = false;  ///< Its water flows away from the group, and not back toward it.
        bool passable = false;     ///< A river here would stay within the group's reach.
        bool keptDry = false;      ///< A flat or a village.
        bool raised = false;       ///< By a peak or a ridge.
    };

    explicit GroupMap(const Landforms& land);

    /// Marks a point of a river.
    void addWater(const CoursePoint& point, bool takesRivers);

    FlowGrid flow;  ///< Only its heights are filled.
    std::vector<Site> sites;

private:
    void sampleCells(const Landforms& land, const Points& points, std::span<const CellIndex> cells);
};

/// The cheapest course from `start` to water that is no higher, counting both length and depth of cutting. It is empty
/// if no such water is within reach.
[[nodiscard]] Course detourFrom(const GroupMap& map, const CoursePoint& start);

}  // namespace ridgeline::terrain
