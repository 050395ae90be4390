#include "game/modes/signals.hpp"

#include <fmt/format.h>

#include "game/expedition/splits.hpp"

namespace ridgeline::game {
namespace {

/// Everyone who stands on a course's summit starts when one of them does.
void joinRace(const std::string& name, const Signal& signal, PlayerState& state) {
    Racing& racing = state.encounters.racing;
    if (racing.run()) return;
    const std::shared_ptr<const Course> course = racing.offered(state.player);
    const bool joins = course && course->summit.name == signal.words && !state.inPhotoMode() &&
                       glm::distance(flatOf(course->summit), state.here()) < 100;
    if (joins) racing.start(course, state.player, state.ground(), state.journal().logbook, Racing::Starter::companion);
    state.events.push_back(Event::noted(joins ? "You are racing " + name
                                              : fmt::format("{} is racing the rings of {}", name, signal.words)));
}

}  // namespace

void hearSignal(PlayerNumber from, const Signal& signal, PlayerState& state, Company& company) {
    const auto sender = company.companions.find(from);
    const bool isOwn = from == company.self;
    if (!isOwn && sender == company.companions.end()) return;
    const std::string& name = isOwn ? company.ownName : sender->second.profile.name;
    const auto tell = [&](std::string words) {
        state.events.emplace_back(Event::Kind::news, Place{}, std::move(words));
    };
    switch (signal.kind) {
    case Signal::Kind::chat:
        company.addChat({from, name, signal.words});
        tell(name + ": " + signal.words);
        break;
    case Signal::Kind::chirp:
        if (!isOwn) sender->second.sinceChirp = 0;
        state.events.emplace_back(Event::Kind::chirp).player = from;
        break;
    case Signal::Kind::raceStarted: joinRace(name, signal, state); break;
    case Signal::Kind::raceFinished:
        tell(fmt::format("{} flew the rings of {} in {:.1f} s", name, signal.words, signal.seconds));
        break;
    case Signal::Kind::beaconLit:
        tell(fmt::format("{} lit {} at {}", name, signal.words, clockText(signal.seconds)));
        break;
    case Signal::Kind::fireLit:
        tell(fmt::format("{} reached the top of {} in {}", name, signal.words, clockText(signal.seconds)));
        break;
    }
}

}  // namespace ridgeline::game
