#include "support/journey_pilot.hpp"

#include <algorithm>

#include "game/movement/moves.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::test {
namespace {

using game::MovementMode;

constexpr double viewReach = 1000;  ///< Metres within which a wonder or a village counts as seen.

/// Whether neither land nor forest hides a point.
bool isVisible(const Terrain& terrain, const glm::dvec3& eye, const glm::dvec3& point) {
    return game::isInSight(
        terrain, toVector(flat(eye)), eye.y,
        {.x = point.x, .z = point.z, .height = static_cast<float>(point.y) - terrain::beaconHeight + 4});
}

}  // namespace

HeadlessGame::HeadlessGame(const world::World& world, const game::Placement& placement)
    : terrain(world::terrainOf(world)), state(scheduler, {.world = world, .settings = {.cameraFollows = false}}) {
    std::ignore = state.takeDestination();
    state.enterLand({{world, state.document().opening()}, terrain, placement});
}

void HeadlessGame::frame(const game::Input& input) {
    scheduler.waitUntilIdle();
    state.update({{game::PlayerId::local, input}}, frameSeconds);
    for (game::Event& event : state.takeEvents()) events.push_back(std::move(event));
    seconds += frameSeconds;
    if (const std::optional<game::Destination> to = state.takeDestination(); to && to->place)
        state.enterLand({{state.world(), state.document().opening()},
                         terrain,
                         game::Placement{*to->place, to->look.value_or(Look{})},
                         to->isTeleport});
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

int HeadlessGame::told(game::Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &game::Event::kind));
}

void JourneyPilot::lookAbout() {
    const glm::dvec3 eye = state.player().eye();
    const auto note = [&](const std::string& name) {
        if (seen_.insert(name).second) noveltyTimes.push_back(seconds);
    };
    const auto sight = [&](const std::string& name, const glm::dvec3& top) {
        const glm::dvec2 line = flat(top) - flat(eye);
        const bool inPicture = glm::dot(glm::normalize(line), aheadOf(state.player().look().yaw)) > 0.7;
        if (!seen_.contains(name) && glm::length(line) < viewReach && inPicture && isVisible(terrain, eye, top))
            note(name);
    };
    const Box box = Box::around(toVector(flat(eye)), viewReach);
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, box))
        sight(wonder.name, {wonder.place.x, wonder.height + 0.7f * traitsOf(wonder.kind).height, wonder.place.z});
    for (const Place& village : terrain::placesIn(terrain, box, {PlaceKind::village}))
        sight(village.name, {village.x, village.height + 8, village.z});
    for (const game::FoundWonder& wonder : logbook().wonders) note(wonder.name);
    for (const models::FigureKind kind : logbook().animals) note(std::string{nameOf(kind)});
    note("gift " + std::to_string(logbook().journey->giftsEarned()));
}

void JourneyPilot::play(const game::Input& input) {
    const int flapsBefore = body().flapsUsed;
    frame(input);
    flaps += body().flapsUsed > flapsBefore ? 1 : 0;
    secondsIn[body().mode] += frameSeconds;
    swum_ = body().mode == MovementMode::swimming ? swum_ + frameSeconds : 0;
    longestSwim = std::max(longestSwim, swum_);
    if (seconds - lookedAt_ < 2) return;
    lookedAt_ = seconds;
    lookAbout();
}

bool JourneyPilot::begin() {
    state.apply(game::commands::BeginJourney{});
    settle();
    seconds = 0;
    return state.journal().logbook.onJourney();
}

void JourneyPilot::glideToward(glm::dvec2 goal) {
    face(goal);
    play({.jump = true});
    while (body().mode == MovementMode::airborne || body().mode == MovementMode::gliding) {
        const bool gliding = body().mode == MovementMode::gliding;
        const bool there = glm::distance(goal, state.here()) < 25;
        const double clearance = body().feet.y - state.ground().at(state.here()).height;
        const bool low = clearance < 6;
        face(goal);
        play({.move = {0, gliding ? 1 : 0},
              .jump = gliding ? there && clearance > 30 : clearance < 25 && body().fallenMetres > 8,
              .use = gliding && low && !there});
    }
}

game::Input JourneyPilot::inputAlong(const game::Footpath& path, std::size_t next, double stuck) const {
    const game::Ground& ground = state.ground();
    const std::optional<game::Move> move = game::availableMove(body(), state.player().tuning(), ground);
    const auto point = [&](std::size_t index) {
        return fromVector(path.points[std::min(index, path.points.size() - 1)]);
    };
    const glm::dvec2 far = point(next + 10) - state.here();
    // A long, straight way down.
    const bool slope =
        glm::length(far) > 36 && ground.at(point(next + 10)).height < body().feet.y - 0.27 * glm::length(far) &&
        distanceToSegment(toVector(point(next + 5)), toVector(state.here()), toVector(point(next + 10))) < 4;
    const double speed = glm::length(flat(body().velocity));
    switch (body().mode) {
    case MovementMode::climbing: return {.move = {stuck > 5 ? 0.7 : 0, 1}};
    case MovementMode::glissading: return {.move = {0, speed > 11 ? -1 : 1}, .use = !slope || stuck > 0.8};
    case MovementMode::boating: return {.move = {0, 1}, .jump = stuck > 3};
    default: break;
    }
    if (body().mode == MovementMode::standing && body().staminaUsedSeconds > 2) return {};
    const double side = stuck < 1.6 ? 0 : (stuck < 4 || stuck > 9 ? 1 : -1);
    const bool wanted = (move == game::Move::boat && stuck < 1.5) || (move == game::Move::climb && stuck > 0.7) ||
                        (move == game::Move::glissade && slope && stuck < 0.5 && speed > 5);
    return {.move = {side, 1 - 0.6 * std::abs(side)},
            .jump = stuck > 2.5 && body().mode == MovementMode::standing && !state.player().launching(),
            .use = wanted};
}

void JourneyPilot::campIfFartherThan(double metres) {
    const std::optional<glm::dvec3>& camp = logbook().journey->camp;
    if ((camp && glm::distance(*camp, body().feet) < metres) || !game::canPitchCamp(state.local())) return;
    if (!state.local().encounters.prompt(state.player(), state.simulation().life).empty()) return;
    play({.talk = true});
    play({});
}

bool JourneyPilot::follow(const game::Footpath& path, const std::function<bool()>& done) {
    const auto distanceTo = [&](std::size_t i) { return glm::distance(state.here(), fromVector(path.points[i])); };
    double advancedAt = seconds;
    for (std::size_t next = 0; next < path.points.size() && !done();) {
        const bool fast = body().mode == MovementMode::boating || body().mode == MovementMode::glissading;
        if (distanceTo(next) < (fast ? 7 : 2.2) ||
            (next + 1 < path.points.size() && distanceTo(next + 1) < distanceTo(next))) {
            ++next;
            advancedAt = seconds;
            continue;
        }
        if (seconds - advancedAt > 16 || distanceTo(next) > 40) return false;
        campIfFartherThan(200);
        face(fromVector(path.points[next]));
        play(inputAlong(path, next, seconds - advancedAt));
    }
    return true;
}

bool JourneyPilot::travelTo(const Place& goal, const std::function<bool()>& arrived) {
    if (state.player().launching()) glideToward(game::flatOf(goal));
    // It turns aside for each glint that the compass shows.
    std::set<std::string> tried;
    const auto lured = [&] {
        const std::optional<terrain::Wonder>& lure = state.local().encounters.wonders.lure();
        return lure && !tried.contains(lure->name);
    };
    while (walkTo(game::flatOf(goal), 25, [&] { return arrived() || lured(); }) && !arrived()) {
        const terrain::Wonder wonder = *state.local().encounters.wonders.lure();
        tried.insert(wonder.name);
        const glm::dvec2 place = fromVector(wonder.place);
        const double reach = double{wonder.radius} + 30;
        walkTo(place + glm::normalize(state.here() - place) * reach, 2,
               [&] { return arrived() || logbook().wonderNamed(wonder.name) != nullptr; });
    }
    return arrived();
}

bool JourneyPilot::walkTo(glm::dvec2 place, int attempts, const std::function<bool()>& arrived) {
    int lost = 0;
    for (int attempt = 0; attempt < attempts && !arrived(); ++attempt) {
        for (int i = 0; i < 900 && (body().mode == MovementMode::sliding || body().mode == MovementMode::airborne); ++i)
            play({});
        const game::Abilities& can = state.player().tuning().abilities;
        const std::optional<game::Footpath> path =
            game::findFootpath(terrain, toVector(state.here()), toVector(place), game::FootpathRules::with(can));
        if (path && follow(*path, arrived)) continue;
        if (!path && ++lost % 4 == 0) {
            ++returns;
            state.apply(game::commands::Return{});
        }
        // It backs off some way, and looks again from there.
        face(state.here() + aheadOf(137.5 * attempt));
        for (int i = 0; i < 90; ++i) play({.move = {0, 1}});
    }
    return arrived();
}

bool JourneyPilot::reachNextBeacon() {
    settle();
    if (!state.journal().nextBeacon) return false;
    const int lit = logbook().journey->lit;
    return travelTo(Place{*state.journal().nextBeacon}, [&] { return logbook().journey->lit > lit; });
}

bool JourneyPilot::reachMountain() {
    settle();
    const Place mountain = logbook().journey->mountain;
    return travelTo(mountain, [&] { return glm::distance(state.here(), game::flatOf(mountain)) < 12; });
}

bool JourneyPilot::lightFire() {
    const glm::dvec3 foot = game::shrineFootOn(logbook().journey->mountain);
    const glm::dvec3 hearth = foot + glm::dvec3{models::shrineHearth};
    const double top = foot.y + double{models::spireHeight};
    const std::size_t before = logbook().journey->climbed.size();
    for (const double end = seconds + 240; seconds < end && logbook().journey->climbed.size() == before;) {
        const bool aloft = body().feet.y >= top - 0.01 && body().mode != MovementMode::climbing;
        const std::optional<game::Move> move = game::availableMove(body(), state.player().tuning(), state.ground());
        face(flat(aloft ? hearth : foot));
        if (aloft) {
            const bool rising = body().feet.y < hearth.y && body().mode == MovementMode::airborne;
            play({.move = {0, body().feet.y > hearth.y - 1 ? 1 : 0},
                  .jump = body().mode == MovementMode::standing,
                  .use = rising && body().velocity.y < 1 && body().sinceLedge > 0.7});
        } else {
            const bool rests = body().mode == MovementMode::standing && body().staminaUsedSeconds > 0;
            play({.move = {0, rests ? 0 : 1}, .use = !rests && move == game::Move::climb});
        }
    }
    return logbook().journey->climbed.size() > before;
}

}  // namespace ridgeline::test
