#include "game/movement/effort.hpp"

#include <algorithm>

#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double easyRate = 1;            ///< Seconds of stamina that a second of easy movement restores.
constexpr double leastTiringRise = 0.06;  ///< Over the run.
constexpr double thinAirCost = 0.4;
constexpr double mostClimbingCost = 1.75;  ///< At this, the walls of a horn's long ridge can still be climbed.
constexpr double upwardShare = 0.9;        ///< Of the distance along a usual face.

/// Seconds of stamina that a second of sprinting up a slope uses.
double sprintingCostUp(double rise) { return rise > leastTiringRise ? 0.4 + 2 * std::min(rise, 1.0) : 0; }

/// Seconds of stamina that a second of the present move uses on a journey. Below 0, it is regained.
double strenuousCostOf(const Character& body, const Command& command, const Ground& ground) {
    using enum MovementMode;
    constexpr double stickDeadZone = 0.1;
    constexpr double restRate = 3;
    constexpr double swimmingCost = 0.25;
    const glm::dvec2 wish = wishDirectionOf(command);
    if (body.mode == swimming) return swimmingCost * (command.sprint ? 3 : 1);
    if (body.mode == sitting || body.mode == boating) return -restRate;
    if (body.mode == gliding || body.mode == glissading) return -easyRate;
    if (body.mode == climbing || body.mode == sliding) return 0;
    // Hopping up a slope costs as much as running up it, and gives no rest.
    const double rise = glm::dot(wish, ground.at(flat(body.feet)).slope);
    if (command.sprint && rise > leastTiringRise) return sprintingCostUp(rise);
    if (body.mode == airborne) return 0;
    return glm::length(wish) < stickDeadZone ? -restRate : (command.sprint ? 0 : -easyRate);
}

}  // namespace

double staminaShareOf(const Character& body, const Tuning& tuning) {
    return std::clamp(1 - body.staminaUsedSeconds / tuning.abilities.staminaSeconds, 0.0, 1.0);
}

double climbingCostOf(const Character& body, const Tuning& tuning, const Ground& ground) {
    constexpr double wetCost = 0.5;
    constexpr double coldCost = 0.3;
    if (!tuning.isStrenuous) return 1;
    const models::Sunshine& sunshine = ground.updrafts().sunshine();
    const bool isThin = sunshine && body.feet.y > sunshine->ceilingAt(toVector(flat(body.feet)));
    const double weather =
        wetCost * ground.wetness() + (ground.footingAt(flat(body.feet)) == Footing::snow ? coldCost : 0);
    return std::min(1 + (tuning.abilities.hasCoat ? 0 : weather) + (isThin ? thinAirCost : 0), mostClimbingCost);
}

double uphillSpeedShare(double rise, const Tuning& tuning) {
    // The speed is measured along the slope, so its horizontal part is less. On a journey, height is slower to earn.
    const double share = 1 / std::sqrt(1 + rise * rise);
    return tuning.isStrenuous ? share / (1 + (tuning.abilities.hasBoots ? 0.7 : 1.3) * rise) : share;
}

double sustainedSpeedUp(double rise, const Tuning& tuning) {
    const double shareSprinting = easyRate / (easyRate + sprintingCostUp(rise));
    return glm::mix(tuning.runSpeed, tuning.sprintSpeed, shareSprinting) *
           uphillSpeedShare(std::max(rise, 0.0), tuning);
}

double climbableMetresOf(const Character& body, const Tuning& tuning, const Ground& ground) {
    const double secondsLeft = tuning.abilities.staminaSeconds - body.staminaUsedSeconds;
    return upwardShare * tuning.climbSpeed * secondsLeft / climbingCostOf(body, tuning, ground);
}

double climbableMetresOnSummit(const Tuning& tuning) {
    const Abilities& can = tuning.abilities;
    return upwardShare * tuning.climbSpeed * (can.staminaSeconds + (can.hasRope ? longestRopeRest : 0)) /
           (can.hasCoat ? 1 + thinAirCost : mostClimbingCost);
}

void spendStamina(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    using enum MovementMode;
    constexpr double sandboxRestRate = 6;  // Seconds of stamina that are regained in a second.
    constexpr double accompaniedRestGain = 2;
    const bool isResting =
        body.mode == standing || body.mode == sitting || body.mode == swimming || body.mode == boating;
    const double cost =
        tuning.isStrenuous ? strenuousCostOf(body, command, ground) : (isResting ? -sandboxRestRate : 0);
    body.staminaUsedSeconds = std::clamp(
        body.staminaUsedSeconds + cost * (cost < 0 && tuning.isAccompanied ? accompaniedRestGain : 1) * stepSeconds,
        0.0, tuning.abilities.staminaSeconds);
    const double left = staminaShareOf(body, tuning);
    body.isWinded = tuning.isStrenuous && (left == 0 || (body.isWinded && left < 0.6));
    if (tuning.isStrenuous && left == 0 && body.mode == swimming) body.mishap = Mishap::sank;
}

void trackFall(Character& body, const Character& before, const Tuning& tuning) {
    using enum MovementMode;
    constexpr double slideShare = 0.25;  // A metre of sliding counts for this much of a fall.
    if (before.mode == airborne || before.mode == sliding)
        body.fallenMetres += std::max(before.feet.y - body.feet.y, 0.0) * (before.mode == sliding ? slideShare : 1);
    if (body.mode == airborne) return;
    // Water, the glider and a hold on the rock all end a fall safely.
    if (tuning.isStrenuous && body.fallenMetres > badFallMetres && (body.mode == standing || body.mode == sliding))
        body.mishap = Mishap::fell;
    if (body.mode != sliding) body.fallenMetres = 0;
}

}  // namespace ridgeline::game
