#include "game/route/route_search.hpp"

#include <algorithm>

#include "game/movement/collision.hpp"
#include "game/movement/effort.hpp"
#include "game/movement/glider.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::game {
namespace {

constexpr double levelHeight = 40;   ///< Metres between the nodes of a thermal.
constexpr double treeLine = 22;      ///< Metres that a glider needs above a wood.
constexpr float openGround = 0.15f;  ///< The share under trees, below which a glider or a board gets through.

struct Stride {
    Pace pace;
    double speed;  ///< Metres a second, measured on the level.
};

Stride strideOnWater(const RouteMap::Node& water, glm::dvec2 way, const TravelConditions& conditions) {
    // A swimmer soon tires, so swimming is counted as slower than it is, and only short swims are chosen.
    constexpr double swimmingSpeed = 1;
    const double current = glm::dot(glm::dvec2{water.flow}, way);
    if (!conditions.tuning.abilities.boat) return {Pace::swim, swimmingSpeed};
    return {Pace::boat, std::max(swimmingSpeed, fullSailSpeed(way, conditions.wind, conditions.tuning) + current)};
}

/// `rise` is over the run, along the way.
Stride strideOnLand(const RouteMap::Node& ground, double rise, const Tuning& tuning) {
    // Coarse slopes hide steeper ground, so these are well below what can be walked and climbed.
    constexpr double roughAbove = 0.6;
    constexpr double cliffAbove = 1.15;
    constexpr double climbingSpeed = 1.1;  // Metres a second upward, with the rests.
    constexpr double windingShare = 0.88;  // Of the speed, which is left after going round trees and stones.
    constexpr double boardShare = 0.7;     // Of the board's top speed, which a short slope does not give it.
    const auto steepness = double{ground.steepness};
    if (steepness > cliffAbove) return {tuning.abilities.climb ? Pace::climb : Pace::run, climbingSpeed / steepness};
    const double roughness = 1 + 1.2 * glm::smoothstep(roughAbove, cliffAbove, steepness);
    const double running = sustainedSpeedUp(rise, tuning) * windingShare / roughness;
    const bool canBoard = tuning.abilities.glissade && ground.forest < openGround;
    const double boarding = canBoard ? boardShare * boardSpeedDown(-rise, ground.footing) / roughness : 0;
    return boarding > running ? Stride{Pace::board, boarding} : Stride{Pace::run, running};
}

}  // namespace

RouteSearch::RouteSearch(const RouteMap& map, const TravelConditions& conditions, const RouteStart& start,
                         const std::vector<glm::dvec2>& goals)
    : map_(&map), conditions_(conditions), start_(start.feet), goals_(goals), air_{{start.feet}} {
    constexpr double launchSeconds = 3;
    using enum RouteStart::Kind;
    for (const glm::dvec2 goal : goals) {
        if (const std::optional<int> node = map.indexAt(goal)) goalsLeft_.push_back(*node);
    }
    if (conditions.flies) addColumns();
    arrivals_.resize(static_cast<std::size_t>(map.size()) + air_.size());
    const std::optional<int> below = map.indexAt(flat(start.feet));
    if (!below || goalsLeft_.empty()) return;
    if (start.kind != aloft) offer(*below, /*from=*/-1, /*seconds=*/0, Pace::still);
    if (start.kind == atBeacon) air_.front().point.y += conditions.tuning.launchHeight;
    if (start.kind != afoot && conditions.flies)
        offer(map.size(), /*from=*/-1, start.kind == atBeacon ? launchSeconds : 0, Pace::glide);
    std::ignore = search_.run(*this);
}

void RouteSearch::addColumns() {
    constexpr double lowestEntry = 30;  // Metres above its ground.
    constexpr double weakTop = 55;      // Metres below its top in which it fades.
    constexpr double leastClimb = 0.8;  // Metres a second.
    for (const Thermal& thermal : map_->thermals()) {
        const double climb = thermalLiftOf(thermal, conditions_.sunshine) - circlingSinkOf(conditions_.tuning);
        const glm::dvec3 foot{thermal.place.x, double{thermal.ground} + lowestEntry, thermal.place.z};
        const double height = thermalTopOf(thermal, conditions_.sunshine) - weakTop - foot.y;
        const int count = static_cast<int>(height / levelHeight) + 1;
        if (climb < leastClimb || count < 3) continue;
        columns_.push_back({foot, map_->size() + static_cast<int>(air_.size()), count});
        for (int level = 0; level < count; ++level)
            air_.push_back({foot + glm::dvec3{0, level * levelHeight, 0}, level + 1 < count ? levelHeight / climb : 0});
    }
}

void RouteSearch::offer(int node, int from, double seconds, Pace pace) {
    Arrival& arrival = arrivalAt(node);
    const float total = (from < 0 ? 0 : arrivalAt(from).seconds) + static_cast<float>(seconds);
    if (total >= arrival.seconds) return;
    arrival = {total, from, pace};
    search_.open(total, node);
}

void RouteSearch::expand(int node) {
    constexpr float leastTakeOffSlope = 0.3f;  // Rise over run.
    constexpr double jumpHeight = 6;           // Metres above the slope that a running jump soon has.
    if (node >= map_->size()) {
        const AirNode& air = airNode(node);
        if (air.secondsToNext > 0) offer(node + 1, node, air.secondsToNext, Pace::glide);
        glideFrom(node, air.point, /*fanRays=*/24);
        return;
    }
    stride(node);
    const RouteMap::Node& ground = (*map_)[node];
    // One node in four is enough to try.
    if (conditions_.flies && map_->columnAndRowOf(node) % 2 == glm::ivec2{0} && !ground.isDeep &&
        ground.forest < openGround && glm::length(ground.slope) > leastTakeOffSlope)
        glideFrom(node, map_->pointOf(node) + glm::dvec3{0, jumpHeight, 0}, /*fanRays=*/12);
}

void RouteSearch::stride(int node) {
    constexpr double changeSeconds = 2;  // To take the boat or the board.
    const glm::dvec3 here = map_->pointOf(node);
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::dvec2 offset = glm::dvec2{glm::ivec2{neighbour % 3, neighbour / 3} - 1} * RouteMap::step;
        const std::optional<int> next = map_->indexAt(flat(here) + offset);
        if (!next || arrivalAt(*next).isClosed) continue;
        const RouteMap::Node& there = (*map_)[*next];
        const double metres = glm::length(offset);
        const Stride stride = there.isDeep
                                  ? strideOnWater(there, offset / metres, conditions_)
                                  : strideOnLand(there, (double{there.surface} - here.y) / metres, conditions_.tuning);
        const bool changes = stride.pace != Pace::run && stride.pace != arrivalAt(node).pace;
        offer(*next, node, metres / stride.speed + (changes ? changeSeconds : 0), stride.pace);
    }
}

void RouteSearch::glideFrom(int node, const glm::dvec3& point, int fanRays) {
    constexpr double farthest = 6000;      // Metres.
    constexpr double takeOffSeconds = 5;   // Like the next, it also keeps a route from changing its move for nothing.
    constexpr double centringSeconds = 7;  // To find a thermal's core.
    const double delay = node < map_->size() ? takeOffSeconds : 0;
    const auto flyTo = [&](glm::dvec2 target, double& seconds) {
        const glm::dvec2 line = target - flat(point);
        const double metres = glm::length(line);
        return metres < 1 ? point : glide(node, point, line / metres, std::min(metres, farthest), seconds);
    };
    for (int ray = 0; ray < fanRays; ++ray) {
        double seconds = delay;
        flyTo(flat(point) + aheadOf(360.0 * ray / fanRays) * farthest, seconds);
    }
    for (const glm::dvec2 goal : goals_) {
        double seconds = delay;
        flyTo(goal, seconds);
    }
    for (const Column& column : columns_) {
        const bool isOwn = node >= column.first && node < column.first + column.count;
        if (isOwn || glm::distance(flat(column.foot), flat(point)) > farthest / 2) continue;
        double seconds = delay + centringSeconds;
        const std::optional<glm::dvec3> reached = flyTo(flat(column.foot), seconds);
        if (!reached || reached->y < column.foot.y) continue;
        const int level = std::min(static_cast<int>((reached->y - column.foot.y) / levelHeight), column.count - 1);
        offer(column.first + level, node, seconds, Pace::glide);
    }
}

std::optional<glm::dvec3> RouteSearch::glide(int node, glm::dvec3 point, glm::dvec2 way, double metres,
                                             double& seconds) {
    constexpr double leastClearance = 6;  // Metres.
    constexpr double caution = 1.1;       // It is taken to sink this many times as fast as it does.
    constexpr double landingSeconds = 3;
    constexpr double descentSpeed = 60;      // Metres of spare height that cost a second, since a dive is also quick.
    constexpr float steepestLanding = 1.1f;  // Rise over run.
    const SteadyGlide steady = steadyGlideOf(conditions_.tuning);
    const glm::dvec2 drift = driftIn(conditions_.wind);
    const double across = glm::dot(drift, glm::dvec2{-way.y, way.x});
    const double speed = glm::dot(drift, way) + std::sqrt(std::max(steady.speed * steady.speed - across * across, 0.0));
    const int steps = static_cast<int>(std::ceil(metres / RouteMap::step));
    const double stepTime = metres / steps / std::max(speed, 1.0);
    for (int i = 0; i < steps; ++i) {
        setFlat(point, flat(point) + way * (metres / steps));
        const std::optional<int> index = map_->indexAt(flat(point));
        if (!index) return std::nullopt;
        const RouteMap::Node& below = (*map_)[*index];
        const glm::dvec2 slope{below.slope};
        const double surface = double{below.surface} + glm::dot(slope, flat(point) - flat(map_->pointOf(*index)));
        const double windward = glm::dot(slope, fromVector(conditions_.wind.downwind));
        const double lift = slopeLiftAt(point, point.y - surface, windward, conditions_.wind, conditions_.sunshine);
        point.y += (lift - caution * steady.sink) * stepTime;
        seconds += stepTime;
        const double clearance = point.y - surface;
        if (clearance < 0) return std::nullopt;
        if (below.steepness < steepestLanding && i > 1)
            offer(*index, node, seconds + landingSeconds + clearance / descentSpeed, Pace::glide);
        if (clearance < (below.forest > openGround ? treeLine : leastClearance)) return std::nullopt;
    }
    return point;
}

std::optional<Route> RouteSearch::routeTo(glm::dvec2 goal) const {
    const std::optional<int> end = map_->indexAt(goal);
    if (!end || !arrivalAt(*end).isClosed) return std::nullopt;
    Route route;
    for (int node = *end; node >= 0; node = arrivalAt(node).from) {
        const Arrival& arrival = arrivalAt(node);
        const bool isAloft = node >= map_->size();
        const glm::dvec3 point = isAloft ? airNode(node).point : map_->pointOf(node);
        const bool circles = arrival.from > map_->size() && isAloft && flat(airNode(arrival.from).point) == flat(point);
        // The climbs from one height of a thermal to the next become one step.
        if (!circles || route.steps.empty() || !route.steps.back().circles)
            route.steps.push_back({point, double{arrival.seconds}, arrival.pace, circles});
    }
    if (route.steps.back().seconds > 0) route.steps.push_back({start_, 0, Pace::still});
    std::ranges::reverse(route.steps);
    return route;
}

}  // namespace ridgeline::game
