// The little boat: it turns toward the stick, gathers speed, and goes with the current.
#include <algorithm>

#include "game/movement/collision.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double boatTurnRate = 130;     ///< Degrees a second.
constexpr double boatFloorDepth = 0.05;  ///< Metres from the surface down to the feet.

void stepAshore(Character& body, const Tuning& tuning) {
    body.mode = MovementMode::airborne;
    body.velocity.y = 0.6 * tuning.jumpSpeed;
}

}  // namespace

void sail(Character& body, const Command& command, const Tuning& tuning, const Ground& ground) {
    const Ground::Contact here = underfoot(flat(body.feet), body, ground);
    const glm::dvec2 wish = wishDirectionOf(command);
    if (glm::length(wish) > 0.1) {
        const double turn = std::clamp(std::remainder(yawOf(wish) - body.heading, 360.0) / 30, -1.0, 1.0);
        body.heading = std::remainder(body.heading + turn * boatTurnRate * stepSeconds, 360.0);
    }
    // Work relative to the current: the forward speed eases toward the stick's, and the sideways slip decays.
    const glm::dvec2 ahead = aheadOf(body.heading);
    const glm::dvec2 throughWater = flat(body.velocity) - here.flow;
    const double goal = std::max(0.0, glm::dot(wish, ahead)) * tuning.boatSpeed * (command.sprint ? 1.35 : 1);
    const double speed = glm::mix(glm::dot(throughWater, ahead), goal, easing(goal > 0 ? 1.1 : 0.6, stepSeconds));
    const glm::dvec2 sideslip = (throughWater - ahead * glm::dot(throughWater, ahead)) * (1 - easing(3, stepSeconds));
    setFlat(body.velocity, here.flow + ahead * speed + sideslip);

    const auto onward = [&] { return withinWorld(flat(body.feet) + flat(body.velocity) * stepSeconds); };
    const auto runsAground = [&](const Ground::Contact& contact) {
        return contact.waterLevel - contact.height < boatDraught && body.feet.y < contact.height + 1;
    };
    // The boat glances off a bank. The player steps ashore only by steering straight at it.
    const Ground::Contact bank = underfoot(onward(), body, ground);
    const glm::dvec2 shoreward = glm::normalize(bank.slope + 1e-9);
    const bool lands = runsAground(bank) && goal > 0 && glm::dot(wish, shoreward) > 0.8 && !isSteep(bank, tuning);
    if (runsAground(bank)) setFlat(body.velocity, withoutUphill(flat(body.velocity), shoreward) - shoreward * 0.3);
    const glm::dvec2 next = onward();
    const Ground::Contact there = underfoot(next, body, ground);
    const bool aground = runsAground(there) && there.height >= here.height;
    // The boat cannot go up water whose rise over run is above 0.6.
    const bool facesWaterfall = there.waterLevel - here.waterLevel > 0.6 * glm::distance(next, flat(body.feet)) + 1e-3;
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
    body.feet.y = body.velocity.y < 0 ? std::max(body.feet.y + body.velocity.y * stepSeconds, afloat)
                                      : std::max(std::min(afloat, body.feet.y + 9 * stepSeconds), under.height);
}

}  // namespace ridgeline::game
