#include "net/own_news.hpp"

#include <utility>

namespace ridgeline::net {

std::optional<game::BodySample> OwnNews::takePose(const game::GameState& game, double now) {
    constexpr double secondsBetweenPoses = 0.1;
    if (!game.hasLand() || game.local().isAbsent) return std::nullopt;
    const game::Player& player = game.local().subject();
    game::Character body = player.shown();
    // A free camera is shown to the others as a glider.
    if (player.flying()) {
        body = {.feet = player.eye(),
                .velocity = player.velocity(),
                .heading = player.look().yaw,
                .mode = game::MovementMode::gliding};
    }
    // A character keeps its speed while a menu holds it still.
    if (std::exchange(lastFeet_, body.feet) == body.feet) body.velocity = {};
    if (now < poseDueAt_) return std::nullopt;
    poseDueAt_ = std::max(poseDueAt_ + secondsBetweenPoses, now + secondsBetweenPoses / 2);
    return game::BodySample{now, body};
}

std::optional<game::Profile> OwnNews::takeProfile(const game::GameState& game, double now) {
    const game::Logbook& logbook = game.journal().logbook;
    const game::Profile profile{.name = game.company().ownName,
                                .camp = logbook.onJourney() ? logbook.journey->camp : std::nullopt,
                                .marker = game.local().marker,
                                .hasRope = game.player().tuning().abilities.hasRope};
    if (profile == profile_ || !profiles_.allows(now)) return std::nullopt;
    return profile_ = profile;
}

void OwnNews::noteDeeds(const game::GameState& game) {
    using enum game::Signal::Kind;
    const game::Racing& racing = game.local().encounters.racing;
    if (racing.run()) course_ = racing.run()->course->summit.name;
    if (std::exchange(racesStarted_, racing.ownStarts()) != racing.ownStarts() && racing.run())
        waiting_.push_back({raceStarted, *course_});
    if (course_ && !racing.run()) {
        if (racing.finishedIn()) waiting_.push_back({raceFinished, *course_, *racing.finishedIn()});
        course_.reset();
    }
    const game::Logbook& logbook = game.journal().logbook;
    if (!logbook.onJourney()) {
        splits_.reset();
        return;
    }
    const game::Journey& journey = *logbook.journey;
    const std::vector<game::Split>& splits = journey.run.splits;
    if (std::exchange(splits_, splits.size()).value_or(splits.size()) >= splits.size()) return;
    // A beacon that a friend has lit also ends this player's leg, but is that friend's news.
    const std::optional<Place>& beacon = game.journal().lastBeacon;
    if (journey.isFireLit() || (beacon && glm::distance(game::flatOf(*beacon), game.here()) < 60))
        waiting_.push_back({journey.isFireLit() ? fireLit : beaconLit, splits.back().goal, splits.back().seconds});
}

std::optional<game::Signal> OwnNews::takeSignal(game::GameState& game, double now) {
    noteDeeds(game);
    for (game::Signal& signal : game.takeSignals()) {
        // Chirps that come too fast are left out, but words wait their turn.
        if (signal.kind == game::Signal::Kind::chat || waiting_.empty()) waiting_.push_back(std::move(signal));
    }
    if (waiting_.empty() || !signals_.allows(now)) return std::nullopt;
    game::Signal signal = std::move(waiting_.front());
    waiting_.pop_front();
    return signal;
}

}  // namespace ridgeline::net
