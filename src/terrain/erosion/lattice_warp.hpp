// A domain warp between the world and erosion's lattice, so that no valley or gully runs straight along a lattice axis.
#pragma once

#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

class LatticeWarp {
public:
    explicit LatticeWarp(const Settings& settings);

    /// Metres along x and z from each point of the world to its place on the lattice.
    using Offsets = std::array<Block<float>, 2>;
    /// Leaves out the bends that are too fine for samples `spacing` metres apart.
    void offsetsAt(const Points& points, double spacing, Offsets& out) const;

    /// Moves places on the lattice to the world. The finest bends are left out, so they may be some metres off.
    void toWorld(Points& points) const;

private:
    void broadOffsetsAt(const Points& points, Offsets& out) const;

    std::array<noise::Octaves, 2> broad_;  ///< Turns whole valleys.
    std::array<noise::Octaves, 2> fine_;   ///< Makes channels wind.
};

}  // namespace ridgeline::terrain
