#include "game/modes/journey_start.hpp"

#include "game/modes/game_mode.hpp"

namespace ridgeline::game {
namespace {

/// The first day of any summer on which the morning is fine, so that the mountain shows.
int fineDayAt(std::uint64_t seed, glm::dvec2 place) {
    constexpr int daysToTry = 30;
    constexpr int summerDays = static_cast<int>(daysASeason);
    constexpr int yearDays = 4 * summerDays;
    for (int tried = 0; tried < daysToTry; ++tried) {
        const int day = tried / summerDays * yearDays + tried % summerDays;
        const auto isFine = [&](double hours) {
            const Weather weather = weatherAt(WeatherKind::changing, seed, day + hours / 24, place, 0);
            return weather.cloud < 0.1 && weather.fog + weather.rain < 0.02;
        };
        if (isFine(morning) && isFine(morning + 3)) return day;
    }
    return 0;
}

/// Fills in the coming journey's start and mountain once the job has found them, and sends the player there.
void takePlan(PlayerState& state, const Terrain& terrain, WorldDocument& document) {
    Journey& journey = state.comingJourney.value();
    std::optional<JourneyPlan> plan;
    if (!state.guide.plan(terrain, journey.grade, plan)) return;
    if (!plan || terrain.recipe().features().size() + plan->features.size() > mostFeatures) {
        state.comingJourney.reset();
        state.events.push_back(Event::noted(
            plan ? "This world has no room for a mountain's features, so it is a sandbox"
                 : "This land has no start with a beacon near and a mountain in sight, so it is a sandbox"));
        return;
    }
    journey.start = plan->start;
    journey.mountain = plan->mountain;
    for (const Feature& feature : plan->features) document.apply(operations::PutFeature{document.newId(), feature});
    state.destination = startOf(journey);
}

}  // namespace

Destination startOf(const Journey& journey) {
    constexpr double pitch = 6;  // Degrees: up toward the mountain.
    return {.place = journey.start,
            .look = Look{yawOf(flatOf(journey.mountain) - journey.start), pitch},
            .isTeleport = true};
}

void prepareJourney(PlayerState& state, Simulation& simulation, WorldDocument& document) {
    if (state.awaitsJournal) return;
    if (state.comingJourney.value().mountain.name.empty()) {
        takePlan(state, simulation.terrain(), document);
        return;
    }
    const Recipe& recipe = simulation.world().recipe;
    Journal journal{.logbook = {.journey = std::exchange(state.comingJourney, std::nullopt)}};
    journal.logbook.journey->land = landIdOf(recipe);
    if (!simulation.company.isGuest()) {
        simulation.environment.hours = morning;
        simulation.environment.day = fineDayAt(recipe.seed(), journal.logbook.journey->start);
    }
    state.expedition.begin(std::move(journal), recipe);
    state.sculptor.settings.brush.reset();
    state.player.setTuning(tuningFor(state.journal()));
    state.secondsPlayed = 0;
}

bool canResumeJourney(const PlayerState& state, const Recipe& recipe) {
    const std::optional<Journey>& journey = state.journal().logbook.journey;
    return journey && !journey->active && journey->land == landIdOf(recipe);
}

void resumeJourney(PlayerState& state, const Recipe& recipe) {
    if (!canResumeJourney(state, recipe)) return;
    state.expedition.journal.logbook.journey->active = true;
    state.expedition.chooseGoalAgain();
    state.sculptor.settings.brush.reset();
    state.destination = modeOf(state.journal()).returnTarget(state);
}

void leaveJourney(PlayerState& state) {
    if (!state.journal().logbook.onJourney()) return;
    state.expedition.journal.logbook.journey->active = false;
    state.expedition.journal.logbook.journey->offers.clear();
    state.expedition.chooseGoalAgain();
}

void leaveJourneyUnlessOn(PlayerState& state, const Recipe& recipe) {
    if (state.journal().logbook.onJourney() && state.journal().logbook.journey->land != landIdOf(recipe))
        leaveJourney(state);
}

}  // namespace ridgeline::game
