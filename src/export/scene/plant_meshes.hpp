// A plant or a stone as a model for other programs.
#pragma once

#include <string>

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::exporter {

/// A .glb with the nodes NAME_LOD0 to NAME_LOD2, at scale 1 and yaw 0, standing on the origin, in summer.
[[nodiscard]] std::string plantGlb(terrain::Species species, std::size_t variant, const std::string& name);

}  // namespace ridgeline::exporter
