// Where a journey begins, which mountain it leads to, and by which beacons. All of it is too slow for the main thread.
//
// On a journey, the player lights six beacons (hilltop towers) and then a mountain's fire. A leg is the way to one
// beacon.
#pragma once

#include "game/expedition/next_beacon.hpp"
#include "game/expedition/start.hpp"

namespace ridgeline::game {

struct JourneyPlan {
    Start start;  ///< It faces the mountain, which is in sight.
    Place mountain;
    Place firstBeacon;  ///< It can be walked to, with no swim.
};

/// Returns nothing if the land has no mountain that can be seen from far off. It takes seconds.
[[nodiscard]] std::optional<JourneyPlan> planJourney(const Terrain& terrain);

/// Chooses a high, distant mountain, if possible one that is in sight from the last that was climbed.
[[nodiscard]] std::optional<Place> nextMountain(const Terrain& terrain, const Journey& journey);

/// Chooses an unlit beacon about 2.4 km on that the player can reach with the abilities earned so far. It prefers one
/// that spreads the remaining beacons evenly on the way to the mountain. The journal must have a journey.
[[nodiscard]] std::optional<Leg> chooseJourneyLeg(const Terrain& terrain, glm::dvec2 from, const Journal& journal);

}  // namespace ridgeline::game
