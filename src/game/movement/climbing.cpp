// Climbing: up cliffs, crags and walls, for as long as the breath lasts.
#include "game/movement/collision.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double armsReach = 0.45;   ///< Metres beyond the capsule.
constexpr double lungeSpeed = 9;     ///< Metres a second.
constexpr double lungeBreath = 1.2;  ///< Seconds of breath that a lunge uses.

/// Returns the wall or boulder that the body faces within arm's reach. Several are averaged into one sheer face.
std::optional<Face> wallInReach(const Character& body, const Ground& ground) {
    const glm::dvec2 place = flat(body.feet);
    const glm::dvec2 ahead = aheadOf(body.heading);
    glm::dvec2 inward{0};
    for (const Solid& solid : ground.solids().around(place)) {
        const bool holds = solid.use == Solid::Use::wall || solid.use == Solid::Use::overhang;
        if (holds && isInside(body, solid, bodyRadius + armsReach) && glm::dot(solid.outwardAt(place), ahead) < -0.2)
            inward -= solid.outwardAt(place);
    }
    for (const Obstacle& obstacle : ground.obstacles().around(place)) {
        const glm::dvec2 toward = glm::normalize(obstacle.place - place + 1e-9);
        const bool touched = glm::distance(obstacle.place, place) < obstacle.radius + bodyRadius + 0.1;
        if (obstacle.dome && touched && glm::dot(toward, ahead) > 0.2 && !isOver(body, obstacle, place + toward * 0.12))
            inward += toward;
    }
    return glm::length(inward) > 0.1 ? std::optional{Face{glm::normalize(inward), Face::sheer}} : std::nullopt;
}

/// Ends a climb. A rising body hops onto the top, and any other stands up or falls.
void leaveFace(Character& body, const Tuning& tuning, const Ground& ground) {
    const Ground::Contact below = underfoot(flat(body.feet), body, ground);
    const bool standing = body.feet.y < below.height + 0.05 && !isSteep(below, tuning);
    const bool overTop = body.velocity.y > 0;
    body.mode = standing ? MovementMode::standing : MovementMode::airborne;
    if (standing) body.feet.y = below.height;
    body.velocity = {0, overTop && !standing ? 4.5 : 0, 0};
    if (!overTop) return;
    setFlat(body.velocity, body.face.inward * 2.2);
    body.sinceLedge = 0;
}

}  // namespace

std::optional<Face> faceInReach(const Character& body, const Tuning& tuning, const Ground& ground) {
    if (const std::optional<Face> wall = wallInReach(body, ground)) return wall;
    const glm::dvec2 ahead = aheadOf(body.heading);
    for (const double metres : {0.0, 0.3, bodyRadius + armsReach}) {
        const Ground::Contact there = underfoot(withinWorld(flat(body.feet) + ahead * metres), body, ground);
        if (isSteep(there, tuning) && there.height > body.feet.y - 0.05 && glm::dot(there.slope, ahead) > 0)
            return Face{glm::normalize(there.slope), glm::length(there.slope)};
    }
    return std::nullopt;
}

void climb(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    const std::optional<Face> face = faceInReach(body, tuning, ground);
    if (!face) {
        leaveFace(body, tuning, ground);
        return;
    }
    body.face = *face;
    const glm::dvec2 stick = limited(command.move, 1);
    // Hanging still uses breath at a fifth of the rate. Running out, or jumping while pulling back, lets go.
    body.winded += stepSeconds * (glm::length(stick) > 0.1 ? 1 : 0.2);
    if (body.winded >= tuning.abilities.breath || (command.jump && stick.y < -0.5)) {
        body.mode = MovementMode::airborne;
        body.velocity = glm::dvec3{-face->inward.x, 1.5, -face->inward.y} * (command.jump ? 4.5 : 0.0);
        return;
    }
    body.heading = turnedToward(body.heading, yawOf(face->inward), easing(12, stepSeconds));
    const glm::dvec3 up = glm::normalize(glm::dvec3{face->inward.x, face->slope, face->inward.y});
    const glm::dvec3 right{-face->inward.y, 0, face->inward.x};
    if (command.jump && glm::length(body.velocity) < 1.2 * tuning.climbSpeed) {
        body.velocity = glm::normalize(up * std::max(stick.y, 0.3) + right * stick.x) * lungeSpeed;
        body.winded += lungeBreath;
    }
    const bool lunging = glm::length(body.velocity) > 1.2 * tuning.climbSpeed;
    body.velocity = glm::mix(body.velocity, (up * stick.y + right * stick.x) * tuning.climbSpeed,
                             easing(lunging ? 5 : 16, stepSeconds));

    // A body that is not resting on the slope is pulled toward the face, to keep it in reach.
    const bool hanging =
        face->slope == Face::sheer || body.feet.y > underfoot(flat(body.feet), body, ground).height + 0.05;
    const glm::dvec2 pull = hanging ? face->inward * 1.5 : glm::dvec2{0};
    setFlat(body.feet, withinWorld(flat(body.feet) + (flat(body.velocity) + pull) * stepSeconds));
    const double floor = underfoot(flat(body.feet), body, ground).height;
    const double risen = body.feet.y + body.velocity.y * stepSeconds;
    body.feet.y = hanging || floor < risen - stepHeight ? std::max(risen, floor) : floor;
    if (stick.y < 0 && face->slope == Face::sheer && body.feet.y == floor) leaveFace(body, tuning, ground);
}

}  // namespace ridgeline::game
