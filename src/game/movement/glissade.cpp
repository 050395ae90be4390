// Sliding on a board: gravity along the slope, against friction that depends on what lies there.
#include <algorithm>

#include "game/movement/collision.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double downhillPull = 17;    ///< Metres a second squared.
constexpr double boardDrag = 0.009;    ///< Per metre. It holds the steepest slope to about 30 m/s.
constexpr double tuckDragShare = 0.7;  ///< Sprinting crouches, which cuts the drag.
constexpr double carveRate = 115;      ///< Degrees a second.

/// Returns the board's coefficient of friction.
constexpr double frictionOn(Footing footing) {
    switch (footing) {
    case Footing::turf: return 0.16;
    case Footing::scree: return 0.07;
    case Footing::sand: return 0.05;
    case Footing::snow: break;
    }
    return 0.02;
}

/// The board's edge turns sideways motion into forward motion, and loses a little of it.
glm::dvec2 carved(glm::dvec2 motion, double heading) {
    constexpr double edgeGripRate = 7;      // Per second.
    constexpr double speedKeptShare = 0.8;  // Of the speed that the edge would take away.
    const glm::dvec2 ahead = aheadOf(heading);
    const glm::dvec2 held = glm::mix(motion, ahead * glm::dot(motion, ahead), dampFactor(edgeGripRate, stepSeconds));
    const double speed = glm::length(held);
    return speed < 1e-6 ? held : held * glm::mix(1.0, glm::length(motion) / speed, speedKeptShare);
}

/// Applies gravity, carving, friction and air drag for one step on the ground. Pulling the stick back brakes.
void ride(Character& body, const Command& command, const Ground::Contact& here, Footing footing) {
    constexpr double waterFriction = 0.5;
    // The squared cosine of the slope's angle, which gives the horizontal part of a pull along the slope.
    const double cosSquaredSlope = 1 / (1 + glm::dot(here.slope, here.slope));
    glm::dvec2 motion =
        carved(flat(body.velocity) - here.slope * (downhillPull * cosSquaredSlope * stepSeconds), body.heading);
    const double speed = glm::length(motion);
    const double friction =
        frictionOn(footing) + std::max(0.0, -command.move.y) + (here.waterLevel > here.height ? waterFriction : 0);
    const double drag = boardDrag * (command.sprint ? tuckDragShare : 1) * speed * speed / std::sqrt(cosSquaredSlope);
    motion =
        clampLength(motion, std::max(0.0, speed - (friction * downhillPull * cosSquaredSlope + drag) * stepSeconds));
    setFlat(body.velocity, motion);
    body.velocity.y = glm::dot(motion, here.slope);
}

}  // namespace

double boardSpeedDown(double drop, Footing footing) {
    const double cosSlope = 1 / std::sqrt(1 + drop * drop);
    const double pull = downhillPull * cosSlope * cosSlope * std::max(drop - frictionOn(footing), 0.0);
    return std::sqrt(pull * cosSlope / (boardDrag * tuckDragShare));
}

void glissade(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    constexpr double touchingClearance = 0.3;  // Metres.
    constexpr double liftOffSpeed = 4;         // Metres a second away from the slope.
    constexpr double hopShareOfJump = 0.8;
    constexpr double holdDownSpeed = 2;  // Metres a second.
    constexpr double stallSpeed = 0.9;   // Metres a second.
    const Ground::Contact here = groundContactAt(flat(body.feet), body, ground);
    const double clearance = body.feet.y - here.height;
    const bool touching =
        clearance < touchingClearance && body.velocity.y < glm::dot(flat(body.velocity), here.slope) + liftOffSpeed;
    body.heading = std::remainder(body.heading + steeringOf(body, command) * carveRate * stepSeconds, 360.0);
    if (touching) {
        ride(body, command, here, ground.footingAt(flat(body.feet)));
        if (command.jump) body.velocity.y += hopShareOfJump * tuning.jumpSpeed;
    }
    // A little extra speed downward holds the board to small bumps, but still lets it fly off an edge.
    body.velocity.y -= tuning.gravity * stepSeconds + (touching && !command.jump ? holdDownSpeed : 0);

    const auto ahead = [&] { return withinWorld(flat(body.feet) + flat(body.velocity) * stepSeconds); };
    const auto blocks = [&](const Ground::Contact& contact) {
        return isSteep(contact, tuning) && contact.height > std::max(body.feet.y, here.height) + 1e-6;
    };
    Ground::Contact there = groundContactAt(ahead(), body, ground);
    if (blocks(there)) {
        setFlat(body.velocity, withoutUphill(flat(body.velocity), there.slope));
        if (blocks(groundContactAt(ahead(), body, ground))) setFlat(body.velocity, {0, 0});
        body.velocity.y = std::min(body.velocity.y, 0.0);
        there = groundContactAt(ahead(), body, ground);
    }
    setFlat(body.feet, ahead());
    body.feet.y = std::max(body.feet.y + body.velocity.y * stepSeconds, there.height);

    // The ride ends with a jump in mid-air, which opens the glider, on stalling, or in water deep enough
    // for the boat.
    const bool takesOff = command.jump && !touching;
    const bool hasStalled = touching && glm::dot(flat(body.velocity), aheadOf(body.heading)) < stallSpeed;
    const bool isInDeepWater = there.waterLevel - body.feet.y > 1.5 * boatDraught;
    if (takesOff || hasStalled || isInDeepWater) body.mode = MovementMode::airborne;
    if (hasStalled) body.velocity.y = std::min(body.velocity.y, 0.0);
    if (isInDeepWater && tuning.abilities.boat) body.mode = MovementMode::boating;
    body.opensGliderAtApex = takesOff;
}

}  // namespace ridgeline::game
