// Routes all the running water across a group of features.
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
