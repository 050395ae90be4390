// The grades of a journey. Each is a harder mountain than the last, in a kind of land that asks for other moves.
#pragma once

#include "game/journal/journey.hpp"
#include "world/world.hpp"

namespace ridgeline::game {

struct Grade {
    std::string_view preset;
    std::string_view title;
    std::string_view promise;     ///< What is different there.
    std::optional<LegMove> move;  ///< Legs that use it are preferred.
};

inline constexpr std::array<Grade, Journey::hardestGrade + 1> grades{{
    {"continent", "The green continent", "Thermals over hills and fields"},
    {"archipelago", "The islands", "No thermal rises from the sea, so you sail, or you do not come down",
     LegMove::sail},
    {"glacial", "The fjords", "Snow gives little lift, and much to ride the board down", LegMove::board},
    {"canyonlands", "The canyons", "A glide that falls short of the rim is a long climb out", LegMove::soar},
    {"plains", "The lake country", "There is no height to borrow, but there is wind on the water", LegMove::sail},
    {"mesas", "The tablelands", "The sun is strong, and cliffs bar the way on foot", LegMove::soar},
    {"default", "The four regions", "Meadow, forest, desert and snow each have their own air"},
    {"alpine", "The high range", "The valleys are deep, the thermals are thin, and the horn is the tallest of all",
     LegMove::glide},
}};

[[nodiscard]] inline world::World worldOfGrade(int grade, std::uint64_t seed) {
    const std::string_view preset = grades.at(static_cast<std::size_t>(grade)).preset;
    return {Recipe::fromSeed(seed, preset), std::string{preset}};
}

}  // namespace ridgeline::game
