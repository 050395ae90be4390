#include "game/modes/shared_journey.hpp"

#include <algorithm>

#include "game/modes/journey_start.hpp"

namespace ridgeline::game {
namespace {

bool hasPlanOf(const std::optional<Journey>& journey, const SharedJourney& shared) {
    return journey && journey->start == shared.start && journey->mountain == shared.mountain &&
           journey->day == shared.day;
}

}  // namespace

std::optional<SharedJourney> sharedJourneyOf(const Journal& journal) {
    if (!journal.logbook.onJourney()) return std::nullopt;
    const Journey& journey = *journal.logbook.journey;
    SharedJourney shared{journey.start, journey.mountain, journey.grade, journey.day};
    if (shared.isRace()) return shared;
    for (const Entry& entry : journal.entries) {
        if (entry.known == Discovery::lit && std::ssize(shared.lit) < std::min(journey.lit, Journey::beacons))
            shared.lit.push_back(entry.place);
    }
    if (journey.lit < Journey::beacons) shared.offers = journey.offers;
    return shared;
}

void catchUpWith(const SharedJourney& other, bool overrules, PlayerState& state) {
    Journal& journal = state.expedition.journal;
    if (!journal.logbook.onJourney() || !hasPlanOf(journal.logbook.journey, other) || other.isRace()) return;
    const Journey& journey = *journal.logbook.journey;
    for (const Place& beacon : other.lit) {
        if (journey.lit < Journey::beacons) state.expedition.lightFromAfar(beacon, state.events);
    }
    const bool isSameLeg = std::ssize(other.lit) == journey.lit && journey.lit < Journey::beacons;
    const bool differs = !std::ranges::equal(other.offers, journey.offers, {}, &Offer::goal, &Offer::goal);
    if (isSameLeg && !other.offers.empty() && differs && (overrules || journey.offers.empty()))
        state.guide.takeOffers(other.offers, journal, state.events);
}

void followHost(const std::optional<SharedJourney>& shared, PlayerState& state, const Recipe& recipe) {
    std::optional<Journey>& own = state.expedition.journal.logbook.journey;
    if (!shared) {
        leaveJourney(state);
    } else if (!hasPlanOf(own, *shared) || own->land != landIdOf(recipe)) {
        state.comingJourney = {
            .start = shared->start, .mountain = shared->mountain, .grade = shared->grade, .day = shared->day};
        if (shared->isRace()) state.destination = startOf(*state.comingJourney);
    } else {
        own->active = true;
        catchUpWith(*shared, /*overrules=*/true, state);
    }
}

}  // namespace ridgeline::game
