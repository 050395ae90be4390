#include "game/expedition/gifts.hpp"

#include <fmt/format.h>

#include "core/assert.hpp"

namespace ridgeline::game {
namespace {

constexpr double staminaPerFeather = 1.5;  ///< Seconds.
constexpr int feathersForFlap = 8;

}  // namespace

Tuning tuningAfter(int beaconsLit) {
    RIDGELINE_ASSERT(beaconsLit >= 0);
    Tuning tuning;
    if (beaconsLit >= 1) tuning.glideRatio = 10.4;
    if (beaconsLit >= 2) tuning.steepest = 1.55;
    if (beaconsLit >= 3) tuning.launchHeight = 100;
    if (beaconsLit >= 4) tuning.cruiseSpeed = 20;
    if (beaconsLit >= 5) tuning.steepest = 1.95;
    if (beaconsLit >= 6) tuning.glideRatio = 11.6;
    return tuning;
}

Tuning tuningFor(const Journal& journal) {
    constexpr double lastGiftStamina = 6;  // Seconds.
    const Logbook& logbook = journal.logbook;
    Tuning tuning = tuningAfter(logbook.onJourney() ? 0 : journal.giftsEarned());
    Abilities& abilities = tuning.abilities;
    if (logbook.onJourney()) {
        tuning.isStrenuous = true;
        const int earned = logbook.journey->giftsEarned();
        abilities = {
            .boat = earned >= 2, .glissade = earned >= 3, .climb = earned >= 1, .flaps = std::clamp(earned - 3, 0, 2)};
        if (earned == Journey::beacons) abilities.staminaSeconds += lastGiftStamina;
    }
    abilities.staminaSeconds += staminaPerFeather * logbook.feathers();
    abilities.flaps += logbook.feathers() / feathersForFlap;
    return tuning;
}

Event featherEvent(const Logbook& logbook) {
    const int toNext = feathersForFlap - logbook.feathers() % feathersForFlap;
    return Event::titled(Event::Kind::reward, "A golden feather",
                         toNext == feathersForFlap
                             ? "You have another flap of wings"
                             : fmt::format("More breath for climbing  ·  {} more for an extra flap", toNext));
}

}  // namespace ridgeline::game
