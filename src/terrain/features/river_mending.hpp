// Makes the rivers of a group of features agree with each other, after each has been routed by itself.
//
// A Course is a river's points from upstream to downstream, and `level` is the height of the water at one. Rivers that
// have no fault are left exactly as they are.
#pragma once

#include "terrain/features/ponds.hpp"

namespace ridgeline::terrain {

/// Where two rivers cross at different levels, the higher is captured by the lower: it ends there as a tributary, and
/// what lay beyond starts again as a spring. A river is cut short before it would breach a higher lake. Then every one
/// that ends on dry ground is led on to water, or to a pond, which is returned.
///
/// `natural` holds the pieces of the land's own rivers that pass by, which cannot be changed.
[[nodiscard]] std::vector<Pond> mendRivers(const Landforms& land, GroupMaps& maps, const std::vector<Course>& natural,
                                           std::vector<Course>& courses);

/// The pieces of `courses` that still touch higher water, such as the last metres of a river that they carry on. Each
/// is a course of two points.
[[nodiscard]] std::vector<Course> piecesUnderHigherWater(const Landforms& land, const std::vector<Course>& courses);

}  // namespace ridgeline::terrain
