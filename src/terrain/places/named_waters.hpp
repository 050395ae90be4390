// The lakes, rivers and waterfalls that are worth a name.
//
// A reach is a short piece of a river, and its fall is the metres that the water drops along it. A trunk river is one
// of the largest: see docs/contributors/land.md.
#pragma once

#include <optional>
#include <vector>

#include "terrain/hydrology/river_network.hpp"
#include "terrain/places/summits.hpp"

namespace ridgeline::terrain {

// Each gives points of the water's surface that lie in `box`.

/// One for each lake, at its widest.
[[nodiscard]] std::vector<SurfacePoint> findLakes(const HeightSource& land, const RiverNetwork& rivers, const Box& box,
                                                  float seaLevel);

/// One for each trunk river, half-way between its source and where it ends or joins a larger one.
[[nodiscard]] std::vector<SurfacePoint> findRivers(const HeightSource& land, const RiverNetwork& rivers, const Box& box,
                                                   float seaLevel);

/// The middle of the reach with the greatest fall, if any is steep, high and wide enough.
[[nodiscard]] std::optional<SurfacePoint> findWaterfall(const HeightSource& land, const RiverNetwork& rivers,
                                                        const Box& box, float seaLevel);

}  // namespace ridgeline::terrain
