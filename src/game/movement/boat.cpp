// The little boat: it turns toward the stick, gathers speed, and goes with the current.
#include <algorithm>

#include "game/movement/collision.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double boatTurnRate = 130;     ///< Degrees a second.
constexpr double sprintFactor = 1.35;    ///< Of the speed, with the sail hauled in.
constexpr double boatFloorDepth = 0.05;  ///< Metres from the surface down to the feet.

void stepAshore(Character& body, const Tuning& tuning) {
    constexpr double hopShareOfJump = 0.6;
    body.mode = MovementMode::airborne;
    body.velocity.y = hopShareOfJump * tuning.jumpSpeed;
}

/// The share of its usual speed that the boat makes on a heading. It is fastest across the wind, and crawls within 35
/// degrees of it, so that tacking is the quicker way upwind.
double sailingShare(glm::dvec2 ahead, const Wind& wind) {
    constexpr double paddling = 0.22;
    const double downwind = glm::dot(ahead, fromVector(wind.downwind));
    const double drive = glm::smoothstep(-0.85, -0.55, downwind) * (1.15 - 0.3 * downwind * downwind);
    return std::max(drive * std::sqrt(wind.force()), paddling);
}

}  // namespace

double fullSailSpeed(glm::dvec2 ahead, const Wind& wind, const Tuning& tuning) {
    return tuning.boatSpeed * sprintFactor * sailingShare(ahead, wind);
}

void sail(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    constexpr double stickDeadZone = 0.1;
    constexpr double fullTurnError = 30;     // Degrees off course at which it turns hardest.
    constexpr double speedUpRate = 1.1;      // Per second.
    constexpr double coastRate = 0.6;        // Per second.
    constexpr double sideslipDecayRate = 3;  // Per second.
    constexpr double leastLandingCosine = 0.8;
    constexpr double bounceSpeed = 0.3;    // Metres a second.
    constexpr double steepestWater = 0.6;  // Rise over run.
    constexpr double boardingSpeed = 9;    // Metres a second, upward.
    const Ground::Contact here = groundContactAt(flat(body.feet), body, ground);
    const glm::dvec2 wish = wishDirectionOf(command);
    if (glm::length(wish) > stickDeadZone) {
        const double turn = std::clamp(std::remainder(yawOf(wish) - body.heading, 360.0) / fullTurnError, -1.0, 1.0);
        body.heading = std::remainder(body.heading + turn * boatTurnRate * stepSeconds, 360.0);
    }
    // Work relative to the current: the forward speed eases toward the stick's, and the sideways slip decays.
    const glm::dvec2 ahead = aheadOf(body.heading);
    const glm::dvec2 throughWater = flat(body.velocity) - here.flow;
    const double goal = std::max(0.0, glm::dot(wish, ahead)) * tuning.boatSpeed * (command.sprint ? sprintFactor : 1) *
                        (ground.updrafts().isLively() ? sailingShare(ahead, ground.updrafts().wind()) : 1);
    const double speed =
        glm::mix(glm::dot(throughWater, ahead), goal, dampFactor(goal > 0 ? speedUpRate : coastRate, stepSeconds));
    const glm::dvec2 sideslip =
        (throughWater - ahead * glm::dot(throughWater, ahead)) * (1 - dampFactor(sideslipDecayRate, stepSeconds));
    setFlat(body.velocity, here.flow + ahead * speed + sideslip);

    const auto onward = [&] { return withinWorld(flat(body.feet) + flat(body.velocity) * stepSeconds); };
    const auto runsAground = [&](const Ground::Contact& contact) {
        return contact.waterLevel - contact.height < boatDraught && body.feet.y < contact.height + 1;
    };
    // The boat glances off a bank. The player steps ashore only by steering straight at it.
    const Ground::Contact bank = groundContactAt(onward(), body, ground);
    const glm::dvec2 shoreward = glm::normalize(bank.slope + 1e-9);
    const bool lands =
        runsAground(bank) && goal > 0 && glm::dot(wish, shoreward) > leastLandingCosine && !isSteep(bank, tuning);
    if (runsAground(bank))
        setFlat(body.velocity, withoutUphill(flat(body.velocity), shoreward) - shoreward * bounceSpeed);
    const glm::dvec2 next = onward();
    const Ground::Contact there = groundContactAt(next, body, ground);
    const bool aground = runsAground(there) && there.height >= here.height;
    const bool facesWaterfall =
        there.waterLevel - here.waterLevel > steepestWater * glm::distance(next, flat(body.feet)) + 1e-3;
    if (command.jump || lands || here.waterLevel <= here.height) {
        stepAshore(body, tuning);
        return;
    }
    if (aground || facesWaterfall) {
        setFlat(body.velocity, {0, 0});
    } else {
        setFlat(body.feet, next);
    }
    const Ground::Contact& under = aground || facesWaterfall ? here : there;
    const double afloat = std::max(under.waterLevel - boatFloorDepth, under.height);
    body.velocity.y = body.feet.y > afloat + 0.05 ? body.velocity.y - tuning.gravity * stepSeconds : 0;
    // A swimmer is lifted aboard in a moment.
    body.feet.y = body.velocity.y < 0
                      ? std::max(body.feet.y + body.velocity.y * stepSeconds, afloat)
                      : std::max(std::min(afloat, body.feet.y + boardingSpeed * stepSeconds), under.height);
}

}  // namespace ridgeline::game
