// Which beacon comes next in a sandbox.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/expedition/gifts.hpp"

namespace ridgeline::game {

enum class LegKind : std::uint8_t { climb, glide, river, road, ramble };
inline constexpr std::array<std::string_view, 5> legNames{"climb", "glide", "river", "road", "ramble"};

struct Leg {
    Place beacon;
    LegKind kind = LegKind::ramble;
    glm::dvec2 landing{0};  ///< Where a launch and a straight glide would come down.
    double seconds = 0;     ///< For that, and running the rest.
};

/// Where a leg begins.
struct LegStart {
    glm::dvec3 feet{0};
    bool atBeacon = false;  ///< Then it looks from the tower, and may launch.
    double yaw = 0;         ///< Otherwise, what lies ahead is preferred.
};

/// An unlit beacon that is in sight and can be walked to: if possible some minutes away, and by a kind of leg that
/// changes from one beacon to the next. It takes up to a second, so it is not for the main thread.
[[nodiscard]] std::optional<Leg> chooseLeg(const Terrain& terrain, const LegStart& legStart, const Journal& journal);

}  // namespace ridgeline::game
