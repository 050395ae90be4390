// Where everything that is built stands, and how large it is. What it looks like is left to models/.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/vector.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::terrain {

enum class StructureKind : std::uint8_t {
    house,
    barn,
    hall,
    steeple,
    mill,
    well,
    haystack,
    lamp,
    signpost,
    cairn,
    stone,
    beacon
};
inline constexpr std::array<std::string_view, 12> structureNames{
    "house", "barn", "hall", "steeple", "mill", "well", "haystack", "lamp", "signpost", "cairn", "stone", "beacon"};

/// One arm of a signpost, or the plate on a cairn.
struct Sign {
    std::string name;
    float metres = 0;  ///< On a signpost, the distance by road. On a cairn, the height above the sea.
    Vector toward;

    friend bool operator==(const Sign&, const Sign&) = default;
};

struct Structure {
    StructureKind kind = StructureKind::house;
    Plot plot;               ///< The rectangle that it stands on.
    float groundHeight = 0;  ///< Metres.
    float bodyHeight = 0;    ///< Metres from the ground to a building's eaves, or to the top of a post or stone.
    float roofHeight = 0;    ///< Metres from its eaves to its ridge, which runs along its length.
    Region region = Region::meadow;
    std::uint64_t hash = 0;
    std::uint64_t villageHash = 0;  ///< The hash that a whole village shares.
    std::vector<Sign> signs;
    /// Whether its door is at the end that its axis points to. Otherwise it is on the side to the right of that.
    bool doorAtEnd = false;

    friend bool operator==(const Structure&, const Structure&) = default;

    [[nodiscard]] bool isBuilding() const { return kind <= StructureKind::mill; }
};

}  // namespace ridgeline::terrain
