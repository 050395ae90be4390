// Where a journey begins, which mountain it leads to, and by which beacons. None of it is for the main thread.
#pragma once

#include "game/expedition/next_beacon.hpp"
#include "game/expedition/start.hpp"

namespace ridgeline::game {

struct JourneyPlan {
    Start start;  ///< It faces the mountain, which is in sight.
    Place mountain;
    Place firstBeacon;  ///< It can be walked to, with no swim.
};

/// Nothing if the land has no mountain to be seen from far off. It takes seconds.
[[nodiscard]] std::optional<JourneyPlan> planJourney(const Terrain& terrain);

/// A high one, far off, and if possible in sight from the last that was climbed.
[[nodiscard]] std::optional<Place> nextMountain(const Terrain& terrain, const Journey& journey);

/// An unlit beacon some 4 km on, which the gifts so far can reach, and which leaves the rest their share of the way.
[[nodiscard]] std::optional<Leg> chooseJourneyLeg(const Terrain& terrain, glm::dvec2 from, const Journal& journal);

}  // namespace ridgeline::game
