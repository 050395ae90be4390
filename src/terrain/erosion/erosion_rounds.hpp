// The simulation: rounds of flow routing, cutting, deposition and creep.
// The levels are after Schott, Galin, Guerin, Peytavie and Paris, "Terrain Amplification using Multi-scale Erosion"
// (2024). Each node is cut toward the slope that stream power gives it in a steady state, which few rounds can reach.
//
// A round reads only the six neighbours' earlier values. So if a window's margin is at least `erosionReach`, its core
// is bit for bit what an unbounded simulation would give.
//
// A window is a part of a triangular lattice: a core that is kept, and a margin that is thrown away. A Plane holds
// one value for each of its nodes (erosion_lattice.hpp). A round is one step of the simulation, at every node.
#pragma once

#include "terrain/erosion/tile_region.hpp"

namespace ridgeline::terrain {

inline constexpr int erosionRounds = 10;

/// How many more rings of nodes at a window's edge are invalid after `erode` than before it.
inline constexpr int erosionReach = erosionRounds + 1;

/// Lengths are metres, and areas are counts of nodes.
struct ErosionWindow {
    Plane height;       ///< In and out.
    Plane area;         ///< In and out: the drainage area.
    Plane slopeEasing;  ///< A node's steepest stable fall is talus / (1 + slopeEasing * sqrt(area)).
    Plane floor;        ///< The height below which nothing is cut.
    Plane talus;        ///< The steepest fall to a neighbour that dry ground can bear.
    Plane creep;        ///< The share of the way to its neighbours' mean that a crest sinks in a round.
    Plane infill;       ///< The same, for a hollow's rise.
    Plane erodible;     ///< 0 where the ground must not move, as at a river, and 1 where it erodes fully.
    Plane deposited;    ///< Out: the total depth of sediment that settled.

    // Scratch.
    std::array<Plane, 2> heights;
    std::array<Plane, 2> water;
    std::array<Plane, 2> sediment;
};

struct ErosionRates {
    float maxSqrtArea = 0;  ///< The root of the area beyond which a channel cuts no faster.
    float cutting = 0;      ///< The share of the excess fall that is cut in a round.
    float capacity = 0;     ///< The sediment that can be carried, for each unit of fall times the root of the area.
    float settling = 0;     ///< The share of the sediment beyond that capacity that settles in a round.
    float maxDeposit = 0;   ///< Metres in a round, on even ground. A hollow takes more.
};

/// Runs all the rounds of one level.
void erode(ErosionWindow& window, const WindowShape& shape, const ErosionRates& rates);

}  // namespace ridgeline::terrain
