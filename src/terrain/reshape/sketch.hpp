// What is to be reshaped, and the state of the solution on one lattice.
//
// A sketch is a grid of heights that gives only the broad form of a land. It is solved on a series of lattices, called
// levels, each about twice as fine as the last. docs/contributors/reshaping.md explains the method.
#pragma once

#include "terrain/reshape/flow_tree.hpp"

namespace ridgeline::terrain::reshape {

struct Sketch {
    FieldView heights;  ///< Metres, with no voids.
    /// It may be empty, and may have any resolution. Ground is held as it is at 0, and is free to erode at 1.
    FieldView mask;
    Vector corner;  ///< The world position of the north-west sample.
    Vector size;    ///< Metres from there to the south-east sample.
    float seaLevel = 0;
    float valleySpacing = 0;  ///< Metres between the main valleys.
    std::uint64_t seed = 0;
    /// Valley spacings from the mask's black over which erosion fades in, so that a hard edge leaves no step.
    float maskFeather = 0.5f;
    bool keepsLakes = true;        ///< If not, its hollows are filled or drained.
    float longestHillslope = 110;  ///< Metres.

    [[nodiscard]] bool hasMask() const { return !mask.values.empty(); }

    /// Metres from a ridge down to where a channel begins. A small sketch is treated as a model of a larger land.
    [[nodiscard]] float hillslopeLength() const { return std::min(longestHillslope, valleySpacing / 6); }

    /// The square metres that drain to where a channel begins.
    [[nodiscard]] float channelHeadArea() const { return hillslopeLength() * hillslopeLength(); }
};

struct Level {
    NodeLattice lattice;
    Field heights;
    FlowTree flow;
    /// The slope that the ground would have if no land drained through it. It stands for uplift over erodibility, and
    /// is empty on levels that are finer than the valleys.
    Field steepness;
    Field steepestSlopes;  ///< The rise over run that the rock can stand. It may be on a coarser lattice.
    Field deposits;        ///< 0 to 1: how deeply the ground is buried in sediment. It is empty until some is laid.
};

}  // namespace ridgeline::terrain::reshape
