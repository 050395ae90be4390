// What can be seen from a place, and what can be walked to.
//
// A wonder is a rare landmark, such as an arch or a ruin.
#pragma once

#include <optional>
#include <vector>

#include "core/bearing.hpp"
#include "game/movement/character.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::game {

struct Footpath {
    std::vector<Vector> points;
    double metres = 0;  ///< The level distance that takes as long. Climbing and swimming count for more.
    double swum = 0;    ///< Metres.
};

struct FootpathRules {
    enum class Water : std::uint8_t { avoided, swum, sailed };

    double maxMetres = 1e9;
    std::size_t maxTiles = 260;  ///< Squares of 128 m that may be searched.
    Water water = Water::swum;   ///< What to do about water that is too deep to wade.
    double maxClimbMetres = 0;   ///< Metres of rock that it may go up between two rests.
    bool avoidsWonders = true;

    /// The rules for a long path, for a character with these abilities.
    [[nodiscard]] static FootpathRules with(const Abilities& can) {
        constexpr double climbedMetresPerSecond = 1.8;  // Of stamina.
        return {.maxTiles = 1200,
                .water = can.boat ? Water::sailed : Water::swum,
                .maxClimbMetres = can.climb ? climbedMetresPerSecond * can.staminaSeconds : 0};
    }
};

/// Finds a path by A* search that avoids torrents, and ground that is nearly too steep to stand on. It ends within a
/// few strides of `to`. The search is bounded, so it finds nothing if the only path is a very long detour. It takes
/// tens of milliseconds.
[[nodiscard]] std::optional<Footpath> findFootpath(const Terrain& terrain, Vector from, Vector to,
                                                   const FootpathRules& rules = {});

/// Whether a mountain's top shows from far off. Land within `radius` metres of it is its own, and hides nothing.
[[nodiscard]] bool isPeakInSight(const Terrain& terrain, const glm::dvec3& eye, const Place& peak, double radius);

/// Whether neither land nor forest hides a beacon's fire from an eye at that height above the sea.
[[nodiscard]] bool isInSight(const Terrain& terrain, Vector eye, double height, const Place& beacon);

}  // namespace ridgeline::game
