// The capsule against the ground, trunks, boulders and walls.
//
// The capsule is the character's body. An Obstacle is a trunk, or a dome: a boulder or a far larger crag. A Solid is
// part of something built. `flat(v)` is a vector's horizontal part, (x, z).
#pragma once

#include "game/movement/character.hpp"

namespace ridgeline::game {

inline constexpr double stepHeight = 0.4;  ///< Metres that are stepped up or down without a jump or a fall.

[[nodiscard]] inline bool isSteep(const Ground::Contact& contact, const Tuning& tuning) {
    return glm::length(contact.slope) > tuning.steepest;
}

/// Removes the part of `motion` that goes along `slope`, if it is positive. `slope` must not be zero.
[[nodiscard]] inline glm::dvec2 withoutUphill(glm::dvec2 motion, glm::dvec2 slope) {
    const glm::dvec2 uphill = glm::normalize(slope);
    return motion - uphill * std::max(0.0, glm::dot(motion, uphill));
}

/// Sets the horizontal part of `vector`, x and z, and keeps its y.
inline void setFlat(glm::dvec3& vector, glm::dvec2 level) { vector = {level.x, vector.y, level.y}; }

/// Whether the body is high enough to stand on an obstacle at `place`.
/// A crag is a wall wherever its surface is more than a step above the feet.
[[nodiscard]] bool isOver(const Character& body, const Obstacle& obstacle, glm::dvec2 place);

/// The same for a solid. It uses the height before this step's fall, so that the body cannot tunnel through a roof.
[[nodiscard]] bool isOver(const Character& body, const Solid& solid, glm::dvec2 place);

/// Whether the body's axis is within `room` metres of the solid's side.
[[nodiscard]] bool isInside(const Character& body, const Solid& solid, double room);

/// Returns the ground, or the top of whatever the body is high enough to be on.
[[nodiscard]] Ground::Contact groundContactAt(glm::dvec2 place, const Character& body, const Ground& ground);

/// Pushes the body sideways out of trunks, boulders and walls, so that it slips round them.
void avoidObstacles(Character& body, const glm::dvec3& from, const Ground& ground);

}  // namespace ridgeline::game
