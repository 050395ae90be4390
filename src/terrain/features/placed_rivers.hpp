// The course and the levels of a river that was placed by hand.
//
// A Course is a river's points from upstream to downstream, and a point's `level` is the height of its water in metres.
// To "grade" a course is to set those levels so that the water never runs uphill. Landforms is the ground as the nearby
// features reshape it (landforms.hpp).
#pragma once

#include <string>

#include "terrain/drain/river_tracing.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

struct PlacedRiver {
    std::vector<Course> stretches;  ///< Between the lakes that it passes through.
    bool endsInWater = false;
    std::string problem;  ///< If there is one, it has no stretches.
};

/// The river winds a little about its line, and mostly cuts through high ground in its way. If it ends near a course of
/// `earlier`, it joins that.
[[nodiscard]] PlacedRiver layRiver(const Landforms& land, const Feature& river, const std::vector<Course>& earlier);

/// Sets each level to the surface there, and returns which points are under water.
std::vector<bool> sampleSurface(const HeightSource& land, Course& course);

/// Makes a river widen from a tenth of its width over its first points.
void narrowToSpring(Course& course);

/// On entry, the levels follow the ground. They are replaced by a profile that never rises, with the same two ends.
void gradeCourse(Course& course);

}  // namespace ridgeline::terrain
