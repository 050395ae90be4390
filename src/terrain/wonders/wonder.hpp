// Wonders are rare landmarks, such as arches and ruins. This holds their place and size; models/wonders has their look.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/vector.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::terrain {

enum class WonderKind : std::uint8_t {
    arch,
    stacks,
    cave,
    tree,
    ruins,
    wreck,
    springs,
    geyser,
    hut,
    bridge,
    hoodoos,
    colossus,
    tor
};

struct WonderTraits {
    std::string_view key;  ///< In saves, and in what `places` prints.
    std::string_view description;
    std::string_view namePattern;  ///< A star stands for the invented word.
    float radius;                  ///< Metres of ground that it takes.
    float height;                  ///< Metres, roughly.
};

/// In the order of WonderKind.
inline constexpr std::array<WonderTraits, 13> wonderTraits{{
    {.key = "arch", .description = "a great stone arch", .namePattern = "* Arch", .radius = 30, .height = 28},
    {.key = "stacks", .description = "tall sea stacks", .namePattern = "* Stacks", .radius = 34, .height = 28},
    {.key = "cave", .description = "a cave of crystals", .namePattern = "* Grotto", .radius = 26, .height = 16},
    {.key = "tree", .description = "a giant tree", .namePattern = "Old *", .radius = 16, .height = 48},
    {.key = "ruins", .description = "a ruined keep", .namePattern = "* Keep", .radius = 26, .height = 20},
    {.key = "wreck", .description = "a wrecked ship", .namePattern = "Wreck of the *", .radius = 20, .height = 20},
    {.key = "springs", .description = "hot springs", .namePattern = "* Springs", .radius = 22, .height = 18},
    {.key = "geyser", .description = "a geyser", .namePattern = "* Geyser", .radius = 14, .height = 30},
    {.key = "hut", .description = "a hermit's hut", .namePattern = "* Hermitage", .radius = 14, .height = 15},
    {.key = "bridge", .description = "a rope bridge", .namePattern = "* Crossing", .radius = 8, .height = 10},
    {.key = "hoodoos",
     .description = "a crowd of stone pillars",
     .namePattern = "* Chimneys",
     .radius = 30,
     .height = 22},
    {.key = "colossus", .description = "a buried stone giant", .namePattern = "King *", .radius = 24, .height = 22},
    {.key = "tor", .description = "a balancing rock", .namePattern = "* Stone", .radius = 18, .height = 22},
}};

constexpr const WonderTraits& traitsOf(WonderKind kind) { return wonderTraits.at(static_cast<std::size_t>(kind)); }

struct Wonder {
    WonderKind kind{};
    std::string name;
    Vector place;
    float height = 0;   ///< Metres: the ground, or the water if that is higher. For a bridge, the mean of its ends.
    Vector axis{1, 0};  ///< The way that it faces, which is mostly downhill. A bridge runs along it.
    float radius = 0;   ///< Metres. A bridge's is half its span.
    Region region = Region::meadow;
    std::uint64_t hash = 0;

    friend bool operator==(const Wonder&, const Wonder&) = default;

    /// Whether `point` is within its radius, or for a bridge, within 6 m of its line.
    [[nodiscard]] bool covers(Vector point) const {
        const Vector half = axis * double{radius};
        return kind == WonderKind::bridge ? distanceToSegment(point, place - half, place + half) < 6
                                          : (point - place).length() < double{radius};
    }
};

}  // namespace ridgeline::terrain
