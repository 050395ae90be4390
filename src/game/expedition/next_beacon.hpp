// Which beacon comes next in a sandbox.
//
// The sandbox is free play. A beacon is a hilltop tower that the player lights, and a launch is the high jump that a
// lit one gives, from which to glide.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/expedition/gifts.hpp"

namespace ridgeline::game {

enum class LegKind : std::uint8_t { climb, glide, river, road, ramble };
inline constexpr std::array<std::string_view, 5> legNames{"climb", "glide", "river", "road", "ramble"};

/// The stretch of an expedition that leads to one beacon.
struct Leg {
    Place beacon;
    LegKind kind = LegKind::ramble;
    glm::dvec2 landing{0};  ///< Where a launch and a straight glide would come down.
    double seconds = 0;     ///< The time to glide that far and run the rest.
};

/// Where a leg begins.
struct LegStart {
    glm::dvec3 feet{0};
    bool atBeacon = false;  ///< At a beacon, the player looks from the tower and may launch from it.
    double yaw = 0;         ///< Away from a beacon, beacons in this direction are preferred.
};

/// Chooses an unlit beacon that is in sight and can be walked to. It prefers one that is a few minutes away, and varies
/// the kind of leg from one beacon to the next. It takes up to a second, so do not call it on the main thread.
[[nodiscard]] std::optional<Leg> chooseLeg(const Terrain& terrain, const LegStart& legStart, const Journal& journal);

}  // namespace ridgeline::game
