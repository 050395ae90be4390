#include "game/movement/moves.hpp"

#include "game/movement/collision.hpp"

namespace ridgeline::game {
namespace {

constexpr double gripLasts = 1.5;  ///< Seconds after a ledge in which the next face is climbed without a key press.

bool isResting(MovementMode mode) {
    using enum MovementMode;
    return mode == standing || mode == sitting || mode == swimming || mode == boating;
}

void flap(Character& body, const Tuning& tuning) {
    ++body.flapsUsed;
    body.sinceFlap = 0;
    if (body.mode == MovementMode::gliding) {
        constexpr double flapLift = 15;  // Metres a second.
        body.glide.lift += flapLift;
    } else {
        body.velocity.y = std::max(body.velocity.y, tuning.flapSpeed);
        body.mode = MovementMode::airborne;
    }
}

void start(Move move, Character& body, const Tuning& tuning) {
    constexpr double pushOffSpeed = 1;  // Metres a second.
    body.opensGliderAtApex = false;
    body.sinceGrounded = 1e9;
    switch (move) {
    case Move::climb:
        body.mode = MovementMode::climbing;
        body.velocity = glm::dvec3{0};
        break;
    case Move::boat: body.mode = MovementMode::boating; break;
    case Move::flap: flap(body, tuning); break;
    case Move::glissade:
        body.mode = MovementMode::glissading;
        setFlat(body.velocity, aheadOf(body.heading) * (glm::length(flat(body.velocity)) + pushOffSpeed));
        break;
    }
}

}  // namespace

std::optional<Move> availableMove(const Character& body, const Tuning& tuning, const Ground& ground) {
    using enum MovementMode;
    constexpr double leastStaminaToClimb = 1;  // Seconds.
    constexpr double flapCooldown = 0.25;      // Seconds.
    if (body.mode == climbing || body.mode == glissading || body.mode == boating) return std::nullopt;
    const Abilities& can = tuning.abilities;
    if (can.climb && body.staminaUsedSeconds < can.staminaSeconds - leastStaminaToClimb &&
        faceInReach(body, tuning, ground))
        return Move::climb;
    if (body.mode == airborne || body.mode == gliding)
        return body.flapsUsed < can.flaps && body.sinceFlap > flapCooldown ? std::optional{Move::flap} : std::nullopt;
    const Ground::Contact here = groundContactAt(flat(body.feet), body, ground);
    if (here.waterLevel - here.height > 1.5 * boatDraught) return can.boat ? std::optional{Move::boat} : std::nullopt;
    // Someone who faces up a slope wants to climb it.
    constexpr double steepestBoardedRise = 0.15;
    return can.glissade && glm::dot(here.slope, aheadOf(body.heading)) < steepestBoardedRise
               ? std::optional{Move::glissade}
               : std::nullopt;
}

void chooseMove(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    using enum MovementMode;
    constexpr double stickDeadZone = 0.1;
    body.sinceFlap += stepSeconds;
    body.sinceLedge += stepSeconds;
    if (isResting(body.mode)) body.flapsUsed = 0;
    if (isResting(body.mode)) body.ropeRestSeconds = 0;
    const bool pushing = glm::length(command.move) > stickDeadZone;
    if (body.mode == sitting && (pushing || command.jump || command.sit || command.use)) {
        body.mode = standing;
    } else if (body.mode == standing && command.sit && !pushing) {
        body.mode = sitting;
        body.velocity = glm::dvec3{0};
    }
    const bool climbsOn = pushing && body.sinceLedge < gripLasts && (body.mode == standing || body.mode == sliding);
    if (!command.use && !climbsOn) return;
    const std::optional<Move> move = availableMove(body, tuning, ground);
    if (move && (command.use || move == Move::climb)) {
        start(*move, body, tuning);
    } else if (body.mode == boating || body.mode == glissading || (body.mode == climbing && command.move.y <= 0)) {
        body.mode = airborne;
    }
}

}  // namespace ridgeline::game
