// How steep the ground is where it is in balance with its rivers.
//
// A channel's slope falls with the square root of the area that it drains: Flint, "Stream Gradient as a Function of
// Order, Magnitude, and Discharge" (1974). Above the channels, the strength of the rock limits it.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

/// Each node's slope over its steepness: 1 on a ridge, and toward 0 in a large river.
[[nodiscard]] inline Field channelFactors(const FlowTree& flow, const Sketch& sketch) {
    Field factors = flow.areas;
    update(factors, [head = sketch.channelHeadArea()](float area) { return std::sqrt(head / (head + area)); });
    return factors;
}

/// A factor on the slope, of about 0.7 to 1.4, that varies over a few cells.
[[nodiscard]] inline Field rockHardness(const LevelContext& context) {
    Field hardness = noiseOver(context.lattice, context.seed, "rock", 12 * context.lattice.cell, /*octaves=*/2);
    update(hardness, [](float noise) { return (1 + 0.2f * noise) * (1 + 0.2f * noise); });
    return hardness;
}

/// Flint's law, eased into `steepestSlope` as it nears it.
[[nodiscard]] inline float balancedSlope(float steepness, float channelFactor, float steepestSlope) {
    const float slope = steepness * channelFactor;
    const float squaredShare = (slope / steepestSlope) * (slope / steepestSlope);
    return slope / std::sqrt(std::sqrt(1 + squaredShare * squaredShare));
}

}  // namespace ridgeline::terrain::reshape
