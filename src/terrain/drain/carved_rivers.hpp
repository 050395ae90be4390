// Cuts rivers along given courses into any ground.
//
// A course is a river's line of points, each with its level, which is the height of the water (river_tracing.hpp). A
// reach is the straight piece between two of them. Each is kept twice: as a bed, and with a wider influence as a
// valley.
#pragma once

#include "terrain/drain/reach_index.hpp"
#include "terrain/drain/river_tracing.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Call `cutValleys`, then fill any lakes, then call `cutBeds`. Once it is set up, it is immutable.
class CarvedRivers {
public:
    /// Metres from a river's middle beyond which it changes nothing, unless it is wider than 100 m.
    static constexpr float widestValley = 200;

    CarvedRivers() = default;

    /// `ground` is sampled along each course, to find how wide a valley it needs. If there is a `roomAt`, it gives
    /// the most metres that a valley may reach from a place.
    CarvedRivers(const std::vector<Course>& courses, const HeightSource& ground, float seaLevel,
                 const std::function<float(Vector)>& roomAt = {});

    /// Slopes the ground down, or up, to each river's level.
    void cutValleys(const Points& points, Samples& out) const;

    /// Makes any higher water that touches these pieces of river fall toward them, as rapids, so that it does not stand
    /// as a wall. `cutBeds` does it. Each is a course of two points.
    void drawDownTo(const std::vector<Course>& pieces);

    /// Cuts each river's bed and banks, and fills it with water.
    void cutBeds(const Points& points, const Detail& detail, Samples& out) const;

    /// These two answer RiverNetwork's `reachesIn` and `riverMidpointsIn`, but append to `out`.
    void reachesIn(const Box& box, std::vector<Reach>& out) const { beds_.gather(box, /*leastHalfWidth=*/0, out); }
    void midpointsIn(const Box& box, std::vector<Vector>& out) const;

private:
    float seaLevel_ = 0;
    ReachIndex beds_;
    ReachIndex valleys_;
    ReachIndex drawdowns_;
    std::vector<Vector> midpoints_;  ///< Of the rivers that are long and wide enough to be named.
};

}  // namespace ridgeline::terrain
