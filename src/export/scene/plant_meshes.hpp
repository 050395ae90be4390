// A plant or a stone as a model for other programs.
#pragma once

#include <string>

#include "terrain/scatter/scatter.hpp"

namespace ridgeline::exporter {

/// A .glb with the nodes NAME_LOD0 to NAME_LOD2, at scale 1 and yaw 0, standing on the origin, in summer.
[[nodiscard]] std::string plantGlb(terrain::Species species, std::size_t variant, const std::string& name);

/// A picture of a model from the south, which stands in for it far away. Its bottom edge is on the ground.
struct Impostor {
    std::string png;
    float width;  ///< Metres, at scale 1.
    float height;
};

[[nodiscard]] Impostor plantImpostor(terrain::Species species, std::size_t variant);

}  // namespace ridgeline::exporter
