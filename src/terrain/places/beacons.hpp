// Where beacons stand.
//
// A beacon is a tower with a fire, on a hilltop. A district is a square of coarse height samples
// (district_heights.hpp), and has at most one. A hilltop's dominance is how far it stands above the land around it.
#pragma once

#include <optional>

#include "terrain/places/summits.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

inline constexpr float beaconRadius = 3;   ///< Metres.
inline constexpr float beaconHeight = 24;  ///< Metres from the ground to its fire.

/// Rise over run between a district's samples. Ground that is no steeper at that scale has a way up that can be walked.
inline constexpr float walkableSlope = 0.8f;

/// A site beside the district's most dominant hilltop that can be walked to and has level room for a tower. A district
/// that is flat, under water or all cliffs has none.
[[nodiscard]] std::optional<SurfacePoint> findBeacon(const HeightSource& land, const ClearingTest& isClearing,
                                                     const DistrictHeights& districts, Cell district);

}  // namespace ridgeline::terrain
