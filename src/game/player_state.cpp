#include "game/player_state.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "game/journey/mountain.hpp"

namespace ridgeline::game {

PlayerState::PlayerState(jobs::Scheduler& scheduler)
    : expedition(scheduler), detour(scheduler), encounters(scheduler), guide(scheduler), walkGuide(scheduler) {
    player.setLook({0, openingPitch});
}

void PlayerState::enterLand(const Simulation& simulation, const std::optional<Placement>& arrival, bool isTeleport) {
    RIDGELINE_ASSERT(ground_ || arrival);
    Ground next{simulation.terrain(), simulation.environment.weather.wind};
    if (photoSubject_) photoSubject_->moveToNewGround(ground(), next);
    if (arrival) {
        handle(commands::SetPhotoMode{.on = false});
        arrivedAt_ = arrival->place;
        if (walkGuide.walk() != nullptr && startOf(*walkGuide.walk()).place == arrivedAt_)
            expedition.journal.trackStart = arrivedAt_;
        encounters.racing.abandon();
        walkGuide.stopFlight();
        awaitsRescue = false;
        player.place(*arrival, next);
        if (isTeleport) expedition.noteTeleport();
    } else {
        player.moveToNewGround(ground(), next);
    }
    ground_ = std::move(next);
}

void PlayerState::followEnvironment(const Environment& environment) {
    // Every run of a course has the same air.
    const bool races = encounters.racing.run().has_value();
    const Logbook& logbook = journal().logbook;
    ground().setAir(races ? Wind{} : environment.weather.wind,
                    logbook.onJourney() && !races ? sunshineOn(*logbook.journey, environment) : std::nullopt);
    ground().setWetness(environment.weather.wetGround);
    ground().setSnowCover(environment.weather.lyingSnow > 0.5);
    player.setComfort({.fieldOfView = photoSubject_ ? lens.fieldOfView : settings.fieldOfView,
                       .cameraFollows = settings.cameraFollows,
                       .fixedFieldOfView = settings.fixedFieldOfView,
                       .cameraSways = settings.cameraSways});
}

bool PlayerState::flyCamera(const Input& input, double seconds) {
    if (!photoSubject_) return followWalk(input, seconds);
    player.update({.move = input.move, .sprint = input.sprint, .turn = input.turn, .wheel = input.wheel}, seconds,
                  ground());
    return true;
}

/// Flies the camera along a recorded walk, and returns whether it did. The talk key starts that from free flight.
/// Pressing it again, moving or toggling flight stops it.
bool PlayerState::followWalk(const Input& input, double seconds) {
    constexpr double speedGainANotch = 1.25;
    if (walkGuide.flying() && (input.talk || input.toggleFlight || input.move != glm::dvec2{0})) {
        walkGuide.stopFlight();
    } else if (input.talk && player.flying()) {
        walkGuide.startFlight(player);
    }
    if (!walkGuide.flying()) return false;
    player.setFlightSpeed(player.flightSpeed() * std::pow(speedGainANotch, input.wheel));
    walkGuide.fly(player, ground(), seconds);
    return true;
}

void PlayerState::handle(const commands::SetPhotoMode& command) {
    constexpr double widestLens = 100;  // Degrees.
    constexpr double cameraSpeed = 5;   // Metres a second.
    if (!ground_ || command.on == inPhotoMode()) return;
    lens = {.fieldOfView = std::min(player.fieldOfView(), widestLens)};
    if (!command.on) {
        player = *std::exchange(photoSubject_, std::nullopt);
        return;
    }
    photoSubject_ = player;
    lens.focus = std::max(1.0, glm::distance(player.eye(), player.character().feet));
    player.update({.toggleFlight = !player.flying()}, 0, ground());
    player.setFlightSpeed(cameraSpeed);
}

void PlayerState::handle(const commands::ShowWalk& command) {
    walkGuide.show(command.walk);
    if (!command.walk) return;
    const Placement start = startOf(*command.walk);
    destination = {.place = start.place, .look = start.look, .isTeleport = true};
}

/// Its caption is the name of the nearest place or wonder.
void PlayerState::handle(const commands::KeepPhoto& command) {
    std::string caption;
    double nearest = 1500;  // Metres.
    const auto consider = [&](const std::string& name, double metres) {
        if (metres < nearest) caption = name;
        nearest = std::min(nearest, metres);
    };
    for (const Place& place : expedition.nearby()) consider(place.name, glm::distance(flatOf(place), here()));
    for (const FoundWonder& wonder : journal().logbook.wonders)
        consider(wonder.name, glm::distance(wonder.place, here()));
    expedition.journal.logbook.photos.push_back({command.file, caption});
}

bool PlayerState::busy(bool playing) const {
    const bool answersAwaited = expedition.busy() || encounters.busy() || guide.busy();
    return (comingJourney && !awaitsJournal) || walkGuide.busy() || (playing && !photoSubject_ && answersAwaited);
}

double PlayerState::altitudeOf(const glm::dvec3& point) const {
    const Ground::Contact below = player.groundBelow(ground()).at(flat(point));
    return std::clamp(point.y - std::max(below.height, below.waterLevel), 0.0, world::maxAltitude);
}

world::SpawnPoint PlayerState::spotOf(const Player& body, const Environment& environment) const {
    world::SpawnPoint spot{
        .place = flat(body.position()), .look = body.look(), .hours = environment.hours, .sky = environment.choice()};
    if (body.flying()) spot.altitude = altitudeOf(body.eye());
    return spot;
}

world::SpawnPoint PlayerState::withoutTrackStart(world::SpawnPoint spot) const {
    constexpr double privateRadius = 200;  // Metres.
    const std::optional<glm::dvec2>& start = journal().trackStart;
    if (start && glm::distance(*start, *spot.place) < privateRadius) return {.hours = spot.hours, .sky = spot.sky};
    return spot;
}

world::SpawnPoint PlayerState::photoSpot(const Environment& environment) const {
    // A character that was put back any higher than this would fall before the view was seen.
    constexpr double highestFooting = 3;  // Metres.
    world::SpawnPoint spot = spotOf(player, environment);
    if (altitudeOf(player.position()) > highestFooting) {
        spot.place = flat(player.eye());
        spot.altitude = altitudeOf(player.eye());
    }
    return withoutTrackStart(spot);
}

}  // namespace ridgeline::game
