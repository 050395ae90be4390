// The special moves that the use key starts. Which one it starts depends on where the character is.
#pragma once

#include <optional>

#include "game/movement/character.hpp"

namespace ridgeline::game {

enum class Move : std::uint8_t { climb, boat, flap, glissade };

/// Returns the move that the use key would start now, if there is one.
[[nodiscard]] std::optional<Move> availableMove(const Character& body, const Tuning& tuning, const Ground& ground);

/// Starts or ends a move if the command asks, and keeps count of flaps.
void chooseMove(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);

/// Returns the face that the hands can reach in the direction of the body's heading, if there is one.
[[nodiscard]] std::optional<Face> faceInReach(const Character& body, const Tuning& tuning, const Ground& ground);

/// Metres up to the next ground that can be stood on, straight up a face of the land.
[[nodiscard]] double wallHeightAbove(const Character& body, const Face& face, const Tuning& tuning,
                                     const Ground& ground);

/// Metres a second that the boat makes through the water on a journey, with its sail hauled in. `ahead` has length 1.
[[nodiscard]] double fullSailSpeed(glm::dvec2 ahead, const Wind& wind, const Tuning& tuning);

/// Metres a second, on the level, that the board settles at in a crouch. `drop` is over the run.
[[nodiscard]] double boardSpeedDown(double drop, Footing footing);

inline constexpr double longestRopeRest = 6;  ///< Seconds on one wall.
inline constexpr double boatDraught = 0.25;   ///< Metres.

// Each advances its move by one step. The caller then resolves collisions with obstacles.
void climb(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);
void glissade(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);
void sail(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);

}  // namespace ridgeline::game
