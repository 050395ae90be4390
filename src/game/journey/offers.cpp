#include "game/journey/offers.hpp"

#include <algorithm>
#include <ranges>

#include "game/expedition/footpath.hpp"
#include "game/expedition/tools.hpp"
#include "game/journey/grades.hpp"
#include "game/journey/journey_plan.hpp"
#include "game/journey/summit_routes.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr double routeMargin = 700;           ///< Metres by which a route may stray beyond its ends.
constexpr double lastBeaconsDistance = 3300;  ///< Metres from the summit.
constexpr double shortestBold = 380;          ///< Seconds.
constexpr double farthestSearched = 12'000;   ///< Metres.

struct CandidateLeg {
    Place beacon;
    Route route;
    double walkingSeconds;  ///< Of the best route on foot.
    double progressError;   ///< Metres by which it is nearer to the mountain than is wanted, or farther.
};

Offer offerOf(const Place& goal, const std::optional<Route>& route) {
    return route ? Offer{goal, route->move(), std::round(route->seconds())} : Offer{goal};
}

OfferedLegs offerOnly(const Terrain& terrain, const RouteStart& from, const Place& goal,
                      const TravelConditions& conditions) {
    if (glm::distance(flat(from.feet), flatOf(goal)) > farthestSearched) return {{{goal}}};
    const RouteMap map{terrain, routeBoxOf(flat(from.feet), flatOf(goal))};
    const std::optional<Route> route = RouteSearch{map, conditions, from, {flatOf(goal)}}.routeTo(flatOf(goal));
    return {{offerOf(goal, route)}, route};
}

/// The last leg's best route goes up whichever ridge is quickest, of those that suit the player.
OfferedLegs offerSummit(const Terrain& terrain, const RouteStart& from, const Place& mountain,
                        const TravelConditions& conditions) {
    std::vector<SummitRoute> ridges = summitRoutesOf(terrain.recipe(), mountain);
    std::erase_if(ridges, [&](const SummitRoute& each) { return !each.suits(conditions.tuning); });
    if (ridges.empty() || glm::distance(flat(from.feet), flatOf(mountain)) > farthestSearched)
        return offerOnly(terrain, from, mountain, conditions);
    Box box = routeBoxOf(flat(from.feet), flatOf(mountain));
    std::vector<glm::dvec2> feet;
    for (const SummitRoute& ridge : ridges)
        box = box.joined(routeBoxOf(flatOf(mountain), feet.emplace_back(flat(ridge.foot()))));
    const RouteMap map{terrain, box};
    const RouteSearch search{map, conditions, from, feet};
    std::optional<Route> best;
    for (const SummitRoute& ridge : ridges) {
        std::optional<Route> route = search.routeTo(flat(ridge.foot()));
        if (route) ridge.appendTo(*route, conditions.tuning);
        if (route && (!best || route->seconds() < best->seconds())) best = route;
    }
    return {{offerOf(mountain, best)}, best};
}

/// Metres by which a beacon is nearer to the mountain than even steps would bring the player, or farther from it.
double progressErrorOf(const Place& beacon, glm::dvec2 here, const Journey& journey) {
    const glm::dvec2 summit = flatOf(journey.mountain);
    const double wanted =
        glm::mix(glm::distance(here, summit), lastBeaconsDistance, 1.0 / (Journey::beacons - journey.lit));
    return std::abs(glm::distance(flatOf(beacon), summit) - wanted);
}

/// The unlit beacons that are worth a search.
std::vector<Place> beaconsWithin(double reach, const Terrain& terrain, glm::dvec2 here, const Journal& journal) {
    constexpr double idealLength = 4400;  // Metres.
    constexpr std::size_t mostSearched = 18;
    const Journey& journey = journal.logbook.journey.value();
    // No beacon may be so near the summit that the next would have to lead away from it, or that it spoils the climb.
    const double nearest = std::min(lastBeaconsDistance * (0.65 + 0.35 * (Journey::beacons - 1 - journey.lit)),
                                    0.8 * glm::distance(here, flatOf(journey.mountain)));
    std::vector<Place> beacons = terrain::placesIn(terrain, Box::around(toVector(here), reach), {PlaceKind::beacon});
    std::erase_if(beacons, [&](const Place& beacon) {
        return journal.isLit(beacon) || glm::distance(flatOf(beacon), flatOf(journey.mountain)) < nearest;
    });
    std::ranges::stable_sort(beacons, {}, [&](const Place& beacon) {
        return progressErrorOf(beacon, here, journey) +
               0.3 * std::abs(glm::distance(flatOf(beacon), here) - idealLength);
    });
    beacons.resize(std::min(beacons.size(), mostSearched));
    return beacons;
}

std::vector<CandidateLeg> candidatesAmong(const std::vector<Place>& beacons, const RouteMap& map,
                                          const RouteStart& from, const Journey& journey,
                                          const TravelConditions& conditions) {
    std::vector<glm::dvec2> goals(beacons.size());
    std::ranges::transform(beacons, goals.begin(), flatOf);
    TravelConditions afoot = conditions;
    afoot.flies = afoot.tuning.abilities.boat = afoot.tuning.abilities.glissade = false;
    const RouteSearch best{map, conditions, from, goals};
    const RouteSearch walking{map, afoot, from, goals};
    std::vector<CandidateLeg> candidates;
    for (const Place& beacon : beacons) {
        std::optional<Route> route = best.routeTo(flatOf(beacon));
        const std::optional<Route> walk = walking.routeTo(flatOf(beacon));
        if (route && walk)
            candidates.push_back(
                {beacon, std::move(*route), walk->seconds(), progressErrorOf(beacon, flat(from.feet), journey)});
    }
    return candidates;
}

/// The move that a leg is best built round: the one that the latest gift makes possible, or that the land is made for.
std::optional<LegMove> favouredMove(const Journey& journey) {
    if (journey.grade > 0) return grades.at(static_cast<std::size_t>(journey.grade)).move;
    constexpr std::array moves{LegMove::climb, LegMove::sail, LegMove::board};
    const auto gift = static_cast<std::size_t>(journey.giftsEarned() - 1);
    return gift < moves.size() ? std::optional{moves.at(gift)} : std::nullopt;
}

/// How poor a leg would be, in seconds. A good one lasts about `idealSeconds`, has little running, uses the favoured
/// move, and is far quicker by its best route than on foot.
double costOf(const CandidateLeg& leg, double idealSeconds, const Journey& journey) {
    constexpr double secondsPerMetreAstray = 0.15;
    constexpr double runningWeight = 0.8;
    constexpr double moveBonus = 220;
    constexpr double skillBonus = 90;
    constexpr double mostSkillRatio = 3;
    const double skillRatio = std::min(leg.walkingSeconds / leg.route.seconds(), mostSkillRatio);
    return secondsPerMetreAstray * leg.progressError + std::abs(leg.route.seconds() - idealSeconds) +
           runningWeight * leg.route.secondsAt(Pace::run) - skillBonus * skillRatio -
           (leg.route.move() == favouredMove(journey) ? moveBonus : 0);
}

/// Removes and returns the cheapest candidate that has a footpath. Those that are found to have none are removed too.
template <class Cost>
std::optional<CandidateLeg> takeBest(std::vector<CandidateLeg>& candidates, const Cost& cost, const Terrain& terrain,
                                     glm::dvec2 from, const Abilities& can) {
    constexpr double longestSwim = 60;  // Metres.
    constexpr int mostTried = 5;
    for (int tried = 0; tried < mostTried && !candidates.empty(); ++tried) {
        const auto best = std::ranges::min_element(candidates, {}, cost);
        CandidateLeg leg = std::move(*best);
        candidates.erase(best);
        const std::optional<Footpath> path =
            findFootpath(terrain, toVector(from), toVector(flatOf(leg.beacon)), FootpathRules::with(can));
        if (path && (can.boat || path->swum < longestSwim)) return leg;
    }
    return std::nullopt;
}

bool isDullWithoutThermals(const CandidateLeg& leg) {
    constexpr double mostRunningShare = 0.5;
    constexpr double longest = 420;      // Seconds.
    constexpr double mostAstray = 1700;  // Metres.
    return leg.route.secondsAt(Pace::run) > mostRunningShare * leg.route.seconds() || leg.route.seconds() > longest ||
           leg.progressError > mostAstray;
}

OfferedLegs offerTwo(std::vector<CandidateLeg> candidates, const Terrain& terrain, glm::dvec2 from,
                     const Journey& journey, const Abilities& can) {
    constexpr double safeSeconds = 200;
    constexpr double boldSeconds = 400;
    constexpr double longestSafeWalk = 480;  // Seconds.
    constexpr double sameWayPenalty = 200;   // Seconds, for a bold leg that only follows the safe one.
    constexpr double deadlineOverPar = 1.3;
    constexpr double deadlineGrace = 30;  // Seconds.
    constexpr double sameMovePenalty = 60;
    const auto safeCost = [&](const CandidateLeg& leg) {
        return costOf(leg, safeSeconds, journey) + std::max(leg.walkingSeconds - longestSafeWalk, 0.0);
    };
    std::optional<CandidateLeg> safe = takeBest(candidates, safeCost, terrain, from, can);
    if (!safe) return {};
    const auto wayTo = [&](const CandidateLeg& leg) { return glm::normalize(flatOf(leg.beacon) - from); };
    const auto boldCost = [&](const CandidateLeg& leg) {
        return costOf(leg, boldSeconds, journey) + 5 * std::max(shortestBold - leg.route.seconds(), 0.0) +
               (leg.route.move() == safe->route.move() ? sameMovePenalty : 0) +
               sameWayPenalty * glm::smoothstep(0.85, 1.0, glm::dot(wayTo(leg), wayTo(*safe)));
    };
    std::optional<CandidateLeg> bold = takeBest(candidates, boldCost, terrain, from, can);
    if (!bold) return {{offerOf(safe->beacon, safe->route)}, safe->route};
    if (bold->route.seconds() < safe->route.seconds()) std::swap(safe, bold);
    OfferedLegs legs{{offerOf(safe->beacon, safe->route), offerOf(bold->beacon, bold->route)}, bold->route};
    legs.offers.front().prize = Tool::feather;
    legs.offers.back().prize = nextToolFor(journey);
    legs.offers.back().deadline = std::round(deadlineOverPar * legs.offers.back().par + deadlineGrace);
    return legs;
}

}  // namespace

Box routeBoxOf(glm::dvec2 from, glm::dvec2 to) {
    return Box::around(toVector(from)).joined(Box::around(toVector(to))).grown(routeMargin);
}

OfferedLegs offerLegs(const Terrain& terrain, const RouteStart& from, const Journal& journal,
                      const LegWeathers& weathers) {
    const Journey& journey = journal.logbook.journey.value();
    const glm::dvec2 here = flat(from.feet);
    const Abilities& can = weathers.fair.tuning.abilities;
    if (journey.lit >= Journey::beacons) return offerSummit(terrain, from, journey.mountain, weathers.fair);
    const std::optional<Place> first =
        journey.giftsEarned() == 0 ? firstBeaconOf(terrain, here, journey.mountain) : std::nullopt;
    if (first && !journal.isLit(*first)) return offerOnly(terrain, from, *first, weathers.fair);
    constexpr std::array reaches{6200.0, 9000.0};  // Metres.
    for (const double reach : reaches) {
        const std::vector<Place> beacons = beaconsWithin(reach, terrain, here, journal);
        Box box = Box::around(toVector(here));
        for (const Place& beacon : beacons) box = box.joined(Box::around({beacon.x, beacon.z}));
        const RouteMap map{terrain, box.grown(routeMargin)};
        // The legs after the boat, the board and the first flap are the ones that may be overcast.
        if (journey.lit >= 2 && journey.lit <= 4) {
            std::vector<CandidateLeg> candidates = candidatesAmong(beacons, map, from, journey, weathers.overcast);
            std::erase_if(candidates, isDullWithoutThermals);
            OfferedLegs legs = offerTwo(std::move(candidates), terrain, here, journey, can);
            for (Offer& offer : legs.offers) offer.isOvercast = true;
            if (legs.offers.size() == 2 && legs.offers.back().par > 0.8 * shortestBold) return legs;
        }
        OfferedLegs legs =
            offerTwo(candidatesAmong(beacons, map, from, journey, weathers.fair), terrain, here, journey, can);
        if (!legs.offers.empty()) return legs;
    }
    // There is no way on foot, as from the top of a mesa, so the way on is by air.
    const std::vector<Place> beacons = beaconsWithin(reaches.back(), terrain, here, journal);
    for (const Place& beacon : beacons | std::views::take(3)) {
        if (OfferedLegs legs = offerOnly(terrain, from, beacon, weathers.fair); legs.route) return legs;
    }
    return {};
}

}  // namespace ridgeline::game
