// Turns a sketch into eroded land, by solving it on ever finer lattices. docs/contributors/reshaping.md explains how.
//
// It uses only arithmetic that is exactly rounded, so it gives the same bits on every machine.
#pragma once

#include "terrain/reshape/sketch.hpp"

namespace ridgeline::terrain::reshape {

/// The longer side of a sketch over the shorter may be up to this.
inline constexpr double mostElongation = 64;

/// The longer side of a sketch over its valley spacing may be up to this.
inline constexpr double mostValleysAcross = 128;

/// The cells of the coarsest lattice, from one main valley to the next.
inline constexpr double coarsestCellsPerValley = 4;

struct Reshaped {
    NodeLattice lattice;
    Field heights;
    FlowTree flow;   ///< Of the fully eroded land, whatever the amount.
    Field wear;      ///< 0 to 1, as in Channel::wear.
    Field deposits;  ///< 0 to 1, as in Channel::deposit.
    Field freedom;   ///< 0 to 1: how far the mask lets the ground erode. It is empty if there is no mask.
    std::vector<bool> isUnderWater;
};

/// Metres between the main valleys, for a sketch whose maker has not chosen.
[[nodiscard]] double usualValleySpacing(Vector size);

/// The coarsest lattice that shows a sketch's valleys. `reshaped` takes no fewer nodes.
[[nodiscard]] NodeLattice leastLattice(const Sketch& sketch);

/// The eroded land, on a lattice of `columns` by `rows`. With an `amount` of 0 it is the sketch, and with 1 fully
/// eroded.
[[nodiscard]] Reshaped reshaped(const Sketch& sketch, int columns, int rows, float amount);

/// From 0 to 1, as in Channel::drainage. It takes the memory of `land.flow`.
[[nodiscard]] Field takeDrainage(Reshaped& land, const Sketch& sketch, float amount);

}  // namespace ridgeline::terrain::reshape
