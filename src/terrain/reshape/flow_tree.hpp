// Which way each node of a lattice drains, and how much land drains through it.
//
// A node drains down the steepest of its eight triangular facets, as in Tarboton, "A New Method for the Determination
// of Flow Directions and Upslope Areas in Grid Digital Elevation Models" (1997). It sends all its water to one corner
// of that facet, chosen by a hash, so that channels gather and yet no direction is favoured. Unlike
// drain/flow_grid.hpp, this does not lead water out of pits, and it is ten times as quick.
#pragma once

#include <array>
#include <span>

#include "terrain/reshape/fields.hpp"

namespace ridgeline::terrain::reshape {

struct FlowTree {
    /// The direction of a node that has no lower neighbour, or lies on the edge.
    static constexpr std::uint8_t nowhere = 8;

    std::vector<std::uint8_t> directions;   ///< For each node: 0 is east, and each next one is 45 degrees clockwise.
    std::array<std::ptrdiff_t, 9> offsets;  ///< From a node's index to its neighbour's, in each direction.
    Field areas;                            ///< The square metres that drain through each node, with its own cell.

    [[nodiscard]] bool drains(std::size_t node) const { return directions[node] != nowhere; }

    /// The node that `node` drains to, or itself.
    [[nodiscard]] std::size_t receiverOf(std::size_t node) const {
        return node + static_cast<std::size_t>(offsets[directions[node]]);
    }

    /// Makes `node` drain to its neighbour `next`.
    void redirect(std::size_t node, std::size_t next) {
        const auto offset = static_cast<std::ptrdiff_t>(next - node);
        directions[node] = static_cast<std::uint8_t>(std::ranges::find(offsets, offset) - offsets.begin());
    }

    /// Cells from a node to its receiver.
    [[nodiscard]] float stepLength(std::size_t node) const { return directions[node] % 2 == 0 ? 1.0f : 1.41421356f; }
};

/// Water that enters at a node from elsewhere, as the overflow of a lake does.
struct Inflow {
    std::size_t node;
    float area;  ///< Square metres.
};

/// A node of a stream's bed, and the neighbour that the stream goes on to.
struct ChannelStep {
    std::uint32_t node;
    std::uint32_t next;
    float bed;  ///< Metres.
};

/// Water follows `channels` wherever they lead downhill, even past a lower neighbour. A later step overrules an
/// earlier.
[[nodiscard]] FlowTree routeDownhill(const Field& heights, const NodeLattice& lattice, std::uint64_t seed,
                                     std::span<const Inflow> inflows, std::span<const ChannelStep> channels);

}  // namespace ridgeline::terrain::reshape
