#include "game/player.hpp"

#include <algorithm>

namespace ridgeline::game {
namespace {

constexpr double longestFrame = 0.5;  ///< Seconds. After a longer stall the game slows, rather than race to catch up.

double surfaceAt(const glm::dvec3& point, const Ground& ground) {
    const Ground::Contact contact = ground.at(flat(point));
    return std::max(contact.height, contact.waterLevel);
}

}  // namespace

void Player::place(const Placement& placement, const Ground& ground) {
    setLook(placement.look);
    before_ = now_ = placedAt(placement.place, look_.yaw, tuning_, ground);
    flying_ = placement.altitude.has_value();
    flightVelocity_ = glm::dvec3{0};
    snapCamera(ground);
    if (placement.altitude) {
        camera_.eye = cleared({now_.feet.x, surfaceAt(now_.feet, ground) + *placement.altitude, now_.feet.z}, ground);
    }
}

void Player::reseat(const Ground& before, const Ground& after) {
    if (flying_) {
        camera_.eye = cleared(camera_.eye, after);
        return;
    }
    const double aloft = std::max(0.0, now_.feet.y - surfaceAt(now_.feet, before));
    Character seated = placedAt(flat(now_.feet), now_.heading, tuning_, after);
    seated.feet.y += aloft;
    seated.velocity = now_.velocity;
    if (aloft > 0) seated.footing = Footing::airborne;
    before_ = now_ = seated;
    snapCamera(after);
}

void Player::snapCamera(const Ground& ground) {
    constexpr double forever = 100;
    camera_.boom = camera_.wanted;
    camera_.dives = lookedUp_ = false;
    camera_ = follow(camera_, now_.feet, look_, forever, ground);
}

void Player::setLook(const Look& look) {
    lookedUp_ = lookedUp_ || look.pitch > look_.pitch;
    look_ = {std::remainder(look.yaw, 360.0), std::clamp(look.pitch, -steepestLook, steepestLook)};
}

void Player::setFlightSpeed(double speed) { flightSpeed_ = std::clamp(speed, slowestFlight, fastestFlight); }

void Player::update(const Input& input, double seconds, const Ground& ground) {
    setLook({look_.yaw + input.turn.yaw, look_.pitch + input.turn.pitch});
    if (input.toggleFlight) {
        if (flying_) {
            const glm::dvec2 place = withinWorld(flat(camera_.eye));
            const double feet = std::max(camera_.eye.y - bodyHeight, ground.at(place).height);
            before_ = now_ = Character{.feet = {place.x, feet, place.y}, .heading = look_.yaw};
            camera_.pivot = camera_.eye;
            camera_.boom = 1;
        }
        flying_ = !flying_;
        flightVelocity_ = glm::dvec3{0};
    }
    if (flying_) {
        fly(input, std::min(seconds, longestFrame), ground);
    } else {
        run(input, std::min(seconds, longestFrame), ground);
    }
}

void Player::run(const Input& input, double seconds, const Ground& ground) {
    jumpWaiting_ = jumpWaiting_ || input.jump;
    // The allowance keeps rounding from giving one frame a step too few and the next one too many.
    for (unspent_ += seconds; unspent_ > stepSeconds - 1e-9; unspent_ -= stepSeconds) {
        before_ = now_;
        now_ = step(now_, {input.move, look_.yaw, input.sprint, jumpWaiting_}, tuning_, ground);
        poise_ = step(poise_, before_, now_);
        jumpWaiting_ = false;
    }
    camera_.wanted = std::clamp(camera_.wanted * std::pow(0.88, input.wheel), 2.0, 30.0);
    camera_.dives = lookedUp_ && now_.footing == Footing::swimming && look_.pitch > 0;
    camera_ = follow(camera_, shown().feet, look_, seconds, ground);
}

void Player::fly(const Input& input, double seconds, const Ground& ground) {
    setFlightSpeed(flightSpeed_ * std::pow(1.25, input.wheel));
    const double speed = std::min(flightSpeed_ * (input.sprint ? 5 : 1), fastestFlight);
    const glm::dvec2 stick = limited(input.move, 1);
    const glm::dvec2 right = rightOf(look_.yaw) * stick.x;
    const glm::dvec3 goal = (directionOf(look_) * stick.y + glm::dvec3{right.x, 0, right.y}) * speed;
    flightVelocity_ = glm::mix(flightVelocity_, goal, easing(8, seconds));
    const glm::dvec3 moved = camera_.eye + flightVelocity_ * seconds;
    const glm::dvec2 place = withinWorld(flat(moved));
    const glm::dvec3 eye{place.x, std::min(moved.y, surfaceAt(moved, ground) + highestFlight), place.y};
    // The surface is crossed only by flying down or up through it, never by skimming along a river.
    const bool under = camera_.eye.y < ground.at(flat(camera_.eye)).waterLevel;
    const bool sinks = under ? goal.y <= 0 : goal.y < -0.2 * speed;
    camera_.eye = under || sinks ? clearedOrSubmerged(eye, sinks ? eyeRoom : -eyeRoom, ground) : cleared(eye, ground);
}

Character Player::shown() const {
    const double share = std::clamp(unspent_ / stepSeconds, 0.0, 1.0);
    Character between = now_;
    between.feet = before_.feet + (now_.feet - before_.feet) * share;
    between.heading = before_.heading + std::remainder(now_.heading - before_.heading, 360.0) * share;
    return between;
}

}  // namespace ridgeline::game
