#include "game/journey/rival.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/expedition/tools.hpp"

namespace ridgeline::game {
namespace {

/// In the order of LegMove.
constexpr std::array<std::string_view, legMoveNames.size()> rivalPlans{
    "It is legs and lungs, this one.",
    "There is rock in the way. Go up it where it is lowest.",
    "Run off a slope, press Space twice, and let the windward hills hold you up.",
    "Only a fool would walk. Circle in the pale spirals, under the birds.",
    "The water is quicker than it looks, across the wind.",
    "Why run down what you can slide down?"};

/// One for each leg after the first.
constexpr std::array<std::string_view, Journey::beacons - 1> wordsWhenAhead{
    "There you are. I have had my lunch.", "Leave a thermal once you have the height. The top is only for the view.",
    "I counted the clouds while I waited.", "A detour for rising air is no detour.", "Only the big one left."};
constexpr std::array<std::string_view, Journey::beacons - 1> wordsWhenAvoided{
    "The easy way, was it?", "You will want those tools on the mountain.", "I missed you at the red one.",
    "My gran took the gold ones too.", "No easy way this time."};

/// In the order of Pace.
constexpr std::array<MovementMode, paceNames.size()> modesOfPaces{
    MovementMode::standing, MovementMode::climbing, MovementMode::gliding, MovementMode::glissading,
    MovementMode::boating,  MovementMode::swimming, MovementMode::standing};

RouteStep ghostAt(const Journey& journey, double seconds) {
    const Trace& trace = journey.ghost.trace;
    const auto last = static_cast<double>(trace.size() - 1);
    const double clamped = std::clamp(seconds, 0.0, last);
    const glm::ivec4& before = trace[static_cast<std::size_t>(clamped)];
    const glm::ivec4& after = trace[static_cast<std::size_t>(std::ceil(clamped))];
    const glm::dvec3 offset = glm::mix(glm::dvec3{before}, glm::dvec3{after}, glm::fract(clamped)) / traceUnitsAMetre;
    return {offset + glm::dvec3{journey.start.x, 0, journey.start.y}, seconds,
            seconds > last ? Pace::still : static_cast<Pace>(before.w)};
}

}  // namespace

void extendTrace(Journey& journey, const Character& body) {
    const glm::dvec3 offset = (body.feet - glm::dvec3{journey.start.x, 0, journey.start.y}) * traceUnitsAMetre;
    const glm::ivec4 point{glm::round(glm::clamp(offset, -worldReach, worldReach)), static_cast<int>(paceOf(body))};
    Trace& trace = journey.run.trace;
    const auto due = static_cast<std::size_t>(std::min(journey.seconds() + 1, double{longestTrace}));
    if (trace.size() < due) trace.resize(due, point);
}

Rival::Result Rival::resultIn(const Journey& journey) const {
    if (!route_ || journey.run.splits.empty()) return Result::none;
    if (journey.run.splits.back().goal != goal_) return Result::avoided;
    const bool wasFirst = leavesAt_ + route_->seconds() / speedShare_ < journey.run.splits.back().seconds;
    return wasFirst ? Result::lost : Result::won;
}

void Rival::setOff(std::optional<Route> route, Journey& journey, std::vector<Event>& events) {
    constexpr double headStartSeconds = 9;  // In which the player can read what was said.
    if (!route || journey.giftsEarned() == 0 || !journey.ghost.trace.empty()) {
        route_.reset();
        return;
    }
    const Result result = resultIn(journey);
    const auto leg = static_cast<std::size_t>(std::clamp(journey.lit - 2, 0, Journey::beacons - 2));
    std::string words =
        route_ ? "" : "I mean to light that fire first. Beat me to a red beacon, and I owe you a feather.";
    if (result == Result::avoided) words = wordsWhenAvoided.at(leg);
    if (result == Result::lost) words = wordsWhenAhead.at(leg);
    if (result == Result::won) words = "You beat me! A feather, as I promised.";
    // He gives each piece of advice once.
    const Offer& offer = journey.offers.back();
    if (journey.lit >= Journey::beacons) {
        words += " The faces cannot be climbed. There are three ridges, so pick one that you have the breath for.";
    } else if (!std::exchange(hasAdvisedOn_.at(static_cast<std::size_t>(offer.move)), true)) {
        words += fmt::format(" {}", rivalPlans.at(static_cast<std::size_t>(offer.move)));
    }
    events.push_back(Event::titled(Event::Kind::said, std::string{rivalName}, words));
    if (result == Result::won) giveTool(Tool::feather, journey, events);
    // He tries harder after he has lost, and less hard after he has won.
    constexpr double speedStep = 0.07;
    speedShare_ += result == Result::won ? speedStep : (result == Result::lost ? -speedStep : 0);
    route_ = std::move(route);
    goal_ = offer.goal.name;
    leavesAt_ = journey.seconds() + headStartSeconds;
}

void Rival::greetAtFire(const Journey& journey, std::vector<Event>& events) {
    if (!route_) return;
    events.push_back(
        Event::titled(Event::Kind::said, std::string{rivalName},
                      resultIn(journey) == Result::won
                          ? "I was one step behind you. You earned it. Fly home, and I shall mind the fire."
                          : "I got here first, and had forgotten the flint. So it is yours. Now fly home."));
    route_ = Route{{{{journey.mountain.x, journey.mountain.height, journey.mountain.z}}}};
}

std::optional<RouteStep> Rival::stepAt(const Journey& journey, double seconds) const {
    constexpr glm::dvec3 besideTower{-4, 0, 5};  // Metres.
    if (!journey.ghost.trace.empty()) return ghostAt(journey, seconds);
    if (!route_) return std::nullopt;
    RouteStep step = route_->at((seconds - leavesAt_) * speedShare_);
    step.to += besideTower;
    return step;
}

void Rival::update(const Journey& journey, const glm::dvec3& player, const Ground& ground, double seconds) {
    constexpr double smoothingSeconds = 0.5;
    const std::optional<RouteStep> now = stepAt(journey, journey.seconds());
    const std::optional<RouteStep> soon = stepAt(journey, journey.seconds() + smoothingSeconds);
    if (!now || !soon) {
        body_.reset();
        drawn_ = {};
        return;
    }
    const Character before = body_.value_or(Character{});
    Character body{.feet = now->to,
                   .velocity = (soon->to - now->to) / smoothingSeconds,
                   .heading = before.heading,
                   .mode = modesOfPaces.at(static_cast<std::size_t>(now->pace))};
    if (glm::length(flat(body.velocity)) > 0.1)
        body.heading = lerpYaw(before.heading, yawOf(flat(body.velocity)), dampFactor(/*rate=*/6, seconds));
    body.face.inward = aheadOf(body.heading);
    body.glide = {.speed = glm::length(body.velocity), .bank = now->circles ? 0.6 : 0, .seconds = 10};
    if (glm::distance(flat(body.feet), flat(player)) < posedOnGroundWithin) {
        const Ground::Contact below = ground.at(withinWorld(flat(body.feet)));
        const double surface = std::max(below.height, below.waterLevel);
        body.feet.y = now->pace == Pace::glide ? std::max(body.feet.y, surface) : surface;
    }
    body_ = body;
    drawn_.update(body, player, ground, seconds);
}

}  // namespace ridgeline::game
