// The places that erosion works down to, and may not change: the sea, the sketch's lakes, and ground outside the mask.
//
// Geologists call the height of such a place a base level.
#pragma once

#include "terrain/drain/flow_grid.hpp"
#include "terrain/reshape/channels.hpp"
#include "terrain/reshape/sketch.hpp"

namespace ridgeline::terrain::reshape {

/// The base levels on one lattice.
struct HeldNodes {
    struct Node {
        std::uint32_t index;
        float surface;  ///< Metres: the water, or the ground where it is dry.
    };

    std::vector<Node> outlets;
    std::vector<Node> lakeRims;   ///< These may rise, but may not be cut below `surface`.
    std::vector<Node> spillways;  ///< These may be cut, but may not rise above `surface`, or they would dam a lake.
    std::vector<Inflow> overflows;

    /// Sets the outlets to their surfaces, raises the rims to theirs, and lowers the spillways to theirs.
    void restore(Field& heights) const;

    /// Sets only the outlets.
    void restoreOutlets(Field& heights) const;

    /// Gives the outlets an unbounded rise, so that `limitSlopes` leaves them alone.
    void exempt(Field& rises) const;
};

/// What every step of the solution on one lattice needs.
struct LevelContext {
    const Sketch* sketch;
    NodeLattice lattice;
    HeldNodes held;
    std::uint64_t seed;  ///< It differs from level to level.

    /// Restores the held nodes in `heights`, and then routes water over them.
    [[nodiscard]] FlowTree settle(Field& heights, std::span<const ChannelStep> channels = {}) const {
        held.restore(heights);
        return routeDownhill(heights, lattice, seed, held.overflows, channels);
    }

    /// A length in valley spacings, as a number of this lattice's cells.
    [[nodiscard]] float cellsIn(float spacings) const { return spacings * sketch->valleySpacing / lattice.cell; }
};

class BaseLevels {
public:
    /// Finds the lakes in `heights`, which is the sketch on `lattice`. `sketch` must outlive this.
    BaseLevels(const Sketch& sketch, const NodeLattice& lattice, const Field& heights);

    /// Raises and lowers the sketch near its shores, which turns painted curves into headlands and coves.
    void addShoreOffsets(Field& heights) const;

    /// Sinks the ground along the coast a little, once it is eroded. Its valleys become bays, and its spurs
    /// headlands. Nodes that this leaves under water are marked in `isUnderWater`.
    void drownShores(const NodeLattice& lattice, Field& heights, std::vector<bool>& isUnderWater) const;

    /// `heights` is the sketch on `lattice`, which may be any, with its shore offsets.
    [[nodiscard]] HeldNodes heldOn(const NodeLattice& lattice, const Field& heights) const;

    /// The streams by which the lakes overflow, as the sketch drains them.
    [[nodiscard]] const std::vector<ChannelLink>& overflowChannels() const { return overflowChannels_; }

    /// From 0 where the ground is held by the mask to 1 where it is free. It is empty if there is no mask.
    [[nodiscard]] Field freedomOn(const NodeLattice& lattice) const;

private:
    struct Overflow {
        UnitPlace place;
        float area;  ///< Square metres that drain to the lake.
    };

    void featherMask();
    void findLakes(const Field& heights);
    /// Follows a lake's water from its `deepest` node over its rim. `areas` are the square metres that drain to each
    /// node.
    void traceOverflow(const FlowGrid& flow, const std::vector<float>& areas, const std::vector<bool>& isLake,
                       CellIndex deepest, float damHeight);
    void roughenShores(const Field& heights);

    const Sketch* sketch_;
    NodeLattice lattice_;
    Field waterLevels_;      ///< Of the lake at or beside each node, or else of the sea.
    Field rimHeights_;       ///< Ground that is cut below this would let a lake out. It is empty if there is no lake.
    Field spillwayHeights_;  ///< Ground that rose above this would dam a lake. It is empty if there is no lake.
    Field feather_;          ///< From 0 at the edge of the mask's black to 1 well away from it. It may be empty.
    Field drowning_;         ///< Metres by which `drownShores` lowers the ground. It is empty if there is no sea.
    Field shoreOffsets_;     ///< Metres. It is empty if there is no water.
    std::vector<ChannelLink> overflowChannels_;
    std::vector<Overflow> overflows_;
};

}  // namespace ridgeline::terrain::reshape
