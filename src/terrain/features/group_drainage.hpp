// Routes all the running water across a group of features.
#pragma once

#include <string>

#include "terrain/drain/carved_rivers.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

struct GroupDrainage {
    CarvedRivers rivers;
    std::vector<std::pair<std::size_t, std::string>> problems;  ///< By their places among the group's footprints.
};

/// In this order: the rivers that were placed; the land's own, which are led round whatever now stands in their way;
/// and the streams that peaks and ridges shed.
[[nodiscard]] GroupDrainage drainGroup(const Landforms& land);

}  // namespace ridgeline::terrain
