// Small pictures that repeat without a seam: of each ground material, of ripples, and of buildings' walls and roofs.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "models/structures/part.hpp"
#include "ridgeline/surface.hpp"

namespace ridgeline::exporter {

inline constexpr float materialMetres = 4;  ///< Along a side of one.

struct MaterialTextures {
    std::string colourPng;
    std::string normalPng;
};

[[nodiscard]] MaterialTextures materialTextures(GroundMaterial material);

/// The mean linear brightness of the grey pictures below. A colour is multiplied by a texel over this.
inline constexpr float patternGrey = 0.5f;

[[nodiscard]] MaterialTextures rippleTextures();

inline constexpr std::array<std::string_view, 7> wallPatternNames{"plaster", "planks", "logs", "masonry",
                                                                  "tiles",   "thatch", "stone"};

/// An index into wallPatternNames, or nothing for a material that is plain.
[[nodiscard]] std::optional<std::size_t> wallPatternOf(models::PartMaterial material);
[[nodiscard]] std::string wallPatternPng(std::size_t pattern);

}  // namespace ridgeline::exporter
