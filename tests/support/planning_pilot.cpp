#include "support/planning_pilot.hpp"

#include <algorithm>

#include "game/journey/mountain.hpp"
#include "game/movement/glider.hpp"

namespace ridgeline::test {

using game::MovementMode;
using game::Pace;

bool PlanningPilot::isAloft() const { return body().mode == MovementMode::gliding; }

double PlanningPilot::clearance() const { return state.local().altitudeOf(body().feet); }

game::RouteStart PlanningPilot::routeStart() const {
    using enum game::RouteStart::Kind;
    return {body().feet, isAloft() ? aloft : (state.player().launching() ? atBeacon : afoot)};
}

game::TravelConditions PlanningPilot::conditionsNow() const {
    return {state.player().tuning(), state.environment().weather.wind, state.ground().updrafts().sunshine()};
}

void PlanningPilot::sleepIfLate() {
    if (!game::isTimeToSleep(state.local(), state.environment()) || !game::canPitchCamp(state.local()) ||
        !state.local().encounters.prompt(state.player(), state.simulation().life).empty())
        return;
    wait(0.3);
    frame({.talk = true});
    while (body().mode == MovementMode::sitting && game::canPitchCamp(state.local()) &&
           game::isTimeToSleep(state.local(), state.environment()))
        frame();
    frame({.move = {0, 0.2}});
}

std::optional<Place> PlanningPilot::chooseGoal() {
    settle();
    if (journey().lit < game::Journey::beacons) sleepIfLate();
    // The sky takes a few seconds to change.
    while (std::abs(state.environment().overcast - (journey().isOvercast() ? 1 : 0)) > 0.05) frame();
    const std::vector<game::Offer>& offers = journey().offers;
    if (offers.empty()) return std::nullopt;
    return offers.back().goal;
}

void PlanningPilot::takeOff(glm::dvec2 toward) {
    face(toward);
    if (!state.player().launching()) wait(0.5, {.move = {0, 1}, .sprint = true});
    frame({.move = {0, 1}, .jump = true});
    wait(0.2, {.move = {0, 1}});
    if (body().mode == MovementMode::airborne) frame({.move = {0, 1}, .jump = true});
    while (body().mode == MovementMode::airborne && body().opensGliderAtApex) frame({.move = {0, 1}});
}

void PlanningPilot::glideTo(const glm::dvec3& target, bool lands, const Condition& arrived) {
    const double limit = seconds + 20 + glm::distance(flat(target), state.here()) / 8;
    while (isAloft() && !arrived() && seconds < limit) {
        const glm::dvec2 line = flat(target) - state.here();
        const double metres = glm::length(line);
        if (metres < 14) return;
        const glm::dvec2 way = line / metres;
        // It points off the line by as much as the wind carries it, and dives away the height that it will not need.
        const glm::dvec2 drift = state.ground().updrafts().driftAt(body().feet, clearance());
        face(state.here() + way * body().glide.speed - (drift - way * glm::dot(drift, way)));
        const double spare = body().feet.y - target.y - 15;
        frame({.move = {0, 1},
               .sprint = lands && spare > 0.3 * metres && clearance() > 45 && metres > 60,
               .use = availableMove() == game::Move::flap && clearance() < 7 && (metres > 60 || !lands)});
    }
}

void PlanningPilot::circleUpTo(const glm::dvec3& top) {
    double checkedAt = seconds;
    double height = body().feet.y;
    while (isAloft() && body().feet.y < top.y + 10) {
        const bool isInCore = glm::distance(state.here(), flat(top)) < 24;
        face(flat(top));
        frame({.move = isInCore ? glm::dvec2{1, 0} : glm::dvec2{0, 1}});
        if (seconds < checkedAt + 10) continue;
        if (body().feet.y < std::exchange(height, body().feet.y) + 5) return;
        checkedAt = seconds;
    }
}

/// It folds the glider to come down quickly, and opens it again before the drop would be a bad fall.
void PlanningPilot::land(glm::dvec2 near) {
    for (const double end = seconds + 90; seconds < end && (isAloft() || body().mode == MovementMode::airborne);) {
        face(near);
        const bool isOver = glm::distance(state.here(), near) < 18;
        const bool folds = isOver && (clearance() > 35 || clearance() < 11);
        const bool opens = clearance() < 14 && body().fallenMetres + clearance() > 13;
        frame({.move = {0, 1}, .jump = isAloft() ? folds : opens});
    }
}

bool PlanningPilot::goThroughAir(const game::Route& route, std::size_t first, const Condition& arrived) {
    const glm::dvec2 from = state.here();
    const game::RouteStep& step = route.steps[first];
    const bool toThermal = step.to.y > double{terrain.heightAt(step.to.x, step.to.z)} + 20;
    if (!isAloft()) takeOff(flat(step.to));
    glideTo(step.to, !toThermal, arrived);
    const bool circles = step.circles || (first + 1 < route.steps.size() && route.steps[first + 1].circles);
    if (circles) {
        const double height = body().feet.y;
        circleUpTo(route.steps[step.circles ? first : first + 1].to);
        if (body().feet.y > height + 10) return true;
    } else if (!toThermal) {
        land(flat(step.to));
    }
    return glm::distance(from, state.here()) > 50;
}

void PlanningPilot::sailTo(glm::dvec2 place, const Condition& arrived) {
    for (const double end = seconds + 15; seconds < end && !arrived() && glm::distance(state.here(), place) > 12;) {
        face(place);
        frame({.move = {0, 1}, .sprint = true, .use = availableMove() == game::Move::boat});
    }
}

bool PlanningPilot::goOverGround(const game::Route& route, const Condition& arrived) {
    constexpr std::size_t longestStretch = 12;  // Steps.
    const glm::dvec2 from = state.here();
    std::size_t last = 1;
    const auto goesOn = [&](bool sailing) {
        return last + 1 < route.steps.size() && route.steps[last + 1].pace != Pace::glide &&
               (route.steps[last + 1].pace == Pace::boat) == sailing;
    };
    if (body().mode == MovementMode::boating && route.steps[1].pace == Pace::boat) {
        // The route's own steps do the tacking.
        for (sailTo(flat(route.steps[1].to), arrived); last < longestStretch && goesOn(true);)
            sailTo(flat(route.steps[++last].to), arrived);
    } else {
        while ((last < longestStretch && goesOn(false)) || (last < 3 && goesOn(true))) ++last;
        const glm::dvec2 end = flat(route.steps[last].to);
        walkTo(end, /*attempts=*/2, [&] { return arrived() || glm::distance(state.here(), end) < 8; });
    }
    return glm::distance(from, state.here()) > 15;
}

bool PlanningPilot::travelTo(glm::dvec2 goal, const Condition& arrived) {
    constexpr double patience = 1800;  // Seconds.
    const game::RouteMap map{terrain, game::routeBoxOf(state.here(), goal)};
    int setbacks = 0;
    double nearest = 1e9;
    std::vector<glm::dvec3> plannedAt;
    for (const double end = seconds + patience; seconds < end && !arrived();) {
        if (body().mode == MovementMode::airborne) land(state.here());
        sleepIfLate();
        const double metres = glm::distance(state.here(), goal);
        if (metres < nearest - 100) setbacks = 0;
        nearest = std::min(nearest, metres);
        // A plan that keeps bringing it back to one place is not working.
        const auto isHere = [&](const glm::dvec3& earlier) { return glm::distance(earlier, body().feet) < 12; };
        if (std::ranges::count_if(plannedAt, isHere) >= 2) setbacks = std::max(setbacks, 4);
        plannedAt.push_back(body().feet);
        const std::optional<game::Route> route =
            game::RouteSearch{map, conditionsNow(), routeStart(), {goal}}.routeTo(goal);
        // The first step is where it stands, and a launch adds one straight up.
        const std::size_t first = route && route->steps.size() > 2 &&
                                          routeStart().kind == game::RouteStart::Kind::atBeacon &&
                                          flat(route->steps[1].to) == flat(route->steps[0].to)
                                      ? 2
                                      : 1;
        const int falls = journey().falls;
        if (route && route->steps.size() > first && metres > 45 && setbacks < 3) {
            const bool went = route->steps[first].pace == Pace::glide ? goThroughAir(*route, first, arrived)
                                                                      : goOverGround(*route, arrived);
            setbacks += went && journey().falls == falls ? 0 : 1;
            continue;
        }
        // The coarse map has misled it, so it follows the fine footpath to the goal for a while.
        land(metres < 200 ? goal : state.here());
        const double until = seconds + 25 * std::max(setbacks - 2, 1);
        if (!walkTo(goal, /*attempts=*/4, [&] { return arrived() || seconds > until; }))
            state.apply(game::commands::Return{});
        frame();
        setbacks = std::min(setbacks, 2);
    }
    return arrived();
}

bool PlanningPilot::reachBeacon(const Place& beacon) {
    const glm::dvec2 tower = game::flatOf(beacon);
    if (!travelTo(tower, [&] { return state.journal().isLit(beacon); })) return false;
    // It stands by the tower, for the next launch.
    land(tower);
    walkTo(tower, /*attempts=*/2, [&] { return state.player().launching() && body().mode == MovementMode::standing; });
    return true;
}

bool PlanningPilot::lightFire() {
    const glm::dvec2 summit = game::flatOf(journey().mountain);
    const auto isLit = [&] { return journey().isFireLit(); };
    std::vector<game::SummitRoute> routes = game::summitRoutesOf(terrain.recipe(), journey().mountain);
    if (routes.empty()) return travelTo(summit, isLit);
    std::erase_if(routes, [&](const game::SummitRoute& each) { return !each.suits(state.player().tuning()); });
    const game::SummitRoute route = std::ranges::min(
        routes, {}, [&](const game::SummitRoute& each) { return glm::distance(flat(each.foot()), state.here()); });
    for (int attempt = 0; attempt < 6 && !isLit(); ++attempt) {
        travelTo(flat(route.foot()),
                 [&] { return body().mode == MovementMode::standing && route.alongOf(state.here()); });
        climbRidge(route);
    }
    return isLit();
}

bool PlanningPilot::flyHome() {
    const glm::dvec3 home = game::homeOf(journey());
    const auto isHome = [&] { return journey().isHome; };
    wait(0.2);
    takeOff(flat(home));
    glideTo(home, /*lands=*/true, isHome);
    wait(1);
    return isHome();
}

}  // namespace ridgeline::test
