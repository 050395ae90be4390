#include "game/movement/glider.hpp"

#include <algorithm>

namespace ridgeline::game {
namespace {

constexpr double glideGravity = 15;     ///< Metres a second squared: gravity, as the wing feels it.
constexpr double slowest = 11;          ///< Metres a second.
constexpr double minSink = 0.9;         ///< Metres a second.
constexpr double steepestDive = 0.9;    ///< Radians.
constexpr double steepestZoom = 0.6;    ///< Radians.
constexpr double steepestBank = 0.8;    ///< Radians.
constexpr double pushAheadSpeed = 2.5;  ///< Metres a second that pressing ahead adds.

/// The drag polar, as a share of weight: parasitic drag grows with speed squared, and induced drag falls with it and
/// grows with bank. Their sum is least a little above the cruising speed.
double dragAt(double speed, double bank, const Tuning& tuning) {
    constexpr double bestGlideAboveCruise = 1.2;  // Metres a second.
    constexpr double bankLoad = 0.9;              // Extra induced drag for each squared radian of bank.
    constexpr double leastSquaredRatio = 0.35;    // It limits the induced drag at low speed.
    const double speedRatio = speed / (tuning.cruiseSpeed + bestGlideAboveCruise);
    const double load = 1 + bankLoad * bank * bank;
    return (speedRatio * speedRatio + load / std::max(speedRatio * speedRatio, leastSquaredRatio)) /
           (2 * tuning.glideRatio);
}

/// Sprinting dives, and so does pressing ahead while looking steeply down.
double speedWanted(const Command& command, const Tuning& tuning) {
    constexpr double diveStartPitch = -28.0;  // Degrees.
    constexpr double fullDivePitch = -65.0;   // Degrees.
    const double ahead = std::clamp(command.move.y, -1.0, 1.0);
    if (ahead < 0) return glm::mix(tuning.cruiseSpeed, slowest, -ahead);
    const double dive = command.sprint ? 1 : ahead * glm::smoothstep(diveStartPitch, fullDivePitch, command.pitch);
    return glm::mix(tuning.cruiseSpeed + pushAheadSpeed * ahead, tuning.diveSpeed, dive);
}

}  // namespace

void openGlider(Character& body, const Command& command, const Tuning& tuning) {
    constexpr double leastHeadingSpeed = 2;    // Metres a second. Any slower, and the glider faces the view.
    constexpr double fastestSink = 9.0;        // Metres a second.
    constexpr double leastForwardSpeed = 7.0;  // Metres a second.
    const glm::dvec2 level = flat(body.velocity);
    body.heading = glm::length(level) > leastHeadingSpeed ? yawOf(level) : command.yaw;
    // The opening canopy slows a fall.
    const double rising = std::max(body.velocity.y, -fastestSink);
    const double ahead = std::max(glm::length(level), leastForwardSpeed);
    const double apex = std::max(rising, 0.0) * std::max(rising, 0.0) / (2 * tuning.gravity);
    body.glide = {.speed = std::min(std::hypot(ahead, rising), tuning.diveSpeed),
                  .slope = std::atan2(rising, ahead),
                  .ceiling = body.feet.y + apex};
    body.mode = MovementMode::gliding;
}

SteadyGlide steadyGlideOf(const Tuning& tuning) {
    const double speed = tuning.cruiseSpeed + pushAheadSpeed;
    return {speed, speed * dragAt(speed, /*bank=*/0, tuning)};
}

double circlingSinkOf(const Tuning& tuning) {
    return tuning.cruiseSpeed * dragAt(tuning.cruiseSpeed, steepestBank, tuning);
}

void steerGlider(Character& body, const Command& command, const Tuning& tuning, double updraft) {
    constexpr double dt = stepSeconds;
    constexpr double bankRate = 4.5;  // Per second.
    constexpr double turnBoost = 1.25;
    constexpr double turnSpeedShare = 0.6;
    constexpr double turnSpeedOffset = 8;      // Metres a second.
    constexpr double ceilingApproachRate = 3;  // Per second.
    constexpr double brakingPitchGain = 0.06;  // Radians for each metre a second of excess speed.
    constexpr double pitchGain = 0.035;
    constexpr double pitchRate = 2.6;      // Per second.
    constexpr double leastAirspeed = 6.0;  // Metres a second.
    constexpr double liftRate = 2.5;       // Per second.
    Glide& glide = body.glide;
    glide.seconds += dt;
    glide.bank = glm::mix(glide.bank, steeringOf(body, command) * steepestBank, dampFactor(bankRate, dt));
    // A banked turn, in radians a second: g tan(bank) / speed, with the speed's effect softened.
    const double turn = std::tan(glide.bank) * glideGravity * turnBoost /
                        std::max(glide.speed * turnSpeedShare + turnSpeedOffset, slowest);
    body.heading = std::remainder(body.heading + glm::degrees(turn) * dt, 360.0);

    const double drag = dragAt(glide.speed, glide.bank, tuning);
    // It opens with a gust behind it, so that a run off a summit becomes flight without a plunge.
    constexpr double gustSeconds = 1.1;
    constexpr double gustAcceleration = 13;  // Metres a second squared.
    const bool hasGust = glide.seconds < gustSeconds && glide.speed < tuning.cruiseSpeed;
    const double excessSpeed = hasGust ? 0 : glide.speed - speedWanted(command, tuning);
    // The gust adds energy, so the ceiling stops it from being turned into height, even by folding at the last moment.
    const double headroom = std::max(0.0, glide.ceiling - body.feet.y);
    const double fastestRise = std::min(std::sqrt(headroom * tuning.gravity), headroom * ceilingApproachRate) - minSink;
    const double steepestAllowed = std::asin(std::clamp(fastestRise / glide.speed, -1.0, 1.0));
    // Pitch controls speed: climb when too fast and dive when too slow, about the steady glide's slope of -drag.
    const double wanted = std::clamp(excessSpeed * (command.move.y < 0 ? brakingPitchGain : pitchGain) - drag,
                                     -steepestDive, steepestZoom);
    glide.slope = std::min(glm::mix(glide.slope, wanted, dampFactor(pitchRate, dt)), steepestAllowed);
    glide.speed =
        std::max(glide.speed + ((hasGust ? gustAcceleration : 0) - glideGravity * (std::sin(glide.slope) + drag)) * dt,
                 leastAirspeed);

    glide.lift = glm::mix(glide.lift, updraft, dampFactor(liftRate, dt));
    glide.ceiling += (glide.lift - minSink) * dt;
    const glm::dvec2 level = aheadOf(body.heading) * (glide.speed * std::cos(glide.slope));
    body.velocity = {level.x, glide.speed * std::sin(glide.slope) + glide.lift, level.y};
}

}  // namespace ridgeline::game
