// The part of GameState that begins, leaves and ends a journey.
#include <fmt/format.h>

#include "game/game_state.hpp"

namespace ridgeline::game {
namespace {

/// The first day of any summer on which the morning is fine, so that the mountain shows.
int fineDayAt(std::uint64_t seed, glm::dvec2 place) {
    constexpr int summer = static_cast<int>(daysASeason);
    for (int tried = 0; tried < 30; ++tried) {
        const int day = tried / summer * 4 * summer + tried % summer;
        const auto isFine = [&](double hours) {
            const Weather weather = weatherAt(WeatherKind::changing, seed, day + hours / 24, place, 0);
            return weather.cloud < 0.1 && weather.fog + weather.rain < 0.02;
        };
        if (isFine(morning) && isFine(morning + 3)) return day;
    }
    return 0;
}

}  // namespace

void GameState::handle(const commands::BeginJourney& command) {
    if (command.seed) handle(commands::ChangeWorld{world::newWorld(*command.seed)});
    plansJourney_ = true;
}

void GameState::handle(const commands::SetJourneyActive& command) {
    std::optional<Journey>& journey = expedition_.journal.logbook.journey;
    if (!journey || (command.active && !canResumeJourney())) return;
    journey->active = command.active;
    expedition_.chooseGoalAgain();
    if (!command.active) return;
    sculptor_.settings.brush.reset();
    handle(commands::Return{});
}

bool GameState::canResumeJourney() const {
    const std::optional<Journey>& journey = journal().logbook.journey;
    return journey && !journey->active && journey->land == landIdOf(world_.recipe);
}

void GameState::planJourney(std::vector<Event>& events) {
    std::optional<JourneyPlan> plan;
    if (awaitsJournal_ || shownOpening_ != opening_ || shown_.recipe != world_.recipe ||
        !guide_.plan(ground_->terrain(), plan))
        return;
    plansJourney_ = false;
    if (!plan) {
        events.push_back(Event::noted("This land has no great mountain to journey to, so it is a sandbox"));
        return;
    }
    const glm::dvec2 start{plan->start.x, plan->start.z};
    Journal begun = journal();
    begun.logbook.journey = Journey{landIdOf(shown_.recipe), start, plan->mountain};
    begun.nextBeacon = plan->firstBeacon;
    begun.lastBeacon.reset();
    expedition_.begin(std::move(begun), shown_.recipe);
    sculptor_.settings.brush.reset();
    player_.setTuning(tuningFor(journal()));
    secondsPlayed_ = 0;
    environment_.hours = morning;
    environment_.day = fineDayAt(shown_.recipe.seed(), start);
    destination_ = {start, Look{double{plan->start.yaw}, 5}, std::nullopt, true};
}

Event GameState::journeyBriefing() const {
    const Journey& journey = *journal().logbook.journey;
    const std::string words = journey.lit >= Journey::beacons
                                  ? "Every beacon is lit. Climb to the star, and light the fire."
                                  : fmt::format(
                                        "Under the star stands a mountain whose fire has gone out. Light {} {}beacons "
                                        "on the way, and you can light it again. A shaft of gold marks the next.",
                                        Journey::beacons - journey.lit, journey.lit > 0 ? "more " : "");
    return Event::titled(Event::Kind::said, journey.mountain.name, words);
}

/// The sky clears, the sun goes down, and the view turns to the next mountain.
void GameState::playEnding(double seconds) {
    constexpr double sunset = 17.9;
    const double since = guide_.sinceFire().value_or(1e9);
    if (since < 240) environment_.weather = weatherAt(WeatherKind::clear, shown_.recipe.seed(), 0, here(), 0);
    if (since > endingSeconds || !onJourney() || posing_) return;
    environment_.hours = std::fmod(
        environment_.hours + std::remainder(sunset - environment_.hours, 24.0) * easing(0.5, seconds) + 24, 24.0);
    const glm::dvec2 way = flatOf(journal().logbook.journey->mountain) - here();
    const double yaw = since < endingSeconds / 2 || glm::length(way) < 100 ? player_.look().yaw + 30 : yawOf(way);
    player_.setLook({turnedToward(player_.look().yaw, yaw, easing(0.7, seconds)),
                     glm::mix(player_.look().pitch, -5.0, easing(1, seconds))});
}

}  // namespace ridgeline::game
