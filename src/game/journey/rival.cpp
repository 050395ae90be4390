#include "game/journey/rival.hpp"

#include <fmt/format.h>

namespace ridgeline::game {
namespace {

constexpr double rivalSpeedShare = 0.87;  ///< Of the speed that makes par.
constexpr double decimetres = 10;

/// In the order of LegMove.
constexpr std::array<std::string_view, legMoveNames.size()> rivalPlans{
    "It is legs and lungs, this one.",
    "There is rock in the way. Go up it where it is lowest.",
    "It is one long glide, if you leave from the right place.",
    "Only a fool would walk. Circle in the pale spirals, under the birds.",
    "The water is quicker than it looks, across the wind.",
    "Why run down what you can slide down?"};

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
    const glm::dvec3 offset = glm::mix(glm::dvec3{before}, glm::dvec3{after}, glm::fract(clamped)) / decimetres;
    return {offset + glm::dvec3{journey.start.x, 0, journey.start.y}, seconds,
            seconds > last ? Pace::still : static_cast<Pace>(before.w)};
}

}  // namespace

void extendTrace(Journey& journey, const Character& body) {
    const glm::dvec3 offset = (body.feet - glm::dvec3{journey.start.x, 0, journey.start.y}) * decimetres;
    const glm::ivec4 point{glm::round(glm::clamp(offset, -worldReach, worldReach)), static_cast<int>(paceOf(body))};
    Trace& trace = journey.run.trace;
    const auto due = static_cast<std::size_t>(std::min(journey.seconds() + 1, double{longestTrace}));
    if (trace.size() < due) trace.resize(due, point);
}

glm::dvec3 homeOf(const Journey& journey) {
    return {journey.start.x, journey.run.trace.empty() ? 0 : journey.run.trace.front().y / decimetres, journey.start.y};
}

std::string_view Rival::verdictOnLastLeg(const Journey& journey) const {
    if (!route_ || journey.run.splits.empty()) return "You too? I mean to light that fire first.";
    if (journey.run.splits.back().goal != goal_) return "The easy way, was it?";
    const bool wasFirst = leavesAt_ + route_->seconds() / rivalSpeedShare < journey.run.splits.back().seconds;
    return wasFirst ? "There you are. I have had my lunch." : "You beat me! That will not happen twice.";
}

void Rival::setOff(std::optional<Route> route, const Journey& journey, std::vector<Event>& events) {
    constexpr double headStartSeconds = 7;  // In which the player can read what was said.
    constexpr std::string_view summitPlan = "Every wall up there is low somewhere. Walk the ledge until you find it.";
    if (!route || journey.giftsEarned() == 0 || !journey.ghost.trace.empty()) {
        route_.reset();
        return;
    }
    const Offer& offer = journey.offers.back();
    const std::string_view plan =
        journey.lit >= Journey::beacons ? summitPlan : rivalPlans.at(static_cast<std::size_t>(offer.move));
    events.push_back(
        Event::titled(Event::Kind::said, std::string{rivalName},
                      fmt::format("{} Race you to {}. {}", verdictOnLastLeg(journey), offer.goal.name, plan)));
    route_ = std::move(route);
    goal_ = offer.goal.name;
    leavesAt_ = journey.seconds() + headStartSeconds;
}

std::optional<RouteStep> Rival::stepAt(const Journey& journey, double seconds) const {
    constexpr glm::dvec3 besideTower{-4, 0, 5};  // Metres.
    if (!journey.ghost.trace.empty()) return ghostAt(journey, seconds);
    if (!route_) return std::nullopt;
    RouteStep step = route_->at((seconds - leavesAt_) * rivalSpeedShare);
    step.to += besideTower;
    return step;
}

void Rival::update(const Journey& journey, const glm::dvec3& player, const Ground& ground, double seconds) {
    constexpr double seenOnGround = 200;  // Metres. The ground farther off might take long to sample.
    constexpr double seenInAir = 1500;
    constexpr double smoothingSeconds = 0.5;
    const std::optional<RouteStep> now = stepAt(journey, journey.seconds());
    const std::optional<RouteStep> soon = stepAt(journey, journey.seconds() + smoothingSeconds);
    if (!now || !soon) {
        body_.reset();
        pose_.reset();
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
    const double distance = glm::distance(flat(body.feet), flat(player));
    if (distance < seenOnGround) {
        const Ground::Contact below = ground.at(withinWorld(flat(body.feet)));
        const double surface = std::max(below.height, below.waterLevel);
        body.feet.y = now->pace == Pace::glide ? std::max(body.feet.y, surface) : surface;
    }
    body_ = body;
    if (distance > (now->pace == Pace::glide ? seenInAir : seenOnGround)) {
        pose_.reset();
        return;
    }
    if (!pose_) pose_ = settledPose(body, ground);
    for (unposedSeconds_ += seconds; unposedSeconds_ >= stepSeconds; unposedSeconds_ -= stepSeconds)
        pose_ = step(*pose_, body, body, ground);
}

}  // namespace ridgeline::game
