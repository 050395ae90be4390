// The small lakes in which streams end when they can reach no other water.
#pragma once

#include "terrain/features/group_map.hpp"

namespace ridgeline::terrain {

struct Pond {
    Vector middle;
    float level;   ///< Metres: its surface.
    float radius;  ///< Metres.
};

/// Leads `stream` on downhill to the most level ground nearby, and returns the pond that it ends in there.
[[nodiscard]] Pond endInPond(GroupMap& map, Course& stream);

/// Digs the ponds' basins in `out`, and fills them. The banks of other water are spared.
void fillPonds(std::span<const Pond> ponds, float seaLevel, const Points& points, Samples& out);

}  // namespace ridgeline::terrain
