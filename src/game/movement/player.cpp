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
    camera_.mayGoUnderwater = lookedUp_ = false;
    camera_.eye = pushedClear(eye, ground.seenFrom(eye));
}

void Player::moveToNewGround(const Ground& before, const Ground& after) {
    if (flying_) {
        camera_.eye = pushedClear(camera_.eye, groundBelow(after));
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
    seated.opensGliderAtApex = current_.opensGliderAtApex;
    seated.glide = current_.glide;
    seated.glide.ceiling += seated.feet.y - current_.feet.y;
    previous_ = current_ = seated;
    snapCamera(after);
}

void Player::throwUpward(double speed) {
    current_.velocity.y = speed;
    current_.mode = MovementMode::airborne;
    current_.opensGliderAtApex = true;
    current_.sinceGrounded = 1e9;
}

void Player::restart(const Character& body, const Ground& ground) {
    previous_ = current_ = body;
    look_ = {.yaw = body.heading, .pitch = -10};
    pose_ = settledPose(current_, ground);
    snapCamera(ground);
}

/// Puts the camera where it would settle, by easing it for a very long time.
void Player::snapCamera(const Ground& ground) {
    constexpr double forever = 100;
    camera_.boomMetres = camera_.wantedBoomMetres;
    camera_.mayGoUnderwater = lookedUp_ = false;
    camera_.mayDip = comfort_.cameraTilts();
    camera_ = follow(camera_, current_.feet, look_, forever, ground);
}

void Player::setLook(const Look& look) {
    lookedUp_ = lookedUp_ || look.pitch > look_.pitch;
    look_ = {std::remainder(look.yaw, 360.0), std::clamp(look.pitch, -maxPitchDegrees, maxPitchDegrees)};
}

void Player::setFlightSpeed(double speed) { flightSpeed_ = std::clamp(speed, slowestFlight, fastestFlight); }

void Player::update(const Input& input, double seconds, const Ground& ground) {
    RIDGELINE_ASSERT(seconds >= 0);
    constexpr double mostWidening = 20;         // Degrees.
    constexpr double wideningStartSpeed = 6.0;  // Metres a second.
    constexpr double fullWideningSpeed = 46.0;
    constexpr double wideningRate = 3;  // Per second.
    setLook({look_.yaw + input.turn.yaw, look_.pitch + input.turn.pitch});
    if (input.toggleFlight) {
        if (flying_) {
            const glm::dvec2 place = withinWorld(flat(camera_.eye));
            const double feet = std::max(camera_.eye.y - bodyHeight, ground.at(place).height);
            previous_ = current_ = Character{.feet = {place.x, feet, place.y}, .heading = look_.yaw};
            camera_.pivot = camera_.eye;
            camera_.boomMetres = 1;
        }
        look_ = view();
        camera_.dipDegrees = 0;
        flying_ = !flying_;
        flightVelocity_ = glm::dvec3{0};
    }
    const bool rushing =
        !comfort_.fixedFieldOfView && !flying_ && (steersLikeGlider(current_) || current_.opensGliderAtApex);
    viewWideningDegrees_ = glm::mix(
        viewWideningDegrees_,
        rushing ? mostWidening * glm::smoothstep(wideningStartSpeed, fullWideningSpeed, glm::length(current_.velocity))
                : 0,
        dampFactor(wideningRate, seconds));
    if (flying_) {
        fly(input, std::min(seconds, longestFrame), groundBelow(ground));
    } else {
        run(input, std::min(seconds, longestFrame), ground);
    }
}

void Player::turnCameraBehind(const Input& input, double seconds) {
    constexpr double stickDeadZone = 0.1;
    constexpr double bankFollowDelay = 0.2;  // Seconds after the player last turned the camera, like the next two.
    constexpr double glideFollowDelay = 2.5;
    constexpr double runFollowDelay = 1;
    constexpr double leastMovingSpeed = 2;  // Metres a second.
    constexpr double bankFollowRate = 4;    // Per second, like the other rates.
    constexpr double glideFollowRate = 0.8;
    constexpr double runFollowRate = 0.9;
    constexpr double crampedBoomShare = 0.7;
    constexpr double lowestTiltPitch = -45;  // Degrees.
    constexpr double tiltDownSpeed = 25;     // Degrees a second.
    constexpr double tiltBackSpeed = 4;      // Degrees a second.
    constexpr double levelGlidePitch = -10;  // Degrees.
    constexpr double glideSlopeShare = 0.35;
    constexpr double diveStartPitch = -28;      // Degrees.
    constexpr double lowestGlidePitch = -27.0;  // Degrees: just short of the pitch that starts a dive.
    constexpr double glidePitchRate = 0.9;
    sinceTurned_ = input.turn.yaw != 0 || input.turn.pitch != 0 ? 0 : sinceTurned_ + seconds;
    const bool gliding = steersLikeGlider(current_);
    double rate = 0;
    if (gliding && std::abs(input.move.x) > stickDeadZone) {
        // The camera must follow a banked turn, since pressing ahead steers toward the view and would undo the turn.
        rate = sinceTurned_ > bankFollowDelay ? bankFollowRate : 0;
        turnFollowSecondsLeft_ = 1;
    } else if (gliding) {
        turnFollowSecondsLeft_ = sinceTurned_ == 0 ? 0 : std::max(0.0, turnFollowSecondsLeft_ - seconds);
        rate = turnFollowSecondsLeft_ > 0
                   ? bankFollowRate
                   : (comfort_.cameraFollows && sinceTurned_ > glideFollowDelay && input.move.y <= 0 ? glideFollowRate
                                                                                                     : 0);
    } else if (comfort_.cameraFollows && sinceTurned_ > runFollowDelay &&
               glm::length(flat(current_.velocity)) > leastMovingSpeed) {
        // Sidestepping and backing away leave the view alone, or they would run in circles.
        rate = runFollowRate * std::clamp(input.move.y, 0.0, 1.0);
    }
    // A slope behind would press the camera against the character, so it rises and looks down the hill.
    const bool cramped = camera_.boomMetres < crampedBoomShare * camera_.wantedBoomMetres &&
                         glm::length(current_.velocity) > leastMovingSpeed;
    if (comfort_.cameraTilts() && sinceTurned_ > runFollowDelay && current_.mode != MovementMode::gliding) {
        const double tilt = cramped && look_.pitch > lowestTiltPitch
                                ? tiltDownSpeed * seconds
                                : -std::min(slopeTiltDegrees_, tiltBackSpeed * seconds);
        slopeTiltDegrees_ += tilt;
        look_.pitch -= tilt;
    } else {
        slopeTiltDegrees_ = 0;
    }
    if (rate > 0) look_.yaw = lerpYaw(look_.yaw, current_.heading, dampFactor(rate, seconds));
    if (current_.mode == MovementMode::gliding && comfort_.cameraTilts() && sinceTurned_ > glideFollowDelay &&
        look_.pitch > diveStartPitch) {
        look_.pitch =
            glm::mix(look_.pitch,
                     std::max(levelGlidePitch + glideSlopeShare * glm::degrees(current_.glide.slope), lowestGlidePitch),
                     dampFactor(glidePitchRate, seconds));
    }
}

/// Raises the view toward the slope ahead of a runner or a climber, unless the player has just turned it.
void Player::lookUpSlope(const Input& input, double seconds, const Ground& ground) {
    constexpr double lookAhead = 12;    // Metres.
    constexpr double slopeShare = 0.6;  // Of the slope's angle.
    constexpr double levelPitch = -10;  // Degrees.
    constexpr double highestPitch = 20;
    constexpr double rate = 0.9;  // Per second.
    const bool isAfoot = current_.mode == MovementMode::standing || current_.mode == MovementMode::climbing;
    if (!comfort_.cameraTilts() || sinceTurned_ < 1 || input.move.y <= 0 || !isAfoot) return;
    const double rise =
        ground.at(withinWorld(flat(current_.feet) + aheadOf(look_.yaw) * lookAhead)).height - current_.feet.y;
    const double wanted = std::min(levelPitch + slopeShare * glm::degrees(std::atan(rise / lookAhead)), highestPitch);
    // It comes down again only by as much as it was raised.
    const double room = rise > 0.15 * lookAhead ? wanted - look_.pitch : -uphillTiltDegrees_;
    const double tilt = std::max(room * dampFactor(rate, seconds), -uphillTiltDegrees_);
    uphillTiltDegrees_ += tilt;
    look_.pitch += tilt;
}

/// One frame with the character: takes as many fixed steps as are due, and moves the camera after it.
void Player::run(const Input& input, double seconds, const Ground& ground) {
    constexpr double pullBackRate = 2.5;  // Per second.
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
    if (sinceTurned_ == 0) uphillTiltDegrees_ = 0;
    lookUpSlope(input, seconds, ground);
    const double pullBack =
        comfort_.cameraSways ? double{std::max(pose_.rig.gliderDeployed, pose_.rig.boatDeployed)} : 0;
    camera_.pullBackShare = glm::mix(camera_.pullBackShare, pullBack, dampFactor(pullBackRate, seconds));
    constexpr double zoomPerNotch = 0.88;
    constexpr double nearestZoom = 2;  // Metres of boom.
    constexpr double farthestZoom = 30;
    camera_.wantedBoomMetres =
        std::clamp(camera_.wantedBoomMetres * std::pow(zoomPerNotch, input.wheel), nearestZoom, farthestZoom);
    camera_.mayGoUnderwater = lookedUp_ && current_.mode == MovementMode::swimming && look_.pitch > 0;
    camera_.mayDip = comfort_.cameraTilts();
    camera_ = follow(camera_, shown().feet, look_, seconds, ground);
}

/// One frame of the free camera.
void Player::fly(const Input& input, double seconds, const Ground& ground) {
    constexpr double speedPerNotch = 1.25;
    constexpr double sprintFactor = 5;
    constexpr double accelerationRate = 8;  // Per second.
    constexpr double leastDiveShare = 0.2;  // Of the speed, downward, to pass below the surface.
    setFlightSpeed(flightSpeed_ * std::pow(speedPerNotch, input.wheel));
    const double speed = std::min(flightSpeed_ * (input.sprint ? sprintFactor : 1), fastestFlight);
    const glm::dvec2 stick = clampLength(input.move, 1);
    const glm::dvec2 right = rightOf(look_.yaw) * stick.x;
    const glm::dvec3 goal = (directionOf(look_) * stick.y + glm::dvec3{right.x, 0, right.y}) * speed;
    flightVelocity_ = glm::mix(flightVelocity_, goal, dampFactor(accelerationRate, seconds));
    const glm::dvec3 moved = camera_.eye + flightVelocity_ * seconds;
    const glm::dvec2 place = withinWorld(flat(moved));
    const glm::dvec3 eye{place.x, std::min(moved.y, surfaceAt(moved, ground) + world::maxAltitude), place.y};
    // The surface is crossed only by flying down or up through it, never by skimming along a river.
    const bool under = camera_.eye.y < ground.at(flat(camera_.eye)).waterLevel;
    const bool sinks = under ? goal.y <= 0 : goal.y < -leastDiveShare * speed;
    camera_.eye = under || sinks ? clearedOrSubmerged(eye, sinks ? eyeClearance : -eyeClearance, ground)
                                 : pushedClear(eye, ground);
}

Character Player::shown() const {
    const double share = std::clamp(accumulator_ / stepSeconds, 0.0, 1.0);
    Character between = current_;
    between.feet = previous_.feet + (current_.feet - previous_.feet) * share;
    between.heading = previous_.heading + std::remainder(current_.heading - previous_.heading, 360.0) * share;
    return between;
}

}  // namespace ridgeline::game
