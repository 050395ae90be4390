#include "game/journey/offers.hpp"

#include <algorithm>

#include "game/expedition/footpath.hpp"
#include "game/journey/journey_plan.hpp"
#include "game/journey/tools.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr double routeMargin = 700;  ///< Metres by which a route may stray beyond its ends.

struct Candidate {
    Place beacon;
    Route route;
    double walkingSeconds;  ///< Of the best route that never leaves the ground.
    double progressError;   ///< Metres by which it is nearer to the mountain than is wanted, or farther.
};

Offer offerOf(const Place& goal, const std::optional<Route>& route) {
    return route ? Offer{goal, route->move(), std::round(route->seconds())} : Offer{goal};
}

OfferedLegs offerOnly(const Terrain& terrain, const RouteStart& from, const Place& goal,
                      const TravelConditions& conditions) {
    constexpr double farthestSearched = 12'000;  // Metres.
    if (glm::distance(flat(from.feet), flatOf(goal)) > farthestSearched) return {{{goal}}};
    const RouteMap map{terrain, routeBoxOf(flat(from.feet), flatOf(goal))};
    const std::optional<Route> route = RouteSearch{map, conditions, from, {flatOf(goal)}}.routeTo(flatOf(goal));
    return {{offerOf(goal, route)}, route};
}

/// The unlit beacons that bring the player toward the mountain in even steps, with the routes to them.
std::vector<Candidate> candidatesWithin(double reach, const Terrain& terrain, const RouteStart& from,
                                        const Journal& journal, const TravelConditions& conditions) {
    constexpr double lastBeaconsDistance = 1700;  // Metres from the summit.
    constexpr double idealLength = 3300;          // Metres.
    constexpr std::size_t mostSearched = 16;
    const Journey& journey = journal.logbook.journey.value();
    const glm::dvec2 here = flat(from.feet);
    const glm::dvec2 summit = flatOf(journey.mountain);
    const double wanted =
        glm::mix(glm::distance(here, summit), lastBeaconsDistance, 1.0 / (Journey::beacons - journey.lit));
    const auto errorOf = [&](const Place& beacon) { return std::abs(glm::distance(flatOf(beacon), summit) - wanted); };
    std::vector<Place> beacons = terrain::placesIn(terrain, Box::around(toVector(here), reach), {PlaceKind::beacon});
    // A beacon that stands high on the mountain would spoil its climb.
    std::erase_if(beacons, [&](const Place& beacon) {
        return journal.isLit(beacon) || glm::distance(flatOf(beacon), summit) < lastBeaconsDistance / 2;
    });
    std::ranges::stable_sort(beacons, {}, [&](const Place& beacon) {
        return errorOf(beacon) + 0.3 * std::abs(glm::distance(flatOf(beacon), here) - idealLength);
    });
    beacons.resize(std::min(beacons.size(), mostSearched));

    Box box = Box::around(toVector(here));
    std::vector<glm::dvec2> goals;
    for (const Place& beacon : beacons) box = box.joined(Box::around(toVector(goals.emplace_back(flatOf(beacon)))));
    const RouteMap map{terrain, box.grown(routeMargin)};
    TravelConditions grounded = conditions;
    grounded.flies = false;
    const RouteSearch best{map, conditions, from, goals};
    const RouteSearch walking{map, grounded, from, goals};
    std::vector<Candidate> candidates;
    for (const Place& beacon : beacons) {
        std::optional<Route> route = best.routeTo(flatOf(beacon));
        const std::optional<Route> walk = walking.routeTo(flatOf(beacon));
        if (route && walk) candidates.push_back({beacon, std::move(*route), walk->seconds(), errorOf(beacon)});
    }
    return candidates;
}

/// The move that the latest gift makes possible, if a leg can be built round it.
std::optional<LegMove> moveJustGiven(const Journey& journey) {
    constexpr std::array moves{LegMove::climb, LegMove::sail, LegMove::board};
    const auto gift = static_cast<std::size_t>(journey.giftsEarned() - 1);
    return gift < moves.size() ? std::optional{moves.at(gift)} : std::nullopt;
}

/// How poor a leg would be, in seconds. A good one lasts about `idealSeconds`, has little running, uses the latest
/// gift, and is far quicker by its best route than on foot.
double costOf(const Candidate& leg, double idealSeconds, const Journey& journey) {
    constexpr double secondsPerMetreAstray = 0.11;
    constexpr double runningWeight = 0.8;
    constexpr double giftBonus = 220;
    constexpr double skillBonus = 90;
    constexpr double mostSkillRatio = 3;
    const double skillRatio = std::min(leg.walkingSeconds / leg.route.seconds(), mostSkillRatio);
    return secondsPerMetreAstray * leg.progressError + std::abs(leg.route.seconds() - idealSeconds) +
           runningWeight * leg.route.secondsAt(Pace::run) - skillBonus * skillRatio -
           (leg.route.move() == moveJustGiven(journey) ? giftBonus : 0);
}

/// Removes and returns the cheapest candidate that has a footpath. Those that are found to have none are removed too.
template <class Cost>
std::optional<Candidate> takeBest(std::vector<Candidate>& candidates, const Cost& cost, const Terrain& terrain,
                                  glm::dvec2 from, const Abilities& can) {
    constexpr double longestSwim = 60;  // Metres.
    constexpr int mostTried = 5;
    for (int tried = 0; tried < mostTried && !candidates.empty(); ++tried) {
        const auto best = std::ranges::min_element(candidates, {}, cost);
        Candidate leg = std::move(*best);
        candidates.erase(best);
        const std::optional<Footpath> path =
            findFootpath(terrain, toVector(from), toVector(flatOf(leg.beacon)), FootpathRules::with(can));
        if (path && (can.boat || path->swum < longestSwim)) return leg;
    }
    return std::nullopt;
}

OfferedLegs offerTwo(std::vector<Candidate> candidates, const Terrain& terrain, glm::dvec2 from, const Journey& journey,
                     const Abilities& can) {
    constexpr double safeSeconds = 200;
    constexpr double boldSeconds = 320;
    constexpr double longestSafeWalk = 480;  // Seconds.
    constexpr double sameWayPenalty = 200;   // Seconds, for a bold leg that only follows the safe one.
    constexpr double sameMovePenalty = 60;
    const auto safeCost = [&](const Candidate& leg) {
        return costOf(leg, safeSeconds, journey) + std::max(leg.walkingSeconds - longestSafeWalk, 0.0);
    };
    std::optional<Candidate> safe = takeBest(candidates, safeCost, terrain, from, can);
    if (!safe) return {};
    const auto wayTo = [&](const Candidate& leg) { return glm::normalize(flatOf(leg.beacon) - from); };
    const auto boldCost = [&](const Candidate& leg) {
        return costOf(leg, boldSeconds, journey) + (leg.route.move() == safe->route.move() ? sameMovePenalty : 0) +
               sameWayPenalty * glm::smoothstep(0.85, 1.0, glm::dot(wayTo(leg), wayTo(*safe)));
    };
    std::optional<Candidate> bold = takeBest(candidates, boldCost, terrain, from, can);
    if (!bold) return {{offerOf(safe->beacon, safe->route)}, safe->route};
    if (bold->walkingSeconds < safe->walkingSeconds) std::swap(safe, bold);
    OfferedLegs legs{{offerOf(safe->beacon, safe->route), offerOf(bold->beacon, bold->route)}, bold->route};
    legs.offers.back().prize = nextToolFor(journey);
    return legs;
}

}  // namespace

Box routeBoxOf(glm::dvec2 from, glm::dvec2 to) {
    return Box::around(toVector(from)).joined(Box::around(toVector(to))).grown(routeMargin);
}

OfferedLegs offerLegs(const Terrain& terrain, const RouteStart& from, const Journal& journal,
                      const TravelConditions& conditions) {
    const Journey& journey = journal.logbook.journey.value();
    if (journey.lit >= Journey::beacons) return offerOnly(terrain, from, journey.mountain, conditions);
    const std::optional<Place> first =
        journey.giftsEarned() == 0 ? firstBeaconOf(terrain, flat(from.feet), journey.mountain) : std::nullopt;
    if (first && !journal.isLit(*first)) return offerOnly(terrain, from, *first, conditions);
    for (const double reach : {4800.0, 9000.0}) {
        OfferedLegs legs = offerTwo(candidatesWithin(reach, terrain, from, journal, conditions), terrain,
                                    flat(from.feet), journey, conditions.tuning.abilities);
        if (!legs.offers.empty()) return legs;
    }
    return {};
}

}  // namespace ridgeline::game
