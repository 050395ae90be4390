// Continues a river across a group of features, to water that lies no higher.
//
// A group is a set of hand-placed features that are near enough to affect each other (feature_layer.hpp). A Course is a
// river's points from upstream to downstream, and `level` is the height of the water at one. A river lies
// `riverBankHeight` metres below the floor of its valley.
#pragma once

#include "terrain/features/group_map.hpp"

namespace ridgeline::terrain {

enum class Detour : std::uint8_t {
    /// It cuts as deep as it must, and keeps well within the group's reach.
    roundFeature,
    /// For a stream that would otherwise end on dry ground. It may go nearly to the edge of the reach, but makes no
    /// deep cut, and keeps away from all higher water.
    lastResort,
};

/// Metres beyond a footprint that a last resort may go.
inline constexpr float farthestLastResort = detourWidth - 65;

/// The cheapest course from `start` to water that is no higher, counting both length and depth of cutting. It is empty
/// if no such water is within reach.
[[nodiscard]] Course detourFrom(GroupMap& map, const CoursePoint& start, Detour detour);

}  // namespace ridgeline::terrain
