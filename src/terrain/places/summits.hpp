// Finds summits in coarse heights.
//
// A district is a square of height samples 32 m apart (district_heights.hpp). A sample's `drop` is its greatest
// difference in height from the four beside it, and its `depth` is that of the water, negative on dry land.
#pragma once

#include <vector>

#include "terrain/places/district_heights.hpp"

namespace ridgeline::terrain {

/// A point of the ground.
struct SurfacePoint {
    Vector place;
    float height = 0;
};

inline constexpr double summitIsolation = 200;  ///< Metres within which nothing is higher.
inline constexpr float summitProminence = 50;   ///< Metres that must be descended on any way to higher ground.

/// The summits that are found from a district's samples. They may lie up to `summitIsolation` outside it.
[[nodiscard]] std::vector<SurfacePoint> findSummits(const HeightSource& land, const DistrictHeights& districts,
                                                    Cell district);

}  // namespace ridgeline::terrain
