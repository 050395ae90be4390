// Routes a road between two villages, by A* search over a grid of the ground.
//
// A site is a candidate position for a village, and a link is the straight line between two sites that a road may join
// (village_sites.hpp). A grade is rise over run. docs/contributors/settlements.md has the method.
#pragma once

#include <span>
#include <vector>

#include "terrain/settlements/village_sites.hpp"

namespace ridgeline::terrain {

/// A corner of a road, before it is smoothed.
struct RouteCorner {
    Vector place;
    float straightening = 0;  ///< 1 on open, level ground, where the road may be straightened, and 0 where it may not.
};

/// The route from one village's green (its level centre) to the other's, or nothing if there is none.
///
/// A road keeps to the ground that is nearer to its own link than to any other. No two roads can therefore cross,
/// though each is routed alone, and sampling a point needs only the one road that may pass there.
[[nodiscard]] std::vector<RouteCorner> findRoute(const HeightSource& land, const ClearingTest& isClearing,
                                                 const VillageSites& sites, const VillageLink& link,
                                                 const Settlement& from, const Settlement& to);

/// One stretch of a road that is to find its own way.
struct RoadLeg {
    Vector from;
    Vector to;
    float fromHeight;  ///< Metres.
    float toHeight;
    float grade;  ///< The steepest that the search allows.
};

/// Metres from the straight line of a leg that its road may stray.
inline constexpr double legCorridor = 420;

/// The route of a leg, with switchbacks where the ground is steeper than its grade, or nothing if there is none. It
/// keeps off `earlier`, which is the road so far.
[[nodiscard]] std::vector<RouteCorner> findRoute(const HeightSource& land, const RoadLeg& leg,
                                                 std::span<const RouteCorner> earlier);

/// Whether a link's road may come within `metres` of a place. `links` are those that linksNear gives for
/// at least VillageSites::roadReach + `metres` + 50.
[[nodiscard]] bool mayPass(const VillageLink& link, const std::vector<VillageLink>& links, Vector place, double metres);

}  // namespace ridgeline::terrain
