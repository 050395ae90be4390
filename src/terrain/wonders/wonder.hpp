// Where a wonder stands, and how large it is. What it looks like is left to models/wonders.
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
    std::string_view key;    ///< In saves, and in what `places` prints.
    std::string_view words;  ///< As someone would speak of it.
    std::string_view form;   ///< Of its name. A star stands for the stem.
    float radius;            ///< Metres of ground that it takes.
    float rise;              ///< About the metres to its top.
};

/// In the order of WonderKind.
inline constexpr std::array<WonderTraits, 13> wonderTraits{{
    {"arch", "a great stone arch", "* Arch", 30, 28},
    {"stacks", "tall sea stacks", "* Stacks", 34, 28},
    {"cave", "a cave of crystals", "* Grotto", 26, 16},
    {"tree", "a giant tree", "Old *", 16, 48},
    {"ruins", "a ruined keep", "* Keep", 26, 20},
    {"wreck", "a wrecked ship", "Wreck of the *", 20, 20},
    {"springs", "hot springs", "* Springs", 22, 18},
    {"geyser", "a geyser", "* Geyser", 14, 30},
    {"hut", "a hermit's hut", "* Hermitage", 14, 15},
    {"bridge", "a rope bridge", "* Crossing", 8, 10},
    {"hoodoos", "a crowd of stone pillars", "* Chimneys", 30, 22},
    {"colossus", "a buried stone giant", "King *", 24, 22},
    {"tor", "a balancing rock", "* Stone", 18, 22},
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

    /// Whether it stands on that ground.
    [[nodiscard]] bool covers(Vector point) const {
        const Vector half = axis * double{radius};
        return kind == WonderKind::bridge ? distanceToLine(point, place - half, place + half) < 6
                                          : (point - place).length() < double{radius};
    }
};

}  // namespace ridgeline::terrain
