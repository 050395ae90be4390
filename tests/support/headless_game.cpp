#include "support/headless_game.hpp"

#include <algorithm>

#include "terrain/pipeline.hpp"

namespace ridgeline::test {

HeadlessGame::HeadlessGame(const world::World& world, const game::Placement& placement)
    : terrain(world::terrainOf(world)), state(scheduler, {.world = world, .settings = {.cameraFollows = false}}) {
    std::ignore = state.takeDestination();
    state.enterLand({{world, state.document().opening()}, terrain, placement});
}

void HeadlessGame::loadLand() {
    const world::World& shown = state.simulation().world();
    const std::optional<game::Destination> to = state.takeDestination();
    const bool isNewLand = shown != state.world();
    if (!isNewLand && !(to && to->place) && state.simulation().opening() == state.document().opening()) return;
    if (isNewLand) {
        const std::optional<Terrain> edited = shown.heightmap == state.world().heightmap
                                                  ? terrain::reedited(terrain, state.world().recipe)
                                                  : std::nullopt;
        terrain = edited ? *edited : world::terrainOf(state.world());
    }
    std::optional<game::Placement> arrival;
    if (to && to->place) arrival = {*to->place, to->look.value_or(Look{})};
    state.enterLand({{state.world(), state.document().opening()}, terrain, arrival, to && to->isTeleport});
}

void HeadlessGame::frame(const game::Input& input) {
    scheduler.waitUntilIdle();
    state.update(input, frameSeconds);
    for (game::Event& event : state.takeEvents()) events.push_back(std::move(event));
    seconds += frameSeconds;
    loadLand();
}

void HeadlessGame::wait(double duration, const game::Input& input) {
    for (const double end = seconds + duration; seconds < end;) frame(input);
}

void HeadlessGame::settle() {
    do {
        frame();
        frame();
    } while (state.busy(true));
}

void HeadlessGame::face(glm::dvec2 place) { state.apply(game::commands::SetLook{{yawOf(place - state.here()), -10}}); }

bool HeadlessGame::beginJourney(const game::commands::BeginJourney& command) {
    state.apply(command);
    settle();
    seconds = 0;
    return logbook().onJourney();
}

void HeadlessGame::takeOver(const HeadlessGame& other) {
    terrain = other.terrain;
    state.apply(game::commands::ChangeWorld{other.state.world()});
    std::ignore = state.takeDestination();
    state.enterLand({{state.world(), state.document().opening()}, terrain, game::Placement{other.state.here()}});
    state.apply(game::commands::RestoreJournal{other.state.journal()});
    state.apply(game::commands::SetTime{other.state.environment().hours});
    state.apply(game::commands::ChooseSky{other.state.environment().choice()});
    settle();
}

std::optional<game::Move> HeadlessGame::availableMove() const {
    return game::availableMove(body(), state.player().tuning(), state.ground());
}

int HeadlessGame::told(game::Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &game::Event::kind));
}

}  // namespace ridgeline::test
