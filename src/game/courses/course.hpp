// A course of rings from a summit, laid along a flight that the real glider has made.
//
// A thermal is a column of rising air, and ridge lift is the wind rising over a slope. A Ghost is a recorded flight:
// its position every `ghostInterval` seconds. The stick's x steers, and its y is 1 to fly on or 0 to circle.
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

    // These describe the test flight that laid the course, in a fair wind, with the standard glider and no flap.
    std::vector<glm::dvec2> sticks;  ///< The position of the stick during each `ghostInterval`.
    Ghost ghost;
    double ridgeGain = 0;  ///< Metres that each kind of lift gave.
    double thermalGain = 0;

    /// Returns the most seconds that a run may take to earn a medal.
    [[nodiscard]] double timeFor(Medal medal) const;
    [[nodiscard]] Medal medalFor(double seconds) const;
    /// Converts a position to the units of a Ghost, which are decimetres from the start.
    [[nodiscard]] glm::ivec3 toGhostUnits(const glm::dvec3& feet) const {
        return glm::round((feet - start.feet) * 10.0);
    }
};

/// Lays a course that follows a slope that faces the wind, reaches a thermal, climbs it and flies away. Returns nothing
/// if the summit has no such flight. It is slow, so do not call it on the main thread.
[[nodiscard]] std::optional<Course> courseFrom(const Terrain& terrain, const Place& summit);

}  // namespace ridgeline::game
