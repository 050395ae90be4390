// Ambient occlusion of a height field, from its horizon in eight directions.
// Bavoil, Sainz and Dimitrov, "Image-Space Horizon-Based Ambient Occlusion" (2008).
#pragma once

#include "ridgeline/surface.hpp"

namespace ridgeline::terrain {

/// Fills `out` with each sample's ambient light: 1 on any plane, however it is tilted, and less in hollows.
void sampleOcclusion(const Terrain& terrain, const GridWindow& window, std::span<float> out);

}  // namespace ridgeline::terrain
