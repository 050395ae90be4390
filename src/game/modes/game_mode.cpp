#include "game/modes/game_mode.hpp"

#include "game/company/help.hpp"
#include "game/modes/journey_mode.hpp"

namespace ridgeline::game {

Destination GameMode::returnTarget(const PlayerState& state) const {
    const std::optional<Placement> beacon = state.expedition.placementAtLastBeacon();
    return beacon ? Destination{beacon->place, beacon->look} : Destination{};
}

void GameMode::directScene(PlayerState& /*state*/, Simulation& simulation, double /*seconds*/) const {
    simulation.environment.clockPace = 1;
    simulation.environment.overcast = 0;
}

void GameMode::play(PlayerState& state, const Simulation& simulation, Input input, double seconds) const {
    Player& player = state.player;
    Logbook& logbook = state.expedition.journal.logbook;
    const bool writesJournal = state.keepsJournal && !state.awaitsJournal;
    if (input.talk && writesJournal)
        input.talk =
            !state.encounters.performTalkAction(player, state.ground(), simulation.life, logbook, state.events);
    restrictInput(state, input);
    player.setTuning(withHelp(player.tuning(), player.character(), simulation.company));
    player.update(input, seconds, state.ground());
    state.tracks.update(player, state.ground(), seconds);
    settleMove(state, simulation.company, seconds);
    giveBriefing(state, seconds);
    state.secondsPlayed += seconds;
    if (!writesJournal) return;
    std::ranges::move(state.expedition.update(player, state.ground()), std::back_inserter(state.events));
    state.encounters.update(player, state.ground(), state.expedition.nearby(), simulation.environment.seconds, seconds,
                            logbook, state.events);
    if (!player.flying()) simulation.life.noteNewAnimals(player, logbook, state.events);
    state.guide.update(player, state.ground(), simulation.environment, state.expedition.journal, seconds, state.events);
    guideToGoal(state, seconds);
}

void GameMode::guideToGoal(PlayerState& state, double seconds) const {
    // With no goal, this only clears the lure. The sandbox has none.
    state.encounters.wonders.chooseLure(state.here(), std::nullopt, state.journal().logbook);
    state.detour.update(state.player, state.ground(), state.journal().nextBeacon, seconds);
}

const GameMode& modeOf(const Journal& journal) {
    static const GameMode sandbox;
    static const JourneyMode journey;
    return journal.logbook.onJourney() ? journey : sandbox;
}

}  // namespace ridgeline::game
