// Streams that one lattice hands to another, so that a finer solution keeps the valleys of a coarser one.
#pragma once

#include "terrain/reshape/flow_tree.hpp"

namespace ridgeline::terrain::reshape {

/// A place on the sketch, from 0 at its west or north edge to 1 at the opposite one.
struct UnitPlace {
    float across = 0;
    float down = 0;
};

[[nodiscard]] UnitPlace placeOf(std::size_t node, const NodeLattice& lattice);
[[nodiscard]] std::size_t nodeNearest(UnitPlace place, const NodeLattice& lattice);

/// A height that is lower by a few of a float's smallest steps.
[[nodiscard]] inline float justBelow(float height) { return height - (std::abs(height) * 3e-7f + 1e-6f); }

/// A straight piece of a stream's bed, which falls from its start to its end.
struct ChannelLink {
    UnitPlace from;
    UnitPlace to;
    float fromHeight = 0;
    float toHeight = 0;
};

/// The nodes that at least `leastArea` square metres drain through, each listed before those downstream of it.
[[nodiscard]] std::vector<std::uint32_t> channelNodes(const FlowTree& flow, const Field& heights, float leastArea);

/// Draws links on a lattice, as lines of neighbouring nodes. Both are in order from upstream to downstream.
[[nodiscard]] std::vector<ChannelStep> channelSteps(std::span<const ChannelLink> links, const NodeLattice& lattice);

/// Lowers the ground to the channels' beds, and further wherever they would still climb. This is called stream burning.
void burnChannels(std::span<const ChannelStep> steps, Field& heights);

}  // namespace ridgeline::terrain::reshape
