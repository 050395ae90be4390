// The one table of parameters. The panel, --set, presets, checking and `params` all read it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "ridgeline/noise.hpp"
#include "ridgeline/recipe.hpp"

namespace ridgeline::terrain {

/// A recipe's values as the layers read them, after `variety` has varied them by the seed. The table in parameters.cpp
/// gives each one's meaning, unit and range.
struct Settings {
    std::uint64_t seed = 0;
    int octaves{};
    float ridge{};
    float warp{};
    NoiseKind noise{};
    double frequency{};
    double lacunarity{};
    float gain{};
    float hills{};
    float peakHeight{};
    float ridgeMask{};
    float valleys{};
    float erosion{};
    float relief{};
    float ceiling{};
    float arenas{};
    float seaLevel{};
    float land{};
    float rivers{};
    float lakes{};
    /// 0 to 1: how far a falloff makes the land one island about the origin, `islandSize` metres wide.
    float island{};
    float islandSize{};
    /// 0 to 1: how much the climate varies from place to place. `warmth` and `moisture`, from -1 to 1, shift all of it.
    float regions{};
    float warmth{};
    float moisture{};
    float variety{};
    float detail{};
    float villages{};
    float roads{};
    /// 0 to 2: the strength of simulated erosion. `erosion` is only the depth of the gullies that need no simulation.
    float weathering{};
    /// 0 to 1: how far mountains gather into long belts, and the climate follows latitude and their rain shadows.
    float ranges{};
    float strata{};
    float glaciers{};
    float volcanoes{};
    float beacons{};
    /// 0 to 1: how far given land is taken as a sketch, and eroded into new mountains.
    float reshape{};
    int drain{};
    int distinctNames{};
    /// Whether the land is a real map, on which little may be invented. No key sets it. Only villages are then named,
    /// no beacon or wonder stands, and all ground under snow belongs to the snow region.
    bool isRealMap = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

inline constexpr double lowestSeaLevel = -12'000;  ///< Metres: below the floors of the Pacific and of Mars.

/// Stored worlds depend on `low`, `high`, `standard` and `drift`, so none of those can change. A new parameter's
/// standard value must leave the land as it was.
struct Parameter {
    std::string_view group;
    std::string_view key;
    std::variant<float Settings::*, double Settings::*, int Settings::*, NoiseKind Settings::*> member;
    double low;
    double high;
    double standard;  ///< The default preset's value.
    double drift;     ///< The share by which a seed may move it, at a `variety` of 1.
    /// Whether the drainage network reads this member. If it does not, the network is given 0 for it, and lands that
    /// differ only in it share one network. `variety` does not, since it acts by drifting the other members.
    bool movesRivers;
    std::string_view unit;
    std::string_view meaning;
    std::span<const std::string_view> choices{};

    [[nodiscard]] bool isWhole() const { return std::holds_alternative<int Settings::*>(member) || !choices.empty(); }
};

[[nodiscard]] std::span<const Parameter> parameters();

/// "0 to 2", "50 to 4000 m" or "simplex, perlin, value, white".
[[nodiscard]] std::string acceptedValues(const Parameter& parameter);

[[nodiscard]] Settings settingsOf(const Recipe& recipe);

}  // namespace ridgeline::terrain
