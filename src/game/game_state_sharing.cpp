// The part of GameState that deals with other players.
#include "game/game_state.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::game {

void GameState::signal(const Signal& signal) {
    hear(company().self, signal);
    if (company().role != Company::Role::alone) local_.signals.push_back(signal);
}

void GameState::handle(const commands::Say& command) {
    if (company().role == Company::Role::alone)
        throw InputError{"No one is here to hear you. Host a game, or join one"};
    const std::string words = checkedWords("a line of chat", command.words, longestChat);
    if (!words.empty()) signal({Signal::Kind::chat, words});
}

void GameState::handle(const commands::Chirp& /*command*/) { signal({Signal::Kind::chirp}); }

void GameState::handle(const commands::Mark& command) {
    constexpr double sameAimRadians = 0.03;
    if (!hasLand()) return;
    const std::optional<glm::dvec3> point = pointAimedAt(command.aim, ground().terrain());
    const std::optional<glm::dvec3>& marker = local_.marker;
    const bool isSame =
        point && marker && glm::distance(*point, *marker) < sameAimRadians * glm::distance(*point, player().eye());
    local_.marker = isSame ? std::nullopt : point;
}

bool GameState::applyFriendsEdit(const Operation& operation) try {
    if (!freedoms().shaping || local_.comingJourney) return false;
    document_.apply(operation);
    return true;
} catch (const InputError&) {
    return false;
}

void GameState::enterHostsWorld(const DocumentContents& contents, const Destination& destination) {
    const OpenWorld before = document_.contents().open;
    contents.open.opening->label = visitLabel;
    contents.open.opening->purpose = Opening::Purpose::visit;
    document_.useIdsOf(company().self);
    document_.apply(operations::Replace{contents});
    followDocument(before);
    local_.history = {};
    local_.stroke.reset();
    local_.destination = destination;
}

void GameState::showHostsWorld(const DocumentContents& contents) {
    DocumentContents next = contents;
    next.open = document_.contents().open;
    next.open.world.recipe = contents.open.world.recipe;
    document_.useIdsOf(company().self);
    if (next != document_.contents()) document_.apply(operations::Replace{std::move(next)});
}

void GameState::followClock(const Environment& hosts) {
    constexpr double mostSecondsApart = 1;
    constexpr double mostCloudMetresApart = 400;
    Environment& own = simulation_.environment;
    own.hours = hosts.hours;
    own.clockRuns = hosts.clockRuns;
    own.choose(hosts.choice());
    // Smoke and clouds would be seen to jump, so a small difference is let be.
    if (std::abs(own.seconds - hosts.seconds) > mostSecondsApart) own.seconds = hosts.seconds;
    if (glm::distance(own.windTravel, hosts.windTravel) > mostCloudMetresApart) own.windTravel = hosts.windTravel;
}

void GameState::followHost(const std::optional<SharedJourney>& journey) {
    if (simulation_.opening() != document_.opening() || local_.awaitsJournal || local_.comingJourney) return;
    const bool wasOnJourney = journal().logbook.onJourney();
    game::followHost(journey, local_, world().recipe);
    if (!wasOnJourney && journal().logbook.onJourney()) local_.expedition.chooseGoalAgain();
}

}  // namespace ridgeline::game
