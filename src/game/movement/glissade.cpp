// Sliding on a board: gravity along the slope, against friction that depends on what lies there.
#include <algorithm>

#include "game/movement/collision.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double downhillPull = 17;  ///< Metres a second squared.
constexpr double boardDrag = 0.009;  ///< Per metre. It holds the steepest slope to about 30 m/s.
constexpr double carveRate = 115;    ///< Degrees a second.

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
    const glm::dvec2 ahead = aheadOf(heading);
    const glm::dvec2 held = glm::mix(motion, ahead * glm::dot(motion, ahead), easing(7, stepSeconds));
    const double speed = glm::length(held);
    return speed < 1e-6 ? held : held * glm::mix(1.0, glm::length(motion) / speed, 0.8);
}

/// Applies gravity, carving, friction and air drag for one step on the ground. Pulling the stick back brakes.
void ride(Character& body, const Command& command, const Ground::Contact& here, Footing footing) {
    // The squared cosine of the slope's angle, which gives the horizontal part of a pull along the slope.
    const double level = 1 / (1 + glm::dot(here.slope, here.slope));
    glm::dvec2 motion = carved(flat(body.velocity) - here.slope * (downhillPull * level * stepSeconds), body.heading);
    const double speed = glm::length(motion);
    const double friction =
        frictionOn(footing) + std::max(0.0, -command.move.y) + (here.waterLevel > here.height ? 0.5 : 0);
    const double drag = boardDrag * (command.sprint ? 0.7 : 1) * speed * speed / std::sqrt(level);
    motion = limited(motion, std::max(0.0, speed - (friction * downhillPull * level + drag) * stepSeconds));
    setFlat(body.velocity, motion);
    body.velocity.y = glm::dot(motion, here.slope);
}

}  // namespace

void glissade(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    const Ground::Contact here = underfoot(flat(body.feet), body, ground);
    const double clearance = body.feet.y - here.height;
    // The board is on the ground if it is within 30 cm, and is not leaving the slope at 4 m/s or more.
    const bool touching = clearance < 0.3 && body.velocity.y < glm::dot(flat(body.velocity), here.slope) + 4;
    body.heading = std::remainder(body.heading + steeringOf(body, command) * carveRate * stepSeconds, 360.0);
    if (touching) {
        ride(body, command, here, ground.footingAt(flat(body.feet)));
        if (command.jump) body.velocity.y += 0.8 * tuning.jumpSpeed;
    }
    // An extra 2 m/s downward holds the board to small bumps, but still lets it fly off an edge.
    body.velocity.y -= tuning.gravity * stepSeconds + (touching && !command.jump ? 2 : 0);

    const auto ahead = [&] { return withinWorld(flat(body.feet) + flat(body.velocity) * stepSeconds); };
    const auto blocks = [&](const Ground::Contact& contact) {
        return isSteep(contact, tuning) && contact.height > std::max(body.feet.y, here.height) + 1e-6;
    };
    Ground::Contact there = underfoot(ahead(), body, ground);
    if (blocks(there)) {
        setFlat(body.velocity, withoutUphill(flat(body.velocity), there.slope));
        if (blocks(underfoot(ahead(), body, ground))) setFlat(body.velocity, {0, 0});
        body.velocity.y = std::min(body.velocity.y, 0.0);
        there = underfoot(ahead(), body, ground);
    }
    setFlat(body.feet, ahead());
    body.feet.y = std::max(body.feet.y + body.velocity.y * stepSeconds, there.height);

    // The ride ends with a jump in mid-air, which opens the glider, on slowing below 0.9 m/s, or in water deep enough
    // for the boat.
    const bool takesOff = command.jump && !touching;
    const bool spent = touching && glm::dot(flat(body.velocity), aheadOf(body.heading)) < 0.9;
    const bool awash = there.waterLevel - body.feet.y > 1.5 * boatDraught;
    if (takesOff || spent || awash) body.mode = MovementMode::airborne;
    if (spent) body.velocity.y = std::min(body.velocity.y, 0.0);
    if (awash && tuning.abilities.boat) body.mode = MovementMode::boating;
    body.opening = takesOff;
}

}  // namespace ridgeline::game
