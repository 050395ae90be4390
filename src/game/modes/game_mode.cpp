#include "game/modes/game_mode.hpp"

#include "game/modes/journey_mode.hpp"

namespace ridgeline::game {

Destination GameMode::returnTarget(const PlayerState& state) const {
    const std::optional<Placement> beacon = state.expedition.placementAtLastBeacon();
    return beacon ? Destination{beacon->place, beacon->look} : Destination{};
}

/// The sky stays clear for a while after a mountain's fire is lit, even if the player has opened the sandbox since.
void GameMode::directScene(PlayerState& state, Simulation& simulation, double /*seconds*/) const {
    constexpr double clearSeconds = 240;
    if (state.guide.secondsSinceFire().value_or(clearSeconds) < clearSeconds)
        simulation.environment.weather =
            weatherAt(WeatherKind::clear, simulation.world().recipe.seed(), 0, state.here(), 0);
}

void GameMode::play(PlayerState& state, const Simulation& simulation, Input input, double seconds) const {
    Player& player = state.player;
    Logbook& logbook = state.expedition.journal.logbook;
    const bool writesJournal = state.keepsJournal && !state.awaitsJournal;
    if (input.talk && writesJournal)
        input.talk =
            !state.encounters.performTalkAction(player, state.ground(), simulation.life, logbook, state.events);
    restrictInput(state, input);
    player.update(input, seconds, state.ground());
    state.tracks.update(player, state.ground(), seconds);
    settleMove(state, seconds);
    giveBriefing(state, seconds);
    state.secondsPlayed += seconds;
    if (!writesJournal) return;
    std::ranges::move(state.expedition.update(player, state.ground()), std::back_inserter(state.events));
    state.encounters.update(player, state.ground(), state.expedition.nearby(), simulation.environment.seconds, seconds,
                            logbook, state.events);
    if (!player.flying()) simulation.life.noteNewAnimals(player, logbook, state.events);
    guideToGoal(state, seconds);
}

void GameMode::guideToGoal(PlayerState& state, double seconds) const {
    Logbook& logbook = state.expedition.journal.logbook;
    state.guide.update(state.player, state.ground(), logbook, seconds, state.events);
    // With no goal, this only clears the lure. The sandbox has none.
    state.encounters.wonders.chooseLure(state.here(), std::nullopt, logbook);
    state.detour.update(state.player, state.ground(), state.journal().nextBeacon, seconds);
}

const GameMode& modeOf(const Journal& journal) {
    static const GameMode sandbox;
    static const JourneyMode journey;
    return journal.logbook.onJourney() ? journey : sandbox;
}

}  // namespace ridgeline::game
