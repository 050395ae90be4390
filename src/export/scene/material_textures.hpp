// A small picture of each ground material that repeats without a seam.
#pragma once

#include <string>

#include "ridgeline/surface.hpp"

namespace ridgeline::exporter {

inline constexpr float materialMetres = 4;  ///< Along a side of one.

struct MaterialTextures {
    std::string colourPng;
    std::string normalPng;
};

[[nodiscard]] MaterialTextures materialTextures(GroundMaterial material);

}  // namespace ridgeline::exporter
