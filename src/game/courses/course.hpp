// A course of rings from a summit, laid along a flight that the real glider has made.
#pragma once

#include "game/journal/logbook.hpp"
#include "game/movement/character.hpp"
#include "models/figures/course_model.hpp"

namespace ridgeline::game {

/// Metres from a ring's middle within which it has been flown through.
inline constexpr double ringReach = double{models::ringRadius} + 3;

struct Course {
    Place summit;
    Character start;  ///< Already gliding.
    std::vector<models::Ring> rings;

    // Of the flight that laid it, in a fair wind, with the standard glider and no flap.
    std::vector<glm::dvec2> sticks;  ///< One for each `ghostInterval`.
    Ghost ghost;
    double ridgeGain = 0;  ///< Metres that each kind of lift gave.
    double thermalGain = 0;

    /// Seconds.
    [[nodiscard]] double timeFor(Medal medal) const;
    [[nodiscard]] Medal medalFor(double seconds) const;
    [[nodiscard]] glm::ivec3 onGhost(const glm::dvec3& feet) const { return glm::round((feet - start.feet) * 10.0); }
};

/// Along a slope that faces the wind, to a thermal, up it, and away. Nothing if the summit has no such flight.
/// It is not for the main thread.
[[nodiscard]] std::optional<Course> courseFrom(const Terrain& terrain, const Place& summit);

}  // namespace ridgeline::game
