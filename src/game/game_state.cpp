#include "game/game_state.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::game {

GameState::GameState(jobs::Scheduler& scheduler, Setup setup)
    : world_(std::move(setup.world)),
      seedWord_(std::move(setup.seedWord)),
      destination_(setup.destination),
      settings_(std::move(setup.settings)),
      environment_{.hours = setup.hours},
      runsExpedition_(setup.expedition),
      expedition_(scheduler),
      detour_(scheduler) {
    environment_.choose(setup.sky);
    history_.record(world_);
    player_.setLook({0, openingPitch});
}

void GameState::apply(const GameCommand& command) {
    std::visit([this](const auto& each) { handle(each); }, command);
}

void GameState::adopt(const world::World& next) {
    if (next.recipe.seed() != world_.recipe.seed() || next.preset != world_.preset ||
        next.heightmap != world_.heightmap)
        destination_ = Destination{};
    world_ = next;
}

void GameState::handle(const commands::ChangeWorld& command) {
    const terrain::Edits& edits = RecipeAccess::editsOf(world_.recipe);
    if (!edits.empty() && edits.digest() != RecipeAccess::editsOf(command.world.recipe).digest())
        displaced_.push_back(world_);
    if (command.goToStart) destination_ = Destination{};
    adopt(command.world);
}

void GameState::sculpt(const std::optional<Aim>& aim, double seconds) {
    const std::vector<Dab> dabs = sculptor_.update(aim, ground().terrain(), seconds);
    if (!dabs.empty()) world_.recipe.addDabs(dabs);
}

void GameState::handle(const commands::SetSeed& command) {
    world::World reseeded = world_;
    reseeded.recipe.setSeed(command.seed);
    seedWord_ = command.word;
    handle(commands::ChangeWorld{reseeded});
}

void GameState::handle(const commands::Enter& command) {
    const auto& [world, spawn] = command.snapshot;
    handle(commands::ChangeWorld{world});
    environment_.hours = spawn.hours.value_or(environment_.hours);
    environment_.choose(spawn.sky);
    if (spawn.place || spawn.look || spawn.altitude)
        destination_ = {spawn.place, spawn.look, spawn.altitude, spawn.place.has_value()};
}

void GameState::handle(const commands::Travel& command) {
    destination_ = {.place = command.place, .freeRide = true};
    if (player_.flying()) destination_->altitude = altitudeOf(player_.position());
}

void GameState::handle(const commands::Return& /*command*/) {
    const std::optional<Placement> beacon = expedition_.wayBack();
    destination_ = beacon ? Destination{beacon->place, beacon->look} : Destination{};
}

void GameState::handle(const commands::SetPhotoMode& command) {
    if (!hasLand() || command.on == inPhotoMode()) return;
    lens_ = {.fieldOfView = std::min(player_.fieldOfView(), 100.0)};
    if (!command.on) {
        player_ = *std::exchange(posing_, std::nullopt);
        return;
    }
    posing_ = player_;
    lens_.focus = std::max(1.0, glm::distance(player_.eye(), player_.character().feet));
    player_.update({.toggleFlight = !player_.flying()}, 0, *ground_);
    player_.setFlightSpeed(5);
}

void GameState::handle(const commands::RestoreJournal& command) {
    RIDGELINE_ASSERT(hasLand());
    const std::optional<glm::dvec2> setMeanwhile = expedition_.journal.waypoint;
    expedition_.begin(command.journal, shown_.recipe);
    if (setMeanwhile) expedition_.journal.waypoint = setMeanwhile;
    awaitsJournal_ = false;
}

void GameState::enterLand(const LoadedLand& land) {
    RIDGELINE_ASSERT(hasLand() || land.arrival);
    if (hasLand() && !world::sharesSave(shown_, land.world)) expedition_.begin();
    shown_ = land.world;
    Ground ground{land.terrain, environment_.weather.wind};
    if (posing_) posing_->reseat(*ground_, ground);
    if (land.arrival) {
        handle(commands::SetPhotoMode{false});
        arrivedAt_ = land.arrival->place;
        player_.place(*land.arrival, ground);
        if (land.freeRide) expedition_.noteTravel();
    } else {
        player_.reseat(*ground_, ground);
    }
    ground_ = std::move(ground);
}

std::vector<Event> GameState::update(const std::optional<Input>& input, double seconds) {
    RIDGELINE_ASSERT(hasLand() && seconds >= 0);
    if (!adjusting_ && !sculptor_.stroking()) history_.record(world_);
    if (!posing_) environment_.advance(seconds);
    environment_.observe(shown_.recipe.seed(), here());
    ground_->setWind(environment_.weather.wind);
    player_.setComfort({posing_ ? lens_.fieldOfView : settings_.fieldOfView, settings_.cameraFollows});
    if (!input) return {};
    if (posing_) {
        player_.update({.move = input->move, .sprint = input->sprint, .turn = input->turn, .wheel = input->wheel},
                       seconds, *ground_);
        return {};
    }
    player_.update(*input, seconds, *ground_);
    tracks_.update(player_, *ground_, seconds);
    if (!runsExpedition_ || awaitsJournal_) return {};
    std::vector<Event> events = expedition_.update(player_, *ground_);
    detour_.update(player_, *ground_, journal().nextBeacon, seconds);
    return events;
}

const Ground& GameState::ground() const {
    RIDGELINE_ASSERT(hasLand());
    return player_.groundBelow(*ground_);
}

double GameState::altitudeOf(const glm::dvec3& point) const {
    const Ground::Contact below = ground().at(flat(point));
    return std::clamp(point.y - std::max(below.height, below.waterLevel), 0.0, world::highestFlight);
}

world::SpawnPoint GameState::spotOf(const Player& player) const {
    world::SpawnPoint spot{flat(player.position()), player.look(), std::nullopt, environment_.hours,
                           environment_.choice()};
    if (player.flying()) spot.altitude = altitudeOf(player.eye());
    return spot;
}

world::WorldSnapshot GameState::snapshot() const { return {shown_, spotOf(subject())}; }

world::WorldSnapshot GameState::photoSnapshot() const {
    world::WorldSnapshot seen{shown_, spotOf(player_)};
    if (altitudeOf(player_.position()) > 3) {
        seen.spot.place = flat(player_.eye());
        seen.spot.altitude = altitudeOf(player_.eye());
    }
    return seen;
}

}  // namespace ridgeline::game
