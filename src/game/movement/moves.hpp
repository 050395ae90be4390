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

inline constexpr double boatDraught = 0.25;  ///< Metres.

// Each advances its move by one step. The caller then resolves collisions with obstacles.
void climb(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);
void glissade(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);
void sail(Character& body, const Command& command, const Tuning& tuning, const Ground& ground);

}  // namespace ridgeline::game
