#include "game/expedition/gifts.hpp"

#include <fmt/format.h>

#include "core/assert.hpp"

namespace ridgeline::game {
namespace {

constexpr double staminaPerFeather = 1.5;  ///< Seconds.
constexpr int feathersForFlap = 8;

/// Metres. Once every beacon is lit, one that is near the mountain throws the glider high enough to reach the horn's
/// foot.
double launchFrom(const Place& beacon, const Journey& journey, const Tuning& tuning) {
    constexpr double farthest = 6500;  // Metres, like the next two.
    constexpr double footRadius = 600;
    constexpr double highest = 2600;
    const double metres = glm::distance(flatOf(beacon), flatOf(journey.mountain));
    const double needed = double{journey.mountain.height - beacon.height} - summitClimbOf(journey.grade) +
                          std::max(metres - footRadius, 0.0) / tuning.glideRatio;
    return metres > farthest ? tuning.launchHeight : std::clamp(needed, tuning.launchHeight, highest);
}

Tuning tuningOn(const Journey& journey, const std::optional<Place>& lastBeacon) {
    constexpr double lastGiftStamina = 6;  // Seconds.
    const int earned = journey.giftsEarned();
    Tuning tuning{.cruiseSpeed = 21,
                  .isStrenuous = true,
                  .abilities = {.boat = earned >= 2,
                                .glissade = earned >= 3,
                                .climb = earned >= 1,
                                .flaps = std::clamp(earned - 3, 0, 2),
                                .hasBoots = journey.has(Tool::boots),
                                .hasRope = journey.has(Tool::rope),
                                .hasCoat = journey.has(Tool::coat)}};
    if (earned == Journey::beacons) tuning.abilities.staminaSeconds += lastGiftStamina;
    if (journey.has(Tool::wing)) tuning.glideRatio = 11.6;
    if (journey.lit >= Journey::beacons && !journey.isFireLit() && lastBeacon)
        tuning.launchHeight = launchFrom(*lastBeacon, journey, tuning);
    if (journey.isHomeward()) {
        // The wing is trimmed to come down at about the start, with the wind behind it.
        const double drop = std::max(double{journey.mountain.height} - homeOf(journey).y, 1.0);
        tuning.glideRatio = std::clamp(glm::distance(journey.start, flatOf(journey.mountain)) / drop, 4.0, 14.0);
        tuning.cruiseSpeed = 28;
    }
    return tuning;
}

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
    const Logbook& logbook = journal.logbook;
    Tuning tuning =
        logbook.onJourney() ? tuningOn(*logbook.journey, journal.lastBeacon) : tuningAfter(journal.giftsEarned());
    tuning.abilities.staminaSeconds += staminaPerFeather * logbook.feathers();
    tuning.abilities.flaps += logbook.feathers() / feathersForFlap;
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
