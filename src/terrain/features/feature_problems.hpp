// Says why a feature can do nothing, because the sea or another feature hides it.
#pragma once

#include <string>

#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

/// The cause, with its place, or nothing if the feature shows. `feature` is an index among the land's footprints.
[[nodiscard]] std::string whyHidden(const Landforms& land, std::size_t feature);

/// The same for a forest or a clearing, which does nothing if all of it is under the water of `ground`.
[[nodiscard]] std::string whyNoTrees(const HeightSource& ground, const Feature& feature);

}  // namespace ridgeline::terrain
