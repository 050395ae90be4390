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
    std::string_view key;    ///< In saves, and in what `places` prints.
    std::string_view words;  ///< A description in prose.
    std::string_view form;   ///< The pattern of its name. A star stands for the stem.
    float radius;            ///< Metres of ground that it takes.
    float rise;              ///< Roughly its height in metres.
};

/// In the order of WonderKind.
inline constexpr std::array<WonderTraits, 13> wonderTraits{{
    {.key = "arch", .words = "a great stone arch", .form = "* Arch", .radius = 30, .rise = 28},
    {.key = "stacks", .words = "tall sea stacks", .form = "* Stacks", .radius = 34, .rise = 28},
    {.key = "cave", .words = "a cave of crystals", .form = "* Grotto", .radius = 26, .rise = 16},
    {.key = "tree", .words = "a giant tree", .form = "Old *", .radius = 16, .rise = 48},
    {.key = "ruins", .words = "a ruined keep", .form = "* Keep", .radius = 26, .rise = 20},
    {.key = "wreck", .words = "a wrecked ship", .form = "Wreck of the *", .radius = 20, .rise = 20},
    {.key = "springs", .words = "hot springs", .form = "* Springs", .radius = 22, .rise = 18},
    {.key = "geyser", .words = "a geyser", .form = "* Geyser", .radius = 14, .rise = 30},
    {.key = "hut", .words = "a hermit's hut", .form = "* Hermitage", .radius = 14, .rise = 15},
    {.key = "bridge", .words = "a rope bridge", .form = "* Crossing", .radius = 8, .rise = 10},
    {.key = "hoodoos", .words = "a crowd of stone pillars", .form = "* Chimneys", .radius = 30, .rise = 22},
    {.key = "colossus", .words = "a buried stone giant", .form = "King *", .radius = 24, .rise = 22},
    {.key = "tor", .words = "a balancing rock", .form = "* Stone", .radius = 18, .rise = 22},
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
        return kind == WonderKind::bridge ? distanceToLine(point, place - half, place + half) < 6
                                          : (point - place).length() < double{radius};
    }
};

}  // namespace ridgeline::terrain
