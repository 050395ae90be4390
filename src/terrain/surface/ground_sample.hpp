// One sample's channels, with its normal and curvature, and the materials that follow from them.
//
// A channel is one sampled quantity, such as height or tree cover (sampling/height_source.hpp). The functions that turn
// them into materials and colours are shared with the game, in shaders/terrain/ground_materials.glsl.
#pragma once

#include <functional>

#include "ridgeline/surface.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {

struct GroundSample {
    PerChannel<float> channels;
    std::array<float, 3> normal;  ///< From the samples on either side.
    float altitude;               ///< Metres above the sea.
    float crest;                  ///< Its height above the mean of those samples, divided by the grid's step.

    [[nodiscard]] float operator[](Channel channel) const { return channels[channel]; }
    [[nodiscard]] Water water() const;
    [[nodiscard]] Surface surface() const;

    // Each is the value of the GroundLayer of the same name. `slope` is in degrees, `curvature` runs from -1 in a
    // hollow to 1 on a crest, and `flow` and `wetness` run from 0 to 1.
    [[nodiscard]] float slope() const;
    [[nodiscard]] float flow() const;
    [[nodiscard]] float curvature() const;
    [[nodiscard]] float wetness() const;
};

/// Visits each sample, in no set order, with its index among the window's rows.
void forEachGroundSample(const Terrain& terrain, const GridWindow& window,
                         const std::function<void(const GroundSample&, std::size_t index)>& visit);

/// The typical linear colour of a material.
[[nodiscard]] std::array<float, 3> usualColourOf(GroundMaterial material);

}  // namespace ridgeline::terrain
