#include "game/game_state.hpp"

#include <algorithm>
#include <ranges>

#include "core/assert.hpp"
#include "ridgeline/error.hpp"
#include "world/world_file.hpp"

namespace ridgeline::game {
namespace {

OpenWorld newlyOpened(const world::World& world, std::string save, std::string label) {
    return {world, std::make_shared<Opening>(Opening{world.recipe, std::move(save), std::move(label)})};
}

const terrain::Heightfield* heightsOf(const world::World& world) {
    return world.heightmap ? world.heightmap->field.get() : nullptr;
}

void requireShaping(const PlayerState& state) {
    if (!modeOf(state.journal()).freedoms().shaping) throw InputError{std::string{shapingRefused}};
}

}  // namespace

GameState::GameState(jobs::Scheduler& scheduler, Setup setup)
    : scheduler_(&scheduler),
      document_(newlyOpened(setup.world, std::move(setup.save), std::move(setup.label))),
      simulation_(scheduler),
      seedWord_(std::move(setup.seedWord)) {
    simulation_.environment.hours = setup.hours;
    simulation_.environment.choose(setup.sky);
    PlayerState& state = players_.try_emplace(PlayerId::local, scheduler).first->second;
    state.settings = std::move(setup.settings);
    state.destination = setup.destination;
    state.keepsJournal = setup.expedition;
    state.walkGuide.show(std::move(setup.walk));
}

void GameState::apply(const GameCommand& command, PlayerId from) {
    PlayerState& state = players_.at(from);
    // The first of the player, the simulation and the game that has a `handle` overload for the command gets it.
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { state.handle(each); }) {
                state.handle(each);
            } else if constexpr (requires { simulation_.handle(each); }) {
                simulation_.handle(each);
            } else {
                handle(each, state);
            }
        },
        command);
}

// ---- Changing the world

void GameState::edit(PlayerState& state, const Operation& operation) {
    requireShaping(state);
    state.history.apply(document_, operation);
}

void GameState::handle(const commands::SetParameter& command, PlayerState& state) {
    edit(state, operations::SetParameter{command.key, command.value});
}

void GameState::handle(const commands::PutFeature& command, PlayerState& state) {
    edit(state, operations::PutFeature{command.id ? *command.id : document_.newId(), command.feature});
}

void GameState::handle(const commands::RemoveFeature& command, PlayerState& state) {
    edit(state, operations::RemoveFeature{command.id});
}

void GameState::handle(const commands::SetBrush& command, PlayerState& state) {
    if (command.settings.brush) requireShaping(state);
    state.sculptor.settings = command.settings;
}

void GameState::sculpt(const std::optional<Aim>& aim, double seconds, PlayerId id) {
    PlayerState& state = players_.at(id);
    std::vector<Dab> dabs = state.sculptor.update(aim, state.player.groundBelow(state.ground()).terrain(), seconds);
    if (!state.sculptor.stroking()) state.stroke.reset();
    if (dabs.empty()) return;
    if (!state.stroke) state.stroke = document_.newId();
    edit(state, operations::AddDabs{*state.stroke, std::move(dabs)});
}

void GameState::handle(const commands::Undo& /*command*/, PlayerState& state) {
    const OpenWorld before = document_.contents().open;
    state.history.undo(document_);
    followDocument(before, state);
}

void GameState::handle(const commands::Redo& /*command*/, PlayerState& state) {
    const OpenWorld before = document_.contents().open;
    state.history.redo(document_);
    followDocument(before, state);
}

// ---- Opening another world

/// Records where the local player left the old opening, and sends them to their place in the new land if its seed,
/// preset or heightmap differs.
void GameState::followDocument(const OpenWorld& before, PlayerState& author) {
    const world::World& next = world();
    const bool otherOpening = document_.opening() != before.opening;
    if (otherOpening && before.opening == simulation_.opening()) {
        worldLeftBehind_ = before.world;
        before.opening->leftAt = local().spot(environment());
    }
    const bool otherHeights = heightsOf(next) != heightsOf(before.world);
    if (otherHeights || next.recipe.seed() != before.world.recipe.seed() || next.preset != before.world.preset) {
        const world::SpawnPoint& spot = document_.opening()->leftAt;
        players_.at(PlayerId::local).destination = {
            .place = spot.place, .look = spot.look, .altitude = spot.altitude, .isTeleport = spot.place.has_value()};
    }
    for (PlayerState& state : players_ | std::views::values) {
        if (otherHeights) state.walkGuide.show(nullptr);
        if (otherOpening) state.comingJourney.reset();
        // What the others did was done to a world that the document no longer holds.
        if (otherOpening && &state != &author) state.history = {};
    }
}

void GameState::handle(const commands::ChangeWorld& command, PlayerState& state) {
    const OpenWorld before = document_.contents().open;
    DocumentContents next = document_.contents();
    // The same recipe in a version of this world keeps the opening, unless a save is named. Anything else begins a new
    // one.
    if (command.save.empty() && command.world.recipe == world().recipe &&
        world::areVersionsOfOneWorld(command.world, world())) {
        next.open.world = command.world;
    } else {
        next = document_.withNewIds(newlyOpened(command.world, command.save, command.label));
    }
    state.history.apply(document_, operations::Replace{std::move(next)});
    followDocument(before, state);
    if (command.goToStart) state.destination = Destination{};
}

void GameState::handle(const commands::SetSeed& command, PlayerState& state) {
    world::World reseeded = world();
    reseeded.recipe.setSeed(command.seed);
    seedWord_ = command.word;
    handle(commands::ChangeWorld{.world = reseeded, .label = world::labelOfSeed(command.word, command.seed)}, state);
}

void GameState::handle(const commands::Enter& command, PlayerState& state) {
    const auto& [world, spot] = command.snapshot;
    handle(commands::ChangeWorld{.world = world, .label = command.label, .save = command.save}, state);
    simulation_.environment.hours = spot.hours.value_or(environment().hours);
    simulation_.environment.choose(spot.sky);
    if (spot.place || spot.look || spot.altitude)
        state.destination = {
            .place = spot.place, .look = spot.look, .altitude = spot.altitude, .isTeleport = spot.place.has_value()};
}

void GameState::enterLand(const LoadedLand& land) {
    const bool otherOpening = land.open.opening != simulation_.opening();
    const bool otherWorld = hasLand() && !world::areVersionsOfOneWorld(simulation_.world(), land.open.world);
    if (otherOpening) worldLeftBehind_ = land.open.world;
    simulation_.enterLand(land.open, land.terrain);
    for (auto& [id, state] : players_) {
        // Another version of the same world keeps the journal, but a journey belongs to the one that it began in.
        if (otherOpening && (otherWorld || state.awaitsJournal)) state.expedition.begin();
        if (otherOpening) leaveJourney(state);
        if (otherOpening) state.guide.reset();
        leaveJourneyUnlessOn(state, land.open.world.recipe);
        state.enterLand(simulation_, id == PlayerId::local || otherWorld ? land.arrival : std::nullopt,
                        land.isTeleport);
    }
}

const world::World& GameState::worldToSave() const {
    return document_.opening() == simulation_.opening() ? world() : worldLeftBehind_;
}

// ---- The players

PlayerId GameState::addPlayer(const Placement& placement) {
    RIDGELINE_ASSERT(hasLand());
    const PlayerId id{++lastPlayer_};
    players_.try_emplace(id, *scheduler_);
    arrive(id, placement, /*isTeleport=*/false);
    return id;
}

void GameState::removePlayer(PlayerId id) {
    RIDGELINE_ASSERT(id != PlayerId::local);
    players_.erase(id);
}

void GameState::arrive(PlayerId id, const Placement& placement, bool isTeleport) {
    players_.at(id).enterLand(simulation_, placement, isTeleport);
}

void GameState::handle(const commands::Travel& command, PlayerState& state) {
    state.destination = {.place = modeOf(state.journal()).travelTarget(state, command.place), .isTeleport = true};
    if (state.player.flying()) state.destination->altitude = state.altitudeOf(state.player.position());
}

void GameState::handle(const commands::Return& /*command*/, PlayerState& state) {
    state.destination = modeOf(state.journal()).returnTarget(state);
}

void GameState::handle(const commands::RestoreJournal& command, PlayerState& state) {
    RIDGELINE_ASSERT(hasLand());
    const Journal meanwhile = state.journal();
    state.expedition.begin(command.journal, simulation_.world().recipe);
    if (meanwhile.waypoint) state.expedition.journal.waypoint = meanwhile.waypoint;
    if (meanwhile.trackStart) state.expedition.journal.trackStart = meanwhile.trackStart;
    leaveJourneyUnlessOn(state, simulation_.world().recipe);
    if (!modeOf(state.journal()).freedoms().shaping) state.sculptor.settings.brush.reset();
    state.awaitsJournal = false;
}

void GameState::handle(const commands::BeginJourney& command, PlayerState& state) {
    const OpenWorld before = document_.contents().open;
    const OpenWorld next = newlyOpened(command.world.value_or(world()), /*save=*/"", /*label=*/"");
    next.opening->isForNewJourney = true;
    state.history.apply(document_, operations::Replace{document_.withNewIds(next)});
    followDocument(before, state);
    // A journey that the game starts on has no world before it to go back to.
    if (!hasLand()) state.history = {};
    state.comingJourney = command.journey;
    if (!command.journey.mountain.name.empty()) state.destination = startOf(command.journey);
}

void GameState::handle(const commands::SetJourneyActive& command, PlayerState& state) const {
    if (!command.active) state.comingJourney.reset();
    command.active ? resumeJourney(state, world().recipe) : leaveJourney(state);
}

void GameState::showInventedPlaces() {
    if (world::globeOf(world()) == nullptr || !world().heightmap->isRealMap) return;
    DocumentContents next = document_.contents();
    next.open.world = world::withInventedPlaces(world(), /*shown=*/true);
    document_.apply(operations::Replace{std::move(next)});
}

// ---- One frame

void GameState::updateLife(double seconds) {
    std::vector<Life::Visitor> visitors;
    for (const PlayerState& state : players_ | std::views::values)
        visitors.push_back({&state.subject(), &state.ground()});
    simulation_.life.update(visitors, environment().hours, seconds);
}

void GameState::update(const Inputs& inputs, double seconds) {
    RIDGELINE_ASSERT(hasLand() && seconds >= 0);
    // Time stands still for a photo, unless someone else is playing on.
    const bool timeStands = std::ranges::all_of(players_ | std::views::values, &PlayerState::inPhotoMode);
    simulation_.advance(timeStands ? 0 : seconds, here());
    for (PlayerState& state : players_ | std::views::values) {
        if (!state.adjusting && !state.sculptor.stroking()) state.history.endStep(document_);
        state.walkGuide.update(simulation_.terrain());
        modeOf(state.journal()).directScene(state, simulation_, seconds);
        state.followEnvironment(environment());
    }
    updateLife(timeStands ? 0 : seconds);
    const bool isSameOpening = simulation_.opening() == document_.opening();
    if (isSameOpening && (local().comingJourney || journal().logbook.onJourney())) showInventedPlaces();
    for (auto& [id, state] : players_) {
        const auto input = inputs.find(id);
        const bool awaitsBeacons =
            state.journal().logbook.onJourney() && simulation_.world().heightmap != world().heightmap;
        if (state.comingJourney) {
            if (isSameOpening && simulation_.world() == world()) prepareJourney(state, simulation_, document_);
        } else if (input != inputs.end() && !awaitsBeacons && !state.flyCamera(input->second, seconds)) {
            modeOf(state.journal()).play(state, simulation_, input->second, seconds);
        }
    }
}

bool GameState::busy(bool playing) const {
    return simulation_.life.busy() || std::ranges::any_of(players_ | std::views::values, [&](const PlayerState& state) {
               return state.busy(playing);
           });
}

}  // namespace ridgeline::game
