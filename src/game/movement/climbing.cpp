// Climbing: up cliffs, crags and walls, for as long as the stamina lasts.
#include "game/movement/collision.hpp"
#include "game/movement/effort.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double armsReach = 0.45;    ///< Metres beyond the capsule.
constexpr double lungeSpeed = 9;      ///< Metres a second.
constexpr double lungeStamina = 1.2;  ///< Seconds of stamina that a lunge uses.

/// Returns the wall or boulder that the body faces within arm's reach. Several are averaged into one sheer face.
std::optional<Face> wallInReach(const Character& body, const Ground& ground) {
    constexpr double leastFacingCosine = 0.2;
    constexpr double touchMargin = 0.1;  // Metres.
    constexpr double probeAhead = 0.12;  // Metres.
    const glm::dvec2 place = flat(body.feet);
    const glm::dvec2 ahead = aheadOf(body.heading);
    glm::dvec2 inward{0};
    for (const Solid& solid : ground.solids().around(place)) {
        const bool holds = solid.use == Solid::Use::wall || solid.use == Solid::Use::overhang;
        if (holds && isInside(body, solid, bodyRadius + armsReach) &&
            glm::dot(solid.outwardAt(place), ahead) < -leastFacingCosine)
            inward -= solid.outwardAt(place);
    }
    for (const Obstacle& obstacle : ground.obstacles().around(place)) {
        const glm::dvec2 toward = glm::normalize(obstacle.place - place + 1e-9);
        const bool touched = glm::distance(obstacle.place, place) < obstacle.radius + bodyRadius + touchMargin;
        if (obstacle.dome && touched && glm::dot(toward, ahead) > leastFacingCosine &&
            !isOver(body, obstacle, place + toward * probeAhead))
            inward += toward;
    }
    return glm::length(inward) > 0.1 ? std::optional{Face{glm::normalize(inward), Face::sheer}} : std::nullopt;
}

/// Ends a climb. A rising body hops onto the top, and any other stands up or falls.
void leaveFace(Character& body, const Tuning& tuning, const Ground& ground) {
    constexpr double groundTolerance = 0.05;  // Metres.
    constexpr double hopUpSpeed = 4.5;        // Metres a second.
    constexpr double hopInwardSpeed = 2.2;    // Metres a second.
    const Ground::Contact below = groundContactAt(flat(body.feet), body, ground);
    const bool standing = body.feet.y < below.height + groundTolerance && !isSteep(below, tuning);
    const bool overTop = body.velocity.y > 0;
    body.mode = standing ? MovementMode::standing : MovementMode::airborne;
    if (standing) body.feet.y = below.height;
    body.velocity = {0, overTop && !standing ? hopUpSpeed : 0, 0};
    if (!overTop) return;
    setFlat(body.velocity, body.face.inward * hopInwardSpeed);
    body.sinceLedge = 0;
}

}  // namespace

std::optional<Face> faceInReach(const Character& body, const Tuning& tuning, const Ground& ground) {
    if (const std::optional<Face> wall = wallInReach(body, ground)) return wall;
    const glm::dvec2 ahead = aheadOf(body.heading);
    for (const double metres : {0.0, 0.3, bodyRadius + armsReach}) {
        const Ground::Contact there = groundContactAt(withinWorld(flat(body.feet) + ahead * metres), body, ground);
        if (isSteep(there, tuning) && there.height > body.feet.y - 0.05 && glm::dot(there.slope, ahead) > 0)
            return Face{glm::normalize(there.slope), glm::length(there.slope)};
    }
    return std::nullopt;
}

double wallHeightAbove(const Character& body, const Face& face, const Tuning& tuning, const Ground& ground) {
    constexpr int mostStrides = 40;  // Of a metre each.
    double top = body.feet.y;
    for (int stride = 1; stride <= mostStrides; ++stride) {
        const Ground::Contact there =
            ground.at(withinWorld(flat(body.feet) + face.inward * static_cast<double>(stride)));
        top = std::max(top, there.height);
        if (!isSteep(there, tuning)) break;
    }
    return top - body.feet.y;
}

void climb(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    constexpr double stickDeadZone = 0.1;
    constexpr double hangingStaminaRate = 0.2;  // Seconds of stamina in a second.
    constexpr double kickOffSlope = 1.5;        // Rise over run.
    constexpr double kickOffSpeed = 4.5;        // Metres a second, away from the face.
    constexpr double faceTurnRate = 12;         // Per second.
    constexpr double lungeThreshold = 1.2;      // A multiple of the climbing speed, above which the body is lunging.
    constexpr double leastLungeUp = 0.3;        // Share of the stick.
    constexpr double lungeFadeRate = 5;         // Per second.
    constexpr double stickResponseRate = 16;    // Per second.
    constexpr double pullSpeed = 1.5;           // Metres a second.
    const std::optional<Face> face = faceInReach(body, tuning, ground);
    if (!face) {
        leaveFace(body, tuning, ground);
        return;
    }
    body.face = *face;
    const glm::dvec2 stick = clampLength(command.move, 1);
    // Running out of stamina, or jumping while pulling back, lets go.
    const bool hangs = glm::length(stick) <= stickDeadZone;
    if (hangs && tuning.abilities.hasRope && body.ropeRestSeconds < longestRopeRest &&
        body.staminaUsedSeconds > stepSeconds) {
        body.ropeRestSeconds += stepSeconds;
        body.staminaUsedSeconds -= stepSeconds;
    } else if (!tuning.isBelayed) {
        body.staminaUsedSeconds += stepSeconds * (hangs ? hangingStaminaRate : climbingCostOf(body, tuning, ground));
    }
    if (body.staminaUsedSeconds >= tuning.abilities.staminaSeconds || (command.jump && stick.y < -0.5)) {
        body.mode = MovementMode::airborne;
        body.velocity =
            glm::dvec3{-face->inward.x, kickOffSlope, -face->inward.y} * (command.jump ? kickOffSpeed : 0.0);
        return;
    }
    body.heading = lerpYaw(body.heading, yawOf(face->inward), dampFactor(faceTurnRate, stepSeconds));
    const glm::dvec3 up = glm::normalize(glm::dvec3{face->inward.x, face->slope, face->inward.y});
    const glm::dvec3 right{-face->inward.y, 0, face->inward.x};
    if (command.jump && glm::length(body.velocity) < lungeThreshold * tuning.climbSpeed) {
        body.velocity = glm::normalize(up * std::max(stick.y, leastLungeUp) + right * stick.x) * lungeSpeed;
        body.staminaUsedSeconds += lungeStamina;
    }
    const bool lunging = glm::length(body.velocity) > lungeThreshold * tuning.climbSpeed;
    body.velocity = glm::mix(body.velocity, (up * stick.y + right * stick.x) * tuning.climbSpeed,
                             dampFactor(lunging ? lungeFadeRate : stickResponseRate, stepSeconds));

    // A body that is not resting on the slope is pulled toward the face, to keep it in reach.
    const bool hanging =
        face->slope == Face::sheer || body.feet.y > groundContactAt(flat(body.feet), body, ground).height + 0.05;
    const glm::dvec2 pull = hanging ? face->inward * pullSpeed : glm::dvec2{0};
    setFlat(body.feet, withinWorld(flat(body.feet) + (flat(body.velocity) + pull) * stepSeconds));
    const double floor = groundContactAt(flat(body.feet), body, ground).height;
    const double risen = body.feet.y + body.velocity.y * stepSeconds;
    body.feet.y = hanging || floor < risen - stepHeight ? std::max(risen, floor) : floor;
    if (stick.y < 0 && face->slope == Face::sheer && body.feet.y == floor) leaveFace(body, tuning, ground);
}

}  // namespace ridgeline::game
