#include "game/movement/player.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace ridgeline::game {
namespace {

double surfaceAt(const glm::dvec3& point, const Ground& ground) {
    const Ground::Contact contact = ground.at(flat(point));
    return std::max(contact.height, contact.waterLevel);
}

bool steersLikeGlider(const Character& body) {
    return body.mode == MovementMode::gliding || body.mode == MovementMode::glissading;
}

}  // namespace

void Player::place(const Placement& placement, const Ground& ground) {
    setLook(placement.look);
    flying_ = placement.altitude.has_value();
    flightVelocity_ = glm::dvec3{0};
    if (!flying_) {
        previous_ = current_ = placedAt(placement.place, look_.yaw, tuning_, ground);
        pose_ = settledPose(current_, ground);
        snapCamera(ground);
        return;
    }
    glm::dvec3 eye{placement.place.x, 1e6, placement.place.y};
    // The first pass samples the land alone, and the second includes its earthworks if the eye is low enough.
    for (int look = 0; look < 2; ++look) eye.y = surfaceAt(eye, ground.seenFrom(eye)) + *placement.altitude;
    previous_ = current_ = Character{.feet = eye, .heading = look_.yaw};
    camera_.dives = lookedUp_ = false;
    camera_.eye = cleared(eye, ground.seenFrom(eye));
}

void Player::reseat(const Ground& before, const Ground& after) {
    if (flying_) {
        camera_.eye = cleared(camera_.eye, groundBelow(after));
        return;
    }
    // Someone who stands on a bridge is on it still, or on the ground if it has gone.
    const double aloft =
        current_.mode == MovementMode::standing ? 0 : std::max(0.0, current_.feet.y - surfaceAt(current_.feet, before));
    Character seated = placedAt(flat(current_.feet), current_.heading, tuning_, after);
    if (aloft > 0) seated.feet.y = std::max(seated.feet.y, surfaceAt(seated.feet, after) + aloft);
    seated.velocity = current_.velocity;
    if (aloft > 0)
        seated.mode = current_.mode == MovementMode::gliding ? MovementMode::gliding : MovementMode::airborne;
    seated.opening = current_.opening;
    seated.glide = current_.glide;
    seated.glide.ceiling += seated.feet.y - current_.feet.y;
    previous_ = current_ = seated;
    snapCamera(after);
}

void Player::toss(double speed) {
    current_.velocity.y = speed;
    current_.mode = MovementMode::airborne;
    current_.opening = true;
    current_.sinceGrounded = 1e9;
}

void Player::restart(const Character& body, const Ground& ground) {
    previous_ = current_ = body;
    look_ = {body.heading, -10};
    pose_ = settledPose(current_, ground);
    snapCamera(ground);
}

/// Puts the camera where it would settle, by easing it for a very long time.
void Player::snapCamera(const Ground& ground) {
    constexpr double forever = 100;
    camera_.boom = camera_.wanted;
    camera_.dives = lookedUp_ = false;
    camera_ = follow(camera_, current_.feet, look_, forever, ground);
}

void Player::setLook(const Look& look) {
    lookedUp_ = lookedUp_ || look.pitch > look_.pitch;
    look_ = {std::remainder(look.yaw, 360.0), std::clamp(look.pitch, -steepestLook, steepestLook)};
}

void Player::setFlightSpeed(double speed) { flightSpeed_ = std::clamp(speed, slowestFlight, fastestFlight); }

void Player::update(const Input& input, double seconds, const Ground& ground) {
    RIDGELINE_ASSERT(seconds >= 0);
    setLook({look_.yaw + input.turn.yaw, look_.pitch + input.turn.pitch});
    if (input.toggleFlight) {
        if (flying_) {
            const glm::dvec2 place = withinWorld(flat(camera_.eye));
            const double feet = std::max(camera_.eye.y - bodyHeight, ground.at(place).height);
            previous_ = current_ = Character{.feet = {place.x, feet, place.y}, .heading = look_.yaw};
            camera_.pivot = camera_.eye;
            camera_.boom = 1;
        }
        flying_ = !flying_;
        flightVelocity_ = glm::dvec3{0};
    }
    const bool rushing = !comfort_.fixedFieldOfView && !flying_ && (steersLikeGlider(current_) || current_.opening);
    // The view widens by up to 20 degrees as the speed rises from 6 to 46 m/s.
    widening_ = glm::mix(widening_, rushing ? 20 * glm::smoothstep(6.0, 46.0, glm::length(current_.velocity)) : 0,
                         easing(3, seconds));
    if (flying_) {
        fly(input, std::min(seconds, longestFrame), groundBelow(ground));
    } else {
        run(input, std::min(seconds, longestFrame), ground);
    }
}

void Player::turnCameraBehind(const Input& input, double seconds) {
    sinceTurned_ = input.turn.yaw != 0 || input.turn.pitch != 0 ? 0 : sinceTurned_ + seconds;
    const bool gliding = steersLikeGlider(current_);
    double rate = 0;
    if (gliding && std::abs(input.move.x) > 0.1) {
        // The camera must follow a banked turn, since pressing ahead steers toward the view and would undo the turn.
        rate = sinceTurned_ > 0.2 ? 4 : 0;
        trailing_ = 1;
    } else if (gliding) {
        trailing_ = sinceTurned_ == 0 ? 0 : std::max(0.0, trailing_ - seconds);
        rate = trailing_ > 0 ? 4 : (comfort_.cameraFollows && sinceTurned_ > 2.5 && input.move.y <= 0 ? 0.8 : 0);
    } else if (comfort_.cameraFollows && sinceTurned_ > 1 && glm::length(flat(current_.velocity)) > 2) {
        // Sidestepping and backing away leave the view alone, or they would run in circles.
        rate = 0.9 * std::clamp(input.move.y, 0.0, 1.0);
    }
    // A slope behind would press the camera against the character, so it rises and looks down the hill.
    const bool cramped = camera_.boom < 0.7 * camera_.wanted && glm::length(current_.velocity) > 2;
    if (comfort_.cameraFollows && sinceTurned_ > 1 && current_.mode != MovementMode::gliding) {
        const double tilt = cramped && look_.pitch > -45 ? 25 * seconds : -std::min(tilted_, 4 * seconds);
        tilted_ += tilt;
        look_.pitch -= tilt;
    } else {
        tilted_ = 0;
    }
    if (rate > 0) look_.yaw = turnedToward(look_.yaw, current_.heading, easing(rate, seconds));
    if (current_.mode == MovementMode::gliding && comfort_.cameraFollows && sinceTurned_ > 2.5 && look_.pitch > -28) {
        look_.pitch = glm::mix(look_.pitch, std::max(-10 + 0.35 * glm::degrees(current_.glide.slope), -27.0),
                               easing(0.9, seconds));
    }
}

/// One frame with the character: takes as many fixed steps as are due, and moves the camera after it.
void Player::run(const Input& input, double seconds, const Ground& ground) {
    pending_ = {.move = input.move,
                .yaw = look_.yaw,
                .sprint = input.sprint,
                .jump = pending_.jump || input.jump,
                .pitch = look_.pitch,
                .launching = launching_,
                .use = pending_.use || input.use,
                .sit = pending_.sit || input.talk};
    // The small tolerance keeps rounding from giving one frame a step too few and the next one too many.
    for (accumulator_ += seconds; accumulator_ > stepSeconds - 1e-9; accumulator_ -= stepSeconds) {
        previous_ = current_;
        current_ = step(current_, pending_, tuning_, ground);
        pose_ = step(pose_, previous_, current_, ground);
        pending_.jump = pending_.use = pending_.sit = false;
    }
    turnCameraBehind(input, seconds);
    camera_.aloft = glm::mix(camera_.aloft, double{std::max(pose_.rig.wing, pose_.rig.boat)}, easing(2.5, seconds));
    constexpr double zoomPerNotch = 0.88;
    constexpr double nearestZoom = 2;  // Metres of boom.
    constexpr double farthestZoom = 30;
    camera_.wanted = std::clamp(camera_.wanted * std::pow(zoomPerNotch, input.wheel), nearestZoom, farthestZoom);
    camera_.dives = lookedUp_ && current_.mode == MovementMode::swimming && look_.pitch > 0;
    camera_ = follow(camera_, shown().feet, look_, seconds, ground);
}

/// One frame of the free camera.
void Player::fly(const Input& input, double seconds, const Ground& ground) {
    constexpr double speedPerNotch = 1.25;
    constexpr double sprintFactor = 5;
    setFlightSpeed(flightSpeed_ * std::pow(speedPerNotch, input.wheel));
    const double speed = std::min(flightSpeed_ * (input.sprint ? sprintFactor : 1), fastestFlight);
    const glm::dvec2 stick = limited(input.move, 1);
    const glm::dvec2 right = rightOf(look_.yaw) * stick.x;
    const glm::dvec3 goal = (directionOf(look_) * stick.y + glm::dvec3{right.x, 0, right.y}) * speed;
    flightVelocity_ = glm::mix(flightVelocity_, goal, easing(8, seconds));
    const glm::dvec3 moved = camera_.eye + flightVelocity_ * seconds;
    const glm::dvec2 place = withinWorld(flat(moved));
    const glm::dvec3 eye{place.x, std::min(moved.y, surfaceAt(moved, ground) + world::highestFlight), place.y};
    // The surface is crossed only by flying down or up through it, never by skimming along a river.
    const bool under = camera_.eye.y < ground.at(flat(camera_.eye)).waterLevel;
    const bool sinks = under ? goal.y <= 0 : goal.y < -0.2 * speed;
    camera_.eye = under || sinks ? clearedOrSubmerged(eye, sinks ? eyeRoom : -eyeRoom, ground) : cleared(eye, ground);
}

Character Player::shown() const {
    const double share = std::clamp(accumulator_ / stepSeconds, 0.0, 1.0);
    Character between = current_;
    between.feet = previous_.feet + (current_.feet - previous_.feet) * share;
    between.heading = previous_.heading + std::remainder(current_.heading - previous_.heading, 360.0) * share;
    return between;
}

}  // namespace ridgeline::game
