#pragma once

#include "terrain/land.hpp"
#include "terrain/parameters.hpp"

namespace ridgeline::terrain {

/// Stacks the layers: regions, then the ground's shape and water, then cover, then arenas.
[[nodiscard]] std::shared_ptr<const Land> makeLand(const Settings& settings);

}  // namespace ridgeline::terrain
