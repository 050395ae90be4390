#include "game/game_state.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "ridgeline/error.hpp"
#include "world/world_file.hpp"

namespace ridgeline::game {

GameState::GameState(jobs::Scheduler& scheduler, Setup setup)
    : world_(std::move(setup.world)),
      opening_(std::make_shared<Opening>(Opening{world_.recipe, std::move(setup.save), std::move(setup.label)})),
      seedWord_(std::move(setup.seedWord)),
      destination_(setup.destination),
      settings_(std::move(setup.settings)),
      environment_{.hours = setup.hours},
      runsExpedition_(setup.expedition),
      expedition_(scheduler),
      detour_(scheduler),
      encounters_(scheduler),
      guide_(scheduler),
      walkGuide_(scheduler) {
    walkGuide_.show(std::move(setup.walk));
    environment_.choose(setup.sky);
    history_.record({world_, opening_});
    player_.setLook({0, openingPitch});
}

void GameState::apply(const GameCommand& command) {
    std::visit([this](const auto& each) { handle(each); }, command);
}

void GameState::adopt(const OpenWorld& next) {
    const auto fieldOf = [](const world::World& world) { return world.heightmap ? world.heightmap->field : nullptr; };
    if (opening_ == shownOpening_ && next.opening != opening_) {
        left_ = world_;
        opening_->leftAt = spotOf(subject());
    }
    const bool otherHeights = fieldOf(next.world) != fieldOf(world_);
    if (next.world.recipe.seed() != world_.recipe.seed() || next.world.preset != world_.preset || otherHeights) {
        const world::SpawnPoint& spot = next.opening->leftAt;
        destination_ = {spot.place, spot.look, spot.altitude, spot.place.has_value()};
    }
    if (otherHeights) walkGuide_.show(nullptr);
    if (next.opening != opening_) plansJourney_ = false;
    world_ = next.world;
    opening_ = next.opening;
}

void GameState::handle(const commands::ChangeWorld& command) {
    const bool same = command.save.empty() && command.world.recipe == world_.recipe &&
                      world::areVersionsOfOneWorld(command.world, world_);
    adopt({command.world,
           same ? opening_ : std::make_shared<Opening>(Opening{command.world.recipe, command.save, command.label})});
    if (command.goToStart) destination_ = Destination{};
}

void GameState::sculpt(const std::optional<Aim>& aim, double seconds) {
    const std::vector<Dab> dabs = sculptor_.update(aim, ground().terrain(), seconds);
    if (!dabs.empty()) world_.recipe.addDabs(dabs);
}

void GameState::handle(const commands::SetSeed& command) {
    world::World reseeded = world_;
    reseeded.recipe.setSeed(command.seed);
    seedWord_ = command.word;
    handle(commands::ChangeWorld{.world = reseeded, .label = world::labelOfSeed(command.word, command.seed)});
}

void GameState::handle(const commands::Enter& command) {
    const auto& [world, spawn] = command.snapshot;
    handle(commands::ChangeWorld{.world = world, .label = command.label, .save = command.save});
    environment_.hours = spawn.hours.value_or(environment_.hours);
    environment_.choose(spawn.sky);
    if (spawn.place || spawn.look || spawn.altitude)
        destination_ = {spawn.place, spawn.look, spawn.altitude, spawn.place.has_value()};
}

void GameState::handle(const commands::Travel& command) {
    destination_ = {.place = command.place, .freeRide = true};
    if (onJourney()) {
        const auto isThere = [&](const Entry& entry) {
            return entry.known == Discovery::lit && flatOf(entry.place) == command.place;
        };
        destination_->place = withinWorld(command.place + glm::dvec2{5, 0});
        if (std::ranges::none_of(journal().entries, isThere)) {
            destination_.reset();
            throw InputError{"On a journey you can travel only to a lit beacon"};
        }
    }
    if (player_.flying()) destination_->altitude = altitudeOf(player_.position());
}

void GameState::handle(const commands::Return& /*command*/) {
    const std::optional<Placement> beacon = expedition_.wayBack();
    destination_ = beacon ? Destination{beacon->place, beacon->look} : Destination{};
    if (!beacon && onJourney()) destination_->place = journal().logbook.journey->start;
}

void GameState::handle(const commands::ShowWalk& command) {
    walkGuide_.show(command.walk);
    if (!command.walk) return;
    const Placement start = startOf(*command.walk);
    destination_ = {start.place, start.look, std::nullopt, true};
}

void GameState::handle(const commands::KeepPhoto& command) {
    std::string caption;
    double nearest = 1500;  // Metres.
    const auto consider = [&](const std::string& name, double metres) {
        if (metres < nearest) caption = name;
        nearest = std::min(nearest, metres);
    };
    for (const Place& place : expedition_.nearby()) consider(place.name, glm::distance(flatOf(place), here()));
    for (const FoundWonder& wonder : journal().logbook.wonders)
        consider(wonder.name, glm::distance(wonder.place, here()));
    expedition_.journal.logbook.photos.push_back({command.file, caption});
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
    const Journal meanwhile = journal();
    expedition_.begin(command.journal, shown_.recipe);
    if (meanwhile.waypoint) expedition_.journal.waypoint = meanwhile.waypoint;
    if (meanwhile.trackStart) expedition_.journal.trackStart = meanwhile.trackStart;
    if (onJourney() && journal().logbook.journey->land != landIdOf(shown_.recipe))
        handle(commands::SetJourneyActive{false});
    if (onJourney()) sculptor_.settings.brush.reset();
    awaitsJournal_ = false;
}

void GameState::enterLand(const LoadedLand& land) {
    RIDGELINE_ASSERT(hasLand() || land.arrival);
    if (land.open.opening != shownOpening_) {
        // Another version of the same world keeps the journal, but a journey belongs to the one that it began in.
        if (hasLand() && (awaitsJournal_ || !world::areVersionsOfOneWorld(shown_, land.open.world)))
            expedition_.begin();
        handle(commands::SetJourneyActive{false});
        left_ = land.open.world;
    }
    shown_ = land.open.world;
    shownOpening_ = land.open.opening;
    if (onJourney() && journal().logbook.journey->land != landIdOf(shown_.recipe))
        handle(commands::SetJourneyActive{false});
    Ground ground{land.terrain, environment_.weather.wind};
    if (posing_) posing_->reseat(*ground_, ground);
    if (land.arrival) {
        handle(commands::SetPhotoMode{false});
        arrivedAt_ = land.arrival->place;
        if (walkGuide_.walk() != nullptr && startOf(*walkGuide_.walk()).place == arrivedAt_)
            expedition_.journal.trackStart = arrivedAt_;
        encounters_.racing.abandon();
        walkGuide_.stopFlight();
        player_.place(*land.arrival, ground);
        if (land.freeRide) expedition_.noteTravel();
    } else {
        player_.reseat(*ground_, ground);
    }
    ground_ = std::move(ground);
}

std::vector<Event> GameState::update(const std::optional<Input>& input, double seconds) {
    RIDGELINE_ASSERT(hasLand() && seconds >= 0);
    if (!adjusting_ && !sculptor_.stroking()) history_.record({world_, opening_});
    if (!posing_) environment_.advance(seconds);
    environment_.observe(shown_.recipe.seed(), here());
    const importer::Globe* globe = world::globeOf(shown_);
    environment_.latitude =
        globe != nullptr ? globe->latLonAt(here()).value_or(importer::LatLon{usualLatitude}).latitude : usualLatitude;
    walkGuide_.update(ground_->terrain());
    playEnding(seconds);
    // Every run of a course has the same wind.
    ground_->setWind(encounters_.racing.run() ? Wind{} : environment_.weather.wind);
    ground_->setSnowCover(environment_.weather.lyingSnow > 0.5);
    encounters_.life.update(subject(), *ground_, environment_.hours, posing_ ? 0 : seconds);
    player_.setComfort(
        {posing_ ? lens_.fieldOfView : settings_.fieldOfView, settings_.cameraFollows, settings_.fixedFieldOfView});
    std::vector<Event> events;
    if (plansJourney_) {
        planJourney(events);
    } else if (input && posing_) {
        player_.update({.move = input->move, .sprint = input->sprint, .turn = input->turn, .wheel = input->wheel},
                       seconds, *ground_);
    } else if (input && !followWalk(*input, seconds)) {
        play(*input, seconds, events);
    }
    return events;
}

bool GameState::followWalk(const Input& input, double seconds) {
    if (walkGuide_.flying() && (input.talk || input.toggleFlight || input.move != glm::dvec2{0})) {
        walkGuide_.stopFlight();
    } else if (input.talk && player_.flying()) {
        walkGuide_.startFlight(player_);
    }
    if (!walkGuide_.flying()) return false;
    player_.setFlightSpeed(player_.flightSpeed() * std::pow(1.25, input.wheel));
    walkGuide_.fly(player_, *ground_, seconds);
    return true;
}

void GameState::play(Input input, double seconds, std::vector<Event>& events) {
    Logbook& logbook = expedition_.journal.logbook;
    const bool keepsJournal = runsExpedition_ && !awaitsJournal_;
    if (input.talk && keepsJournal) input.talk = !encounters_.answer(player_, *ground_, logbook, events);
    if (input.use && onJourney() && logbook.journey->giftsEarned() == 0)
        events.push_back(Event::noted("The first beacon will teach you to climb"));
    if (input.toggleFlight && onJourney() && !player_.flying()) {
        input.toggleFlight = false;
        events.push_back(Event::noted("Free flight is for the sandbox, which the journal opens"));
    }
    player_.update(input, seconds, *ground_);
    tracks_.update(player_, *ground_, seconds);
    if (onJourney() && secondsPlayed_ < 1 && secondsPlayed_ + seconds >= 1) events.push_back(journeyBriefing());
    secondsPlayed_ += seconds;
    if (!keepsJournal) return;
    std::ranges::move(expedition_.update(player_, *ground_), std::back_inserter(events));
    encounters_.update(player_, *ground_, expedition_.nearby(), environment_.seconds, seconds, logbook, events);
    const std::optional<Place> mountain = onJourney() ? std::optional{logbook.journey->mountain} : std::nullopt;
    guide_.update(player_, *ground_, logbook, seconds, events);
    if (mountain && logbook.journey->mountain != *mountain) expedition_.chooseGoalAgain();
    const std::optional<Place>& goal = journal().nextBeacon ? journal().nextBeacon : mountain;
    // Nothing draws a newcomer off the way to the first beacon.
    const bool lures = mountain && logbook.journey->giftsEarned() > 0;
    encounters_.wonders.chooseLure(here(), lures && goal ? std::optional{flatOf(*goal)} : std::nullopt, logbook);
    detour_.update(player_, *ground_, goal, seconds);
}

bool GameState::busy(bool playing) const {
    const bool answersAwaited = expedition_.busy() || encounters_.busy() || guide_.busy();
    return plansJourney_ || walkGuide_.busy() || encounters_.life.busy() || (playing && !posing_ && answersAwaited);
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

world::SpawnPoint GameState::withoutTrackStart(world::SpawnPoint spot) const {
    constexpr double privateRadius = 200;  // Metres.
    const std::optional<glm::dvec2>& start = journal().trackStart;
    if (start && glm::distance(*start, *spot.place) < privateRadius) return {.hours = spot.hours, .sky = spot.sky};
    return spot;
}

world::WorldSnapshot GameState::snapshot() const { return {shown_, spotOf(subject())}; }

world::WorldSnapshot GameState::snapshotToSave() const {
    return {opening_ == shownOpening_ ? world_ : left_, spotOf(subject())};
}

world::WorldSnapshot GameState::photoSnapshot() const {
    world::WorldSnapshot seen{shown_, spotOf(player_)};
    if (altitudeOf(player_.position()) > 3) {
        seen.spot.place = flat(player_.eye());
        seen.spot.altitude = altitudeOf(player_.eye());
    }
    return {seen.world, withoutTrackStart(seen.spot)};
}

}  // namespace ridgeline::game
