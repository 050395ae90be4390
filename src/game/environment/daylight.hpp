// The time of day, and where it puts the sun.
#pragma once

#include <glm/vec3.hpp>

namespace ridgeline::game {

inline constexpr double morning = 8.5;  ///< Hours: when play begins.

inline constexpr double usualLatitude = 42;  ///< Degrees north, for land that has no place on the globe.

/// The clock after `seconds` of play. A whole day takes 30 minutes, and the night hurries by in under 5.
[[nodiscard]] double laterBy(double hours, double seconds);

/// Returns the unit vector toward the sun. The moon is always full, and opposite.
/// It is early summer on whichever side of the equator `latitude` is.
[[nodiscard]] glm::dvec3 sunAt(double hours, double latitude = usualLatitude);

}  // namespace ridgeline::game
