#include "game/movement/character.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "game/movement/collision.hpp"
#include "game/movement/effort.hpp"
#include "game/movement/glider.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double dt = stepSeconds;
constexpr double longAgo = 1e9;      ///< Seconds. A timer that is set to this has run out.
constexpr double fastestFall = 200;  ///< Metres a second.

/// Accelerates the horizontal velocity toward what the stick asks for, within the grip of the present mode.
void steer(Character& body, const Command& command, const Tuning& tuning, const Ground::Contact& here) {
    constexpr double slidingGripShare = 0.4;
    const glm::dvec2 wish = wishDirectionOf(command);
    const bool pushing = glm::length(wish) > 0.01;
    const double wading = std::clamp((here.waterLevel - body.feet.y) / tuning.floatDepth, 0.0, 1.0);
    glm::dvec2 goal =
        wish * (command.sprint ? tuning.sprintSpeed : tuning.runSpeed) * glm::mix(1.0, tuning.swimShare, wading);
    double acceleration = pushing ? tuning.airGrip : 0;
    // On a journey, hopping is no quicker up a slope than running.
    if (body.mode == MovementMode::airborne && tuning.isStrenuous && body.feet.y < here.height + 2)
        goal *= uphillSpeedShare(std::max(0.0, glm::dot(wish, here.slope)), tuning);
    if (body.mode == MovementMode::standing) {
        goal *= uphillSpeedShare(std::max(0.0, glm::dot(wish, here.slope)), tuning);
        acceleration = tuning.groundGrip;
    } else if (body.mode == MovementMode::swimming) {
        goal += here.flow;
        acceleration = tuning.waterGrip;
    } else if (body.mode == MovementMode::sliding) {
        acceleration *= slidingGripShare;
    }
    setFlat(body.velocity, flat(body.velocity) + clampLength(goal - flat(body.velocity), acceleration * dt));
    if (pushing) body.heading = lerpYaw(body.heading, yawOf(wish), dampFactor(tuning.turnRate, dt));
}

/// Jumps if the key was pressed within the jump buffer, and the body had footing within the coyote time.
void jumpIfAsked(Character& body, const Command& command, const Tuning& tuning, const Ground::Contact& here) {
    constexpr double surfaceTolerance = 0.3;  // Metres.
    const bool atSurface =
        body.mode == MovementMode::swimming && body.feet.y > here.waterLevel - tuning.floatDepth - surfaceTolerance;
    body.sinceGrounded = body.mode == MovementMode::standing || atSurface ? 0 : body.sinceGrounded + dt;
    body.sinceJumpKey = command.jump ? 0 : body.sinceJumpKey + dt;
    if (body.sinceGrounded > tuning.coyoteTime || body.sinceJumpKey > tuning.jumpBuffer) return;
    body.opensGliderAtApex = command.launching;
    body.velocity.y = body.opensGliderAtApex ? std::sqrt(2 * tuning.gravity * tuning.launchHeight) : tuning.jumpSpeed;
    body.mode = MovementMode::airborne;
    body.sinceGrounded = body.sinceJumpKey = longAgo;
}

/// Opens or folds the glider when jump is pressed in the air. A press just before landing is left for the next jump.
void toggleGlider(Character& body, const Command& command, const Tuning& tuning, const Ground::Contact& here) {
    constexpr double leastClearance = 1;  // Metres.
    constexpr double apexRiseSpeed = 2;   // Metres a second.
    const double clearance = body.feet.y - std::max(here.height, here.waterLevel);
    const bool aloft = body.mode == MovementMode::airborne && body.sinceGrounded > tuning.coyoteTime &&
                       (clearance > leastClearance || body.velocity.y > 0);
    body.opensGliderAtApex = body.opensGliderAtApex && body.mode == MovementMode::airborne;
    if (body.mode == MovementMode::gliding) {
        if (command.jump) body.mode = MovementMode::airborne;
        body.sinceJumpKey = longAgo;
        return;
    }
    if (aloft && body.sinceJumpKey == 0) {
        body.opensGliderAtApex = true;
        body.sinceJumpKey = longAgo;
    }
    // The glider waits for the top of a jump, so as not to cut it short.
    if (body.opensGliderAtApex && body.velocity.y < apexRiseSpeed) openGlider(body, command, tuning);
}

/// Whether the steep ground ahead of a walker is only a bump, with ground that can be walked on a stride beyond.
bool isOnlyBump(const Character& body, const Tuning& tuning, const Ground& ground) {
    constexpr double mostRise = 1.95;  // Metres.
    if (glm::length(flat(body.velocity)) < 1e-6) return false;
    return std::ranges::any_of(std::array{0.7, 1.4}, [&](double stride) {
        const Ground::Contact beyond =
            ground.at(withinWorld(flat(body.feet) + glm::normalize(flat(body.velocity)) * stride));
        const double rise = beyond.height - body.feet.y;
        return !isSteep(beyond, tuning) && rise > -stepHeight && rise < mostRise;
    });
}

/// Moves a standing body one step along the ground. It is deflected along slopes too steep to go up, and becomes
/// airborne over a drop.
void walk(Character& body, const Tuning& tuning, const Ground& ground) {
    const auto ahead = [&] { return withinWorld(flat(body.feet) + flat(body.velocity) * dt); };
    Ground::Contact there = groundContactAt(ahead(), body, ground);
    const auto blocked = [&] { return isSteep(there, tuning) && there.height > body.feet.y; };
    if (blocked() && !isOnlyBump(body, tuning, ground)) {
        setFlat(body.velocity, withoutUphill(flat(body.velocity), there.slope));
        there = groundContactAt(ahead(), body, ground);
        if (blocked()) {
            body.velocity = glm::dvec3{0};
            return;
        }
    }
    setFlat(body.feet, ahead());
    if (there.height < body.feet.y - (isSteep(there, tuning) ? 0 : stepHeight)) {
        body.mode = MovementMode::airborne;
    } else {
        body.feet.y = there.height;
    }
    body.velocity.y = 0;
}

/// Pushes the body out of a steep face sideways, never upward, so that no cliff can be climbed by hitting it.
void slide(Character& body, glm::dvec2 from, const Tuning& tuning, const Ground& ground) {
    body.mode = MovementMode::sliding;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Ground::Contact there = groundContactAt(flat(body.feet), body, ground);
        if (body.feet.y >= there.height) return;
        if (!isSteep(there, tuning)) break;
        setFlat(body.velocity, withoutUphill(flat(body.velocity), there.slope));
        const glm::dvec3 normal = glm::normalize(glm::dvec3{-there.slope.x, 1, -there.slope.y});
        body.velocity -= normal * std::min(0.0, glm::dot(body.velocity, normal));
        body.velocity *= 1 - tuning.slideDrag * dt;
        const double sunk = there.height - body.feet.y + 1e-3;
        setFlat(body.feet, withinWorld(flat(body.feet) - there.slope * (sunk / glm::dot(there.slope, there.slope))));
    }
    const Ground::Contact there = groundContactAt(flat(body.feet), body, ground);
    if (body.feet.y >= there.height) return;
    // It has reached the foot of the face, or is wedged between two. Either holds it up, so it can jump out.
    if (isSteep(there, tuning)) {
        setFlat(body.feet, from);
        body.velocity = glm::dvec3{0};
    }
    body.feet.y = groundContactAt(flat(body.feet), body, ground).height;
    body.velocity.y = 0;
    body.mode = MovementMode::standing;
}

/// Moves a character that is not standing: in free fall, in a glide or afloat.
void moveOffGround(Character& body, const Tuning& tuning, const Ground& ground, const Ground::Contact& here) {
    double lift = body.mode == MovementMode::gliding ? 0 : -tuning.gravity;
    if (body.mode == MovementMode::swimming) {
        // Buoyancy is a damped spring that pulls the swimmer to the floating depth.
        constexpr double stiffness = 30;
        constexpr double damping = 8;
        constexpr double longestStretch = 1.2;  // Metres.
        const double sunk = here.waterLevel - tuning.floatDepth - body.feet.y;
        lift = std::min(sunk, longestStretch) * stiffness - body.velocity.y * damping;
    } else if (body.mode != MovementMode::gliding) {
        body.mode = MovementMode::airborne;
    }
    const glm::dvec2 from = flat(body.feet);
    const double rising = std::max(body.velocity.y + lift * dt, -fastestFall);
    // The mean of the old and the new speed makes the arc exact under constant gravity.
    body.feet.y += (body.velocity.y + rising) / 2 * dt;
    body.velocity.y = rising;
    setFlat(body.feet, withinWorld(from + flat(body.velocity) * dt));

    const Ground::Contact there = groundContactAt(flat(body.feet), body, ground);
    if (body.feet.y > there.height) return;
    if (isSteep(there, tuning)) {
        slide(body, from, tuning, ground);
        return;
    }
    body.feet.y = there.height;
    // A jump up a slope may graze it while still rising.
    if (body.velocity.y > 0 && body.mode == MovementMode::airborne) return;
    body.velocity.y = 0;
    body.mode = MovementMode::standing;
}

void updateSwimming(Character& body, const Tuning& tuning, const Ground::Contact& here) {
    constexpr double leavesWaterAbove = 0.4;  // Metres above the floating depth.
    const double afloat = here.waterLevel - tuning.floatDepth;
    const bool deep = afloat > here.height;
    if (body.mode == MovementMode::swimming) {
        if (!deep || body.feet.y > afloat + leavesWaterAbove) body.mode = MovementMode::airborne;
    } else if (deep && body.feet.y < afloat && body.velocity.y <= 0) {
        body.mode = MovementMode::swimming;
    }
}

/// Running, jumping, swimming and gliding.
void moveFreely(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    const Ground::Contact here = groundContactAt(flat(body.feet), body, ground);
    updateSwimming(body, tuning, here);
    if (body.mode != MovementMode::gliding) steer(body, command, tuning, here);
    jumpIfAsked(body, command, tuning, here);
    toggleGlider(body, command, tuning, here);
    if (body.mode == MovementMode::gliding) {
        const double clearance = body.feet.y - std::max(here.height, here.waterLevel);
        steerGlider(body, command, tuning, ground.updrafts().updraftAt(body.feet, clearance));
        setFlat(body.velocity, flat(body.velocity) + ground.updrafts().driftAt(body.feet, clearance));
    }
    if (body.mode == MovementMode::standing) {
        walk(body, tuning, ground);
    } else {
        moveOffGround(body, tuning, ground, here);
    }
}

}  // namespace

glm::dvec2 wishDirectionOf(const Command& command) {
    const glm::dvec2 stick = clampLength(command.move, 1);
    return rightOf(command.yaw) * stick.x + aheadOf(command.yaw) * stick.y;
}

double steeringOf(const Character& body, const Command& command) {
    constexpr double stickDeadZone = 0.1;
    constexpr double fullSteeringError = 45;  // Degrees between the heading and the view.
    if (std::abs(command.move.x) > stickDeadZone) return std::clamp(command.move.x, -1.0, 1.0);
    return std::clamp(std::remainder(command.yaw - body.heading, 360.0) / fullSteeringError, -1.0, 1.0) *
           std::clamp(command.move.y, 0.0, 1.0);
}

Pace paceOf(const Character& body) {
    constexpr double slowestRun = 0.5;  // Metres a second.
    switch (body.mode) {
    case MovementMode::climbing: return Pace::climb;
    case MovementMode::gliding: return Pace::glide;
    case MovementMode::glissading: return Pace::board;
    case MovementMode::boating: return Pace::boat;
    case MovementMode::swimming: return Pace::swim;
    default: return glm::length(body.velocity) > slowestRun ? Pace::run : Pace::still;
    }
}

Character step(Character character, Command command, const Tuning& tuning, const Ground& ground) {
    const Character before = character;
    const glm::dvec3 from = character.feet;
    // The sprint key also dives and hauls in the sail, which take no breath.
    if (character.isWinded && character.mode != MovementMode::gliding && character.mode != MovementMode::boating)
        command.sprint = false;
    spendStamina(character, command, tuning, ground);
    chooseMove(character, command, tuning, ground);
    switch (character.mode) {
    case MovementMode::climbing: climb(character, command, tuning, ground); break;
    case MovementMode::glissading: glissade(character, command, tuning, ground); break;
    case MovementMode::boating: sail(character, command, tuning, ground); break;
    case MovementMode::sitting: break;
    default: moveFreely(character, command, tuning, ground);
    }
    const double speed = glm::length(flat(character.velocity));
    avoidObstacles(character, from, ground);
    // The glider survives a glancing collision, but folds if it loses half its speed.
    if (character.mode == MovementMode::gliding && glm::length(flat(character.velocity)) < 0.5 * speed)
        character.mode = MovementMode::airborne;
    trackFall(character, before, tuning);
    return character;
}

Character placedAt(glm::dvec2 place, double heading, const Tuning& tuning, const Ground& ground) {
    RIDGELINE_ASSERT(std::isfinite(place.x) && std::isfinite(place.y));
    Ground::Contact here = ground.at(place);
    for (const Solid& solid : ground.solids().around(place)) {
        if (solid.use == Solid::Use::deck && solid.distanceTo(place) < 0)
            here = {std::max(here.height, solid.topAt(place)), {}, here.waterLevel};
    }
    for (const Obstacle& obstacle : ground.obstacles().around(place)) {
        const double top = obstacle.topAt(place, bodyRadius).value_or(here.height);
        if (obstacle.crag && top > here.height) here = {top, {}, here.waterLevel};
    }
    const double afloat = here.waterLevel - tuning.floatDepth;
    Character body{.feet = {place.x, std::max(here.height, afloat), place.y}, .heading = heading};
    if (afloat > here.height) {
        body.mode = MovementMode::swimming;
    } else if (!isSteep(here, tuning)) {
        body.mode = MovementMode::standing;
    }
    avoidObstacles(body, body.feet, ground);
    // Where two buildings join there may be no way out but up.
    for (const Solid& solid : ground.solids().around(flat(body.feet))) {
        if (isInside(body, solid, bodyRadius / 2)) body.feet.y = solid.topAt(flat(body.feet));
    }
    return body;
}

}  // namespace ridgeline::game
