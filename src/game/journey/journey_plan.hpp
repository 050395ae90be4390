// Where a journey begins, and which mountain it leads to. Both are too slow to find on the main thread.
//
// On a journey, the player lights six beacons (hilltop towers) and then a mountain's fire.
#pragma once

#include "game/journal/journey.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::game {

struct JourneyPlan {
    glm::dvec2 start{0};  ///< The mountain is in sight from it, and a beacon is near.
    Place mountain;
    std::vector<Feature> features;  ///< Those that must be added to the land to raise the mountain.
};

/// On a heightmap, the mountain is its highest summit, as it is. On other land one is raised, on one of the
/// seed's own peaks. Returns nothing if there is no good start. It takes seconds.
[[nodiscard]] std::optional<JourneyPlan> planJourney(const Terrain& terrain, int grade);

/// Returns a beacon a short way toward the mountain, which can be reached by running straight at it.
[[nodiscard]] std::optional<Place> firstBeaconOf(const Terrain& terrain, glm::dvec2 start, const Place& mountain);

}  // namespace ridgeline::game
