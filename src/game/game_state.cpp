#include "game/game_state.hpp"

#include <algorithm>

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

}  // namespace

GameState::GameState(jobs::Scheduler& scheduler, Setup setup)
    : document_(newlyOpened(setup.world, std::move(setup.save), std::move(setup.label))),
      simulation_(scheduler),
      local_(scheduler),
      seedWord_(std::move(setup.seedWord)) {
    simulation_.environment.hours = setup.hours;
    simulation_.environment.choose(setup.sky);
    local_.isAbsent = setup.isServer;
    local_.settings = std::move(setup.settings);
    local_.destination = setup.destination;
    local_.keepsJournal = setup.expedition;
    local_.walkGuide.show(std::move(setup.walk));
}

void GameState::apply(const GameCommand& command) {
    // The first of the player, the simulation and the game that has a `handle` overload for the command gets it.
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { local_.handle(each); }) {
                local_.handle(each);
            } else if constexpr (requires { simulation_.handle(each); }) {
                if (company().isGuest()) throw InputError{"Only the host can change the time and the weather"};
                simulation_.handle(each);
            } else {
                handle(each);
            }
        },
        command);
}

// ---- Changing the world

Freedoms GameState::freedoms() const {
    Freedoms freedoms = modeOf(journal()).freedoms();
    freedoms.shaping = freedoms.shaping && (!company().isGuest() || company().guestsEdit);
    return freedoms;
}

std::string_view GameState::shapingRefusal() const {
    if (!company().isGuest()) return "Shaping the land is for the sandbox, which the journal opens";
    return journal().logbook.onJourney() ? "No one can shape the land on a journey"
                                         : "The host has not let guests shape the land";
}

void GameState::requireShaping() const {
    if (!freedoms().shaping) throw InputError{std::string{shapingRefusal()}};
}

void GameState::edit(const Operation& operation) {
    requireShaping();
    local_.history.apply(document_, operation);
}

void GameState::handle(const commands::SetParameter& command) {
    edit(operations::SetParameter{command.key, command.value});
}

void GameState::handle(const commands::PutFeature& command) {
    edit(operations::PutFeature{command.id ? *command.id : document_.newId(), command.feature});
}

void GameState::handle(const commands::RemoveFeature& command) { edit(operations::RemoveFeature{command.id}); }

void GameState::handle(const commands::SetBrush& command) {
    if (command.settings.brush) requireShaping();
    local_.sculptor.settings = command.settings;
}

void GameState::sculpt(const std::optional<Aim>& aim, double seconds) {
    std::vector<Dab> dabs = local_.sculptor.update(aim, local_.player.groundBelow(local_.ground()).terrain(), seconds);
    if (!local_.sculptor.stroking()) local_.stroke.reset();
    if (dabs.empty()) return;
    if (!local_.stroke) local_.stroke = document_.newId();
    edit(operations::AddDabs{*local_.stroke, std::move(dabs)});
}

void GameState::handle(const commands::Undo& /*command*/) {
    if (company().isGuest()) requireShaping();
    const OpenWorld before = document_.contents().open;
    local_.history.undo(document_);
    followDocument(before);
}

void GameState::handle(const commands::Redo& /*command*/) {
    if (company().isGuest()) requireShaping();
    const OpenWorld before = document_.contents().open;
    local_.history.redo(document_);
    followDocument(before);
}

// ---- Opening another world

/// Records where the local player left the old opening, and sends them to their place in the new land if its seed,
/// preset or heightmap differs.
void GameState::followDocument(const OpenWorld& before) {
    const world::World& next = world();
    const bool otherOpening = document_.opening() != before.opening;
    if (otherOpening && before.opening == simulation_.opening()) {
        worldLeftBehind_ = before.world;
        before.opening->leftAt = local().spot(environment());
    }
    const bool otherHeights = heightsOf(next) != heightsOf(before.world);
    if (otherHeights || next.recipe.seed() != before.world.recipe.seed() || next.preset != before.world.preset) {
        const world::SpawnPoint& spot = document_.opening()->leftAt;
        local_.destination = {
            .place = spot.place, .look = spot.look, .altitude = spot.altitude, .isTeleport = spot.place.has_value()};
    }
    if (otherHeights) local_.walkGuide.show(nullptr);
    if (otherOpening) local_.comingJourney.reset();
    if (otherOpening) local_.marker.reset();
}

void GameState::handle(const commands::ChangeWorld& command) {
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
    local_.history.apply(document_, operations::Replace{std::move(next)});
    followDocument(before);
    if (command.goToStart) local_.destination = Destination{};
}

void GameState::handle(const commands::SetSeed& command) {
    world::World reseeded = world();
    reseeded.recipe.setSeed(command.seed);
    seedWord_ = command.word;
    handle(commands::ChangeWorld{.world = reseeded, .label = world::labelOfSeed(command.word, command.seed)});
}

void GameState::handle(const commands::Enter& command) {
    const auto& [world, spot] = command.snapshot;
    handle(commands::ChangeWorld{.world = world, .label = command.label, .save = command.save});
    simulation_.environment.hours = spot.hours.value_or(environment().hours);
    simulation_.environment.choose(spot.sky);
    if (spot.place || spot.look || spot.altitude)
        local_.destination = {
            .place = spot.place, .look = spot.look, .altitude = spot.altitude, .isTeleport = spot.place.has_value()};
}

void GameState::enterLand(const LoadedLand& land) {
    const bool otherOpening = land.open.opening != simulation_.opening();
    const bool otherWorld = hasLand() && !world::areVersionsOfOneWorld(simulation_.world(), land.open.world);
    if (otherOpening) worldLeftBehind_ = land.open.world;
    simulation_.enterLand(land.open, land.terrain);
    // Another version of the same world keeps the journal, but a journey belongs to the one that it began in.
    if (otherOpening && (otherWorld || local_.awaitsJournal)) local_.expedition.begin();
    if (otherOpening) leaveJourney(local_);
    if (otherOpening) local_.guide.reset();
    leaveJourneyUnlessOn(local_, land.open.world.recipe);
    local_.enterLand(simulation_, land.arrival, land.isTeleport);
}

const world::World& GameState::worldToSave() const {
    return document_.opening() == simulation_.opening() ? world() : worldLeftBehind_;
}

// ---- The player

void GameState::handle(const commands::Travel& command) {
    local_.destination = {.place = modeOf(local_.journal()).travelTarget(local_, command.place), .isTeleport = true};
    if (local_.player.flying()) local_.destination->altitude = local_.altitudeOf(local_.player.position());
}

void GameState::handle(const commands::Return& /*command*/) {
    local_.destination = modeOf(local_.journal()).returnTarget(local_);
}

void GameState::handle(const commands::RestoreJournal& command) {
    RIDGELINE_ASSERT(hasLand());
    const Journal meanwhile = local_.journal();
    local_.expedition.begin(command.journal, simulation_.world().recipe);
    if (meanwhile.waypoint) local_.expedition.journal.waypoint = meanwhile.waypoint;
    if (meanwhile.trackStart) local_.expedition.journal.trackStart = meanwhile.trackStart;
    leaveJourneyUnlessOn(local_, simulation_.world().recipe);
    if (!modeOf(local_.journal()).freedoms().shaping) local_.sculptor.settings.brush.reset();
    local_.awaitsJournal = false;
}

void GameState::handle(const commands::BeginJourney& command) {
    const OpenWorld before = document_.contents().open;
    const OpenWorld next = newlyOpened(command.world.value_or(world()), /*save=*/"", /*label=*/"");
    next.opening->purpose = Opening::Purpose::fresh;
    local_.history.apply(document_, operations::Replace{document_.withNewIds(next)});
    followDocument(before);
    // A journey that the game starts on has no world before it to go back to.
    if (!hasLand()) local_.history = {};
    local_.comingJourney = command.journey;
    if (!command.journey.mountain.name.empty()) local_.destination = startOf(command.journey);
}

void GameState::handle(const commands::SetJourneyActive& command) {
    if (company().isGuest() && command.active != journal().logbook.onJourney())
        throw InputError{"Only the host can change between the journey and the sandbox"};
    if (!command.active) local_.comingJourney.reset();
    command.active ? resumeJourney(local_, world().recipe) : leaveJourney(local_);
}

void GameState::showInventedPlaces() {
    if (world::globeOf(world()) == nullptr || !world().heightmap->isRealMap) return;
    DocumentContents next = document_.contents();
    next.open.world = world::withInventedPlaces(world(), /*shown=*/true);
    document_.apply(operations::Replace{std::move(next)});
}

// ---- One frame

void GameState::update(const std::optional<Input>& input, double seconds) {
    RIDGELINE_ASSERT(hasLand() && seconds >= 0);
    // Time stands still for a photo, unless someone else is playing on.
    const double passed = local_.inPhotoMode() && company().companions.empty() ? 0 : seconds;
    simulation_.advance(passed, here());
    if (!local_.adjusting && !local_.sculptor.stroking()) local_.history.endStep(document_);
    if (!freedoms().shaping) local_.sculptor.settings.brush.reset();
    local_.walkGuide.update(simulation_.terrain());
    local_.guide.setInCompany(!company().companions.empty());
    modeOf(journal()).directScene(local_, simulation_, seconds);
    local_.followEnvironment(environment());
    company().update(std::min(seconds, longestFrame), player().position(), local_.isAbsent ? nullptr : &ground());
    if (!local_.isAbsent) simulation_.life.update(local_.subject(), local_.ground(), environment().hours, passed);
    const bool isSameOpening = simulation_.opening() == document_.opening();
    if (isSameOpening && (local_.comingJourney || journal().logbook.onJourney())) showInventedPlaces();
    const bool awaitsBeacons = journal().logbook.onJourney() && simulation_.world().heightmap != world().heightmap;
    if (local_.comingJourney) {
        if (isSameOpening && simulation_.world() == world()) prepareJourney(local_, simulation_, document_);
    } else if (input && !awaitsBeacons && !local_.flyCamera(*input, seconds)) {
        modeOf(journal()).play(local_, simulation_, *input, seconds);
    }
}

bool GameState::busy(bool playing) const { return simulation_.life.busy() || local_.busy(playing); }

}  // namespace ridgeline::game
