#include "game/movement/glider.hpp"

#include <algorithm>

namespace ridgeline::game {
namespace {

constexpr double glideGravity = 15;   ///< Metres a second squared: gravity, as the wing feels it.
constexpr double slowest = 11;        ///< Metres a second.
constexpr double minSink = 0.9;       ///< Metres a second.
constexpr double steepestDive = 0.9;  ///< Radians.
constexpr double steepestZoom = 0.6;  ///< Radians.
constexpr double steepestBank = 0.8;  ///< Radians.

/// Sprinting dives, and so does pressing ahead while looking steeply down.
double speedWanted(const Command& command, const Tuning& tuning) {
    const double ahead = std::clamp(command.move.y, -1.0, 1.0);
    if (ahead < 0) return glm::mix(tuning.cruiseSpeed, slowest, -ahead);
    const double dive = command.sprint ? 1 : ahead * glm::smoothstep(-28.0, -65.0, command.pitch);
    return glm::mix(tuning.cruiseSpeed + 2.5 * ahead, tuning.diveSpeed, dive);
}

}  // namespace

void openGlider(Character& body, const Command& command, const Tuning& tuning) {
    const glm::dvec2 level = flat(body.velocity);
    body.heading = glm::length(level) > 2 ? yawOf(level) : command.yaw;
    // The opening canopy slows a fall.
    const double rising = std::max(body.velocity.y, -9.0);
    const double ahead = std::max(glm::length(level), 7.0);
    const double apex = std::max(rising, 0.0) * std::max(rising, 0.0) / (2 * tuning.gravity);
    body.glide = {.speed = std::min(std::hypot(ahead, rising), tuning.diveSpeed),
                  .slope = std::atan2(rising, ahead),
                  .ceiling = body.feet.y + apex};
    body.mode = MovementMode::gliding;
}

void steerGlider(Character& body, const Command& command, const Tuning& tuning, double updraft) {
    constexpr double dt = stepSeconds;
    Glide& glide = body.glide;
    glide.seconds += dt;
    glide.bank = glm::mix(glide.bank, steeringOf(body, command) * steepestBank, easing(4.5, dt));
    // A banked turn, in radians a second: g tan(bank) / speed, with the speed's effect softened.
    const double turn = std::tan(glide.bank) * glideGravity * 1.25 / std::max(glide.speed * 0.6 + 8, slowest);
    body.heading = std::remainder(body.heading + glm::degrees(turn) * dt, 360.0);

    // The drag polar, as a share of weight: parasitic drag grows with speed squared, and induced drag falls with it and
    // grows with bank. Their sum is least a little above the cruising speed.
    const double pace = glide.speed / (tuning.cruiseSpeed + 1.2);
    const double load = 1 + 0.9 * glide.bank * glide.bank;
    const double drag = (pace * pace + load / std::max(pace * pace, 0.35)) / (2 * tuning.glideRatio);
    // It opens with a gust behind it, so that a run off a summit becomes flight without a plunge.
    constexpr double gustSeconds = 1.1;
    constexpr double gustAcceleration = 13;  // Metres a second squared.
    const bool opening = glide.seconds < gustSeconds && glide.speed < tuning.cruiseSpeed;
    const double excess = opening ? 0 : glide.speed - speedWanted(command, tuning);
    // The gust adds energy, so the ceiling stops it from being turned into height, even by folding at the last moment.
    const double room = std::max(0.0, glide.ceiling - body.feet.y);
    const double fastestRise = std::min(std::sqrt(room * tuning.gravity), room * 3) - minSink;
    const double highest = std::asin(std::clamp(fastestRise / glide.speed, -1.0, 1.0));
    // Pitch controls speed: climb when too fast and dive when too slow, about the steady glide's slope of -drag.
    const double wanted = std::clamp(excess * (command.move.y < 0 ? 0.06 : 0.035) - drag, -steepestDive, steepestZoom);
    glide.slope = std::min(glm::mix(glide.slope, wanted, easing(2.6, dt)), highest);
    glide.speed = std::max(
        glide.speed + ((opening ? gustAcceleration : 0) - glideGravity * (std::sin(glide.slope) + drag)) * dt, 6.0);

    glide.lift = glm::mix(glide.lift, updraft, easing(2.5, dt));
    glide.ceiling += (glide.lift - minSink) * dt;
    const glm::dvec2 level = aheadOf(body.heading) * (glide.speed * std::cos(glide.slope));
    body.velocity = {level.x, glide.speed * std::sin(glide.slope) + glide.lift, level.y};
}

}  // namespace ridgeline::game
