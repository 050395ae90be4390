// Cuts the main valleys into a sketch, on the coarsest lattice.
//
// Rivers erode by the stream power law, which is stepped implicitly as in Braun and Willett, "A Very Efficient O(n),
// Implicit and Parallel Method to Solve the Stream Power Equation" (2013). After each step the land is lifted by what
// it has lost on average, so the valleys deepen and the ridges rise while the broad form stays that of the sketch.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// `heights` is the sketch on the context's lattice. `overflows` are the streams that must leave its lakes.
[[nodiscard]] Level cutMainValleys(const LevelContext& context, Field heights, std::span<const ChannelLink> overflows);

}  // namespace ridgeline::terrain::reshape
