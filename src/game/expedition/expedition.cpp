#include "game/expedition/expedition.hpp"

#include <algorithm>
#include <utility>

#include "game/expedition/splits.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr double queryAgainAfter = 350;    ///< Metres that the player moves before the nearby places are refreshed.
constexpr double walkAfterTeleport = 150;  ///< Metres to walk after a teleport before a glide sets a record.
constexpr double waypointReach = 15;       ///< Metres.
constexpr double leftBehind = 10000;       ///< Metres from the next beacon at which a nearer one is chosen.
constexpr std::size_t locatedAtOnce = 32;  ///< More in one query would delay the list of nearby places.

/// Returns the metres within which a place counts as reached.
constexpr double arrivalReachOf(PlaceKind kind) {
    switch (kind) {
    case PlaceKind::village: return 110;
    case PlaceKind::summit: return 14;
    case PlaceKind::beacon: return 15;
    case PlaceKind::arena: return 32;
    case PlaceKind::lake: return 140;
    case PlaceKind::river:
    case PlaceKind::locality: return 220;
    case PlaceKind::waterfall: break;
    }
    return 80;
}

constexpr std::array<std::string_view, legNames.size()> legWords{"a climb", "a long glide", "across the water",
                                                                 "by way of the road", "across country"};

/// Finds where a place of the journal stands in this land, since a change of the recipe may have moved it.
std::optional<Place> locate(const Terrain& terrain, const Place& known) {
    // Most have not moved, and a narrow search is far quicker.
    for (const double reach : {1.0, farthestMove}) {
        for (const Place& place : terrain::placesIn(terrain, Box::around({known.x, known.z}, reach), {known.kind})) {
            if (isSamePlace(place, known)) return place;
        }
    }
    return std::nullopt;
}

/// `slack` adds hysteresis, so that walking along the edge of a place does not count as many arrivals.
bool isAt(const Place& place, const Character& body, const Ground::Contact& below, double slack) {
    constexpr double glidingSlack = 3.0;  // A beacon is easier to reach from the air.
    constexpr double shoreHeight = 2.5;   // Metres above or below a lake.
    constexpr double depthShareOfReach = 0.6;
    constexpr double leastDepthBelow = 8.0;  // Metres.
    constexpr double mostHeightAbove = 32;   // Metres.
    const glm::dvec3& feet = body.feet;
    if (place.kind == PlaceKind::beacon && body.mode == MovementMode::gliding) slack = std::max(slack, glidingSlack);
    const double distance = glm::distance(flat(feet), flatOf(place));
    const double above = feet.y - double{place.height};
    const double reach = arrivalReachOf(place.kind) * slack;
    // A lake's name stands in its middle, and it is reached at any shore.
    const bool onShore = place.kind == PlaceKind::lake && std::abs(above) < shoreHeight * slack &&
                         std::abs(below.waterLevel - double{place.height}) < slack;
    return onShore || (distance < reach && above > -std::max(reach * depthShareOfReach, leastDepthBelow) &&
                       above < mostHeightAbove * slack);
}

}  // namespace

void Expedition::begin() {
    // The running job is kept, so that there is only ever one. Otherwise a run of new worlds could occupy every worker.
    jobs::Job<QueryResult> running = std::move(query_);
    *this = Expedition{*scheduler_};
    query_ = std::move(running);
    stale_ = true;
}

void Expedition::begin(Journal saved, const Recipe& recipe) {
    begin();
    journal = std::move(saved);
    land_ = landIdOf(recipe);
}

Journal Expedition::journalFor(const Recipe& recipe) const {
    Journal moved = journal;
    if (land_) moved.changeLand(*land_, landIdOf(recipe));
    return moved;
}

void Expedition::chooseGoalAgain() {
    journal.nextBeacon.reset();
    leg_.reset();
    beaconSoughtAt_.reset();
    stale_ = true;
}

void Expedition::noteTeleport() {
    lastFeet_.reset();
    glideStart_.reset();
    metresUntilGlidesCount_ = walkAfterTeleport;
    lowestHeight_ = 1e9;
}

double Expedition::glided() const {
    return glideStart_ && lastFeet_ ? glm::distance(*glideStart_, flat(*lastFeet_)) : 0;
}

std::optional<Placement> Expedition::placementAtLastBeacon() const {
    constexpr double besideTower = 5.0;  // Metres.
    const std::optional<Place> last = journal.lastBeaconHere();
    if (!last) return std::nullopt;
    const glm::dvec2 tower = flatOf(*last);
    const glm::dvec2 toward = journal.nextBeacon ? flatOf(*journal.nextBeacon) - tower : glm::dvec2{0, -1};
    const double yaw = yawOf(toward);
    // The player stands beside the tower, so that the camera has room behind.
    return Placement{withinWorld(tower + rightOf(yaw) * besideTower), {.yaw = yaw, .pitch = -6}};
}

Expedition::QueryResult Expedition::find(const Terrain& terrain, const Query& query) {
    const glm::dvec2 place = withinWorld(flat(query.legStart.feet));
    QueryResult result{.nearby = placesNear(terrain, place.x, place.y, nearbyReach),
                       .choseBeacon = query.choosesBeacon,
                       .fromBeacon = query.legStart.atBeacon};
    if (query.reveals) result.revealed = placesNear(terrain, place.x, place.y, revealReach);
    for (const Place& known : query.toLocate) result.located.emplace_back(known, locate(terrain, known));
    if (!query.choosesBeacon) return result;
    if (query.journal.nextBeacon) result.sameBeacon = locate(terrain, *query.journal.nextBeacon);
    if (!result.sameBeacon) result.leg = chooseLeg(terrain, query.legStart, query.journal);
    return result;
}

void Expedition::submitQuery(const Player& player) {
    constexpr double tooFast = 120;            // Metres a second. The result would be out of date when it came.
    constexpr double searchAgainAfter = 1000;  // Metres from where no beacon was found.
    const glm::dvec2 here = flat(player.position());
    if (query_.valid() || glm::length(player.velocity()) > tooFast) return;
    const bool lost =
        !journal.nextBeacon && beaconSoughtAt_ && glm::distance(here, *beaconSoughtAt_) > searchAgainAfter;
    const bool afoot = !player.flying() && player.character().mode != MovementMode::gliding;
    // A player who has gone far from the next beacon is offered a nearer one.
    if (afoot && journal.nextBeacon && glm::distance(here, flatOf(*journal.nextBeacon)) > leftBehind) {
        journal.nextBeacon.reset();
        beaconSoughtAt_.reset();
    }
    // On a journey, it is the JourneyGuide that chooses.
    const bool choosesBeacon = !journal.logbook.onJourney() && (justLit_ || (afoot && (!beaconSoughtAt_ || lost)));
    // In the air no new goal is sought, but a goal that the new land does not have must still be dropped.
    const bool checksGoal = !queriedAt_ && journal.nextBeacon;
    if (!choosesBeacon && !justLit_ && unlocated_.empty() && queriedAt_ &&
        glm::distance(here, *queriedAt_) < queryAgainAfter)
        return;
    // The journal is copied only if a beacon is to be chosen.
    Query query{.legStart = {.feet = player.position(), .atBeacon = justLit_.has_value(), .yaw = player.look().yaw},
                .journal = choosesBeacon ? journal : Journal{},
                .reveals = justLit_.has_value(),
                .choosesBeacon = choosesBeacon};
    if (justLit_) query.legStart.feet = {justLit_->x, justLit_->height, justLit_->z};
    for (; !unlocated_.empty() && query.toLocate.size() < locatedAtOnce; unlocated_.pop_back())
        query.toLocate.push_back(unlocated_.back());
    if (checksGoal) query.toLocate.push_back(*journal.nextBeacon);
    justLit_.reset();
    queriedAt_ = here;
    if (choosesBeacon) beaconSoughtAt_ = here;
    stale_ = false;
    query_ = scheduler_->submit({jobs::Urgency::gameplay},
                                [terrain = *terrain_, query = std::move(query)] { return find(terrain, query); });
}

void Expedition::applyResult(QueryResult result, std::vector<Event>& events) {
    nearby_ = std::move(result.nearby);
    for (const auto& [known, here] : result.located) {
        journal.locate(known, here);
        if (journal.nextBeacon && isSamePlace(known, *journal.nextBeacon)) journal.nextBeacon = here;
    }
    const auto news = std::ranges::count_if(
        result.revealed, [&](const Place& place) { return journal.note(place, Discovery::revealed); });
    if (news > 0 && !journal.logbook.onJourney())
        events.emplace_back(Event::Kind::revealed, Place{},
                            std::to_string(news) + (news == 1 ? " place" : " places") + " revealed");
    // If another beacon has been lit meanwhile, the next query chooses the goal.
    if (!result.choseBeacon || justLit_) return;
    journal.nextBeacon = result.sameBeacon;
    if (result.sameBeacon) return;
    leg_ = std::move(result.leg);
    if (leg_) {
        journal.nextBeacon = leg_->beacon;
        if (result.fromBeacon) journal.note(leg_->beacon, Discovery::revealed);
        events.emplace_back(Event::Kind::pointed, leg_->beacon,
                            std::string{legWords.at(static_cast<std::size_t>(leg_->kind))});
    } else if (result.fromBeacon) {
        events.emplace_back(Event::Kind::noneLeft);
    }
}

void Expedition::keepRecords(const Player& player, std::vector<Event>& events) {
    const Character& body = player.character();
    const double moved = lastFeet_ ? glm::distance(flat(*lastFeet_), flat(body.feet)) : 0;
    const bool gliding = body.mode == MovementMode::gliding;
    constexpr double leastTeleport = 40;         // Metres. No frame of play moves anyone this far.
    constexpr double leastAnnouncedGlide = 100;  // Metres.
    const bool teleported = moved > leastTeleport;
    if (!gliding || teleported) {
        const double length = glided();
        if (glideStart_ && metresUntilGlidesCount_ == 0 && length > journal.longestGlide) {
            if (length > leastAnnouncedGlide)
                events.emplace_back(Event::Kind::record, Place{},
                                    "Longest glide: " + std::to_string(std::lround(length)) + " m");
            journal.longestGlide = length;
        }
        glideStart_.reset();
    } else if (!glideStart_) {
        glideStart_ = flat(body.feet);
    }
    // A fall from free flight does not count as walking, though a jump does.
    const bool dropping = metresUntilGlidesCount_ == walkAfterTeleport && body.mode == MovementMode::airborne;
    if (!gliding && !teleported && !dropping) {
        journal.walked += moved;
        metresUntilGlidesCount_ = std::max(0.0, metresUntilGlidesCount_ - moved);
    }
    if (body.mode != MovementMode::airborne && !gliding && body.mode != MovementMode::sliding)
        lowestHeight_ = std::min(lowestHeight_, body.feet.y);
    lastFeet_ = body.feet;
}

void Expedition::light(const Place& beacon, std::vector<Event>& events) {
    events.emplace_back(Event::Kind::lit, beacon, "", /*isNew=*/true);
    if (journal.logbook.onJourney()) {
        passBeacon(beacon, *journal.logbook.journey, events);
    } else if (const auto count = static_cast<std::size_t>(journal.giftsEarned()); count <= gifts.size()) {
        events.emplace_back(Event::Kind::gift, beacon, std::string{gifts.at(count - 1)});
    }
    journal.nextBeacon.reset();
    leg_.reset();
    justLit_ = beacon;
}

void Expedition::lightFromAfar(const Place& beacon, std::vector<Event>& events) {
    if (!journal.isLit(beacon)) visit(beacon, events);
}

void Expedition::visit(const Place& place, std::vector<Event>& events) {
    if (place.kind == PlaceKind::beacon) journal.lastBeacon = place;
    if (place.kind == PlaceKind::beacon && journal.note(place, Discovery::lit)) {
        light(place, events);
        return;
    }
    if (place.kind == PlaceKind::beacon && journal.logbook.onJourney()) return;
    events.emplace_back(Event::Kind::arrived, place, "", journal.note(place, Discovery::visited));
    // A summit sets a record only if the player came up from about its prominence below, since the last teleport.
    const bool climbed =
        place.kind == PlaceKind::summit && lowestHeight_ <= double{place.height - terrain::summitProminence} + 5;
    if (climbed && (!journal.highestSummit || place.height > journal.highestSummit->height)) {
        journal.highestSummit = place;
        events.emplace_back(Event::Kind::record, place, "Your highest summit");
    }
}

void Expedition::enterLand(const Terrain& terrain, glm::dvec2 here) {
    terrain_ = terrain;
    const LandId land = landIdOf(terrain.recipe());
    if (land_) journal.changeLand(*land_, land);
    land_ = land;
    unlocated_.clear();
    for (const std::vector<Entry>* entries : {&journal.entries, &journal.elsewhere}) {
        for (const Entry& entry : *entries) unlocated_.push_back(entry.place);
    }
    // Places are located square by square, so that each finds the land of its neighbour still in the caches.
    std::ranges::sort(unlocated_, std::greater{}, [&](const Place& place) {
        constexpr double side = 3 * farthestMove;
        const glm::dvec2 square = glm::round((flatOf(place) - here) / side);
        return std::tuple{glm::dot(square, square), square.x, square.y, glm::distance(flatOf(place), here)};
    });
    stale_ = true;
    queriedAt_.reset();
    beaconSoughtAt_.reset();
    nearby_.clear();
    // A change of the land may have lifted the player, which must not count as a climb.
    lowestHeight_ = 1e9;
    glideStart_.reset();
}

std::vector<Event> Expedition::update(Player& player, const Ground& ground) {
    constexpr double launchReach = 15;  // Metres from a beacon within which a jump is a launch.
    std::vector<Event> events;
    if (!terrain_ || !sameLand(ground.terrain(), *terrain_)) enterLand(ground.terrain(), flat(player.position()));
    if (stale_) query_.withdraw();
    if (query_.ready()) {
        QueryResult result = query_.take();
        if (!stale_) applyResult(std::move(result), events);
    }
    if (player.flying()) {
        noteTeleport();
        placesAtNow_.clear();
    } else {
        keepRecords(player, events);
        const Character& body = player.character();
        const Ground::Contact below = ground.at(flat(body.feet));
        // A place is left only at three times the reach at which it is arrived at.
        std::erase_if(placesAtNow_, [&](const Place& place) { return !isAt(place, body, below, /*slack=*/3); });
        for (const Place& place : nearby_) {
            if (!isAt(place, body, below, /*slack=*/1) ||
                std::ranges::any_of(placesAtNow_, [&](const Place& known) { return isSamePlace(known, place); }))
                continue;
            placesAtNow_.push_back(place);
            visit(place, events);
        }
    }
    if (journal.waypoint && glm::distance(*journal.waypoint, flat(player.position())) < waypointReach) {
        journal.waypoint.reset();
        events.emplace_back(Event::Kind::waypointReached);
    }
    const auto launches = [&](const Place& place) {
        return place.kind == PlaceKind::beacon && glm::distance(flatOf(place), flat(player.position())) < launchReach;
    };
    player.setTuning(tuningFor(journal));
    player.setLaunching(std::ranges::any_of(placesAtNow_, launches));
    if (terrain::landOf(*terrain_).places != nullptr) submitQuery(player);
    return events;
}

}  // namespace ridgeline::game
