// The warp is the sum of a broad and a fine noise on each axis. `warpRules`, in level_rates.hpp, gives their sizes.
#include "terrain/erosion/lattice_warp.hpp"

#include <algorithm>

#include "terrain/erosion/level_rates.hpp"

namespace ridgeline::terrain {
namespace {

/// The warp is inverted by fixed-point iteration. Each step leaves about a third of the error.
constexpr int inversionSteps = 4;

/// Metres. Finer bends are left out of the inversion, since it might not converge with them.
constexpr double inversionSpacing = 48;

}  // namespace

LatticeWarp::LatticeWarp(const Settings& settings)
    : broad_{gridNoise(settings, "erosion turn x", double{warpRules.broadWavelength}, /*octaves=*/2),
             gridNoise(settings, "erosion turn z", double{warpRules.broadWavelength}, /*octaves=*/2)},
      fine_{gridNoise(settings, "erosion bend x", double{warpRules.fineWavelength}, /*octaves=*/3),
            gridNoise(settings, "erosion bend z", double{warpRules.fineWavelength}, /*octaves=*/3)} {}

void LatticeWarp::broadOffsetsAt(const Points& points, Offsets& out) const {
    for (std::size_t axis = 0; axis < out.size(); ++axis) {
        fill(broad_.at(axis), points, /*detail=*/{}, out.at(axis));
        for (std::size_t k = 0; k < points.count; ++k) out[axis][k] *= warpRules.broadAmplitude;
    }
}

void LatticeWarp::offsetsAt(const Points& points, double spacing, Offsets& out) const {
    broadOffsetsAt(points, out);
    Block<float> fine;
    for (std::size_t axis = 0; axis < out.size(); ++axis) {
        fill(fine_.at(axis), points, {spacing}, fine);
        for (std::size_t k = 0; k < points.count; ++k) out[axis][k] += fine[k] * warpRules.fineAmplitude;
    }
}

void LatticeWarp::toWorld(Points& points) const {
    const Points lattice = points;
    const auto inWorld = [](double place) { return std::clamp(place, -worldReach, worldReach); };
    Offsets offsets;
    for (int step = 0; step < inversionSteps; ++step) {
        offsetsAt(points, inversionSpacing, offsets);
        points.count = 0;
        for (std::size_t k = 0; k < lattice.count; ++k)
            points.add(inWorld(lattice.x[k] - double{offsets[0][k]}), inWorld(lattice.z[k] - double{offsets[1][k]}));
        points.seal();
    }
}

}  // namespace ridgeline::terrain
