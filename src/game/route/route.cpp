#include "game/route/route.hpp"

#include <algorithm>

#include "game/movement/collision.hpp"

namespace ridgeline::game {

double Route::secondsAt(Pace pace) const {
    double sum = 0;
    for (std::size_t i = 1; i < steps.size(); ++i)
        sum += steps[i].pace == pace ? steps[i].seconds - steps[i - 1].seconds : 0;
    return sum;
}

LegMove Route::move() const {
    constexpr double leastShare = 0.15;  // Of the route's time.
    const auto has = [&](Pace pace) { return secondsAt(pace) > leastShare * seconds(); };
    if (has(Pace::boat)) return LegMove::sail;
    if (has(Pace::board)) return LegMove::board;
    if (has(Pace::climb)) return LegMove::climb;
    if (std::ranges::any_of(steps, &RouteStep::circles)) return LegMove::soar;
    return secondsAt(Pace::glide) > secondsAt(Pace::run) ? LegMove::glide : LegMove::walk;
}

RouteStep Route::at(double seconds) const {
    constexpr double circleRadius = 20;  // Metres.
    constexpr double degreesASecond = 48;
    constexpr double easingSeconds = 2;
    const auto next = std::ranges::upper_bound(steps, seconds, {}, &RouteStep::seconds);
    if (next == steps.begin() || next == steps.end())
        return {(next == steps.end() ? steps.back() : steps.front()).to, seconds, Pace::still};
    const RouteStep& last = *std::prev(next);
    RouteStep step = *next;
    step.to = glm::mix(last.to, next->to, (seconds - last.seconds) / (next->seconds - last.seconds));
    step.seconds = seconds;
    if (!step.circles) return step;
    const double eased = glm::smoothstep(0.0, easingSeconds, std::min(seconds - last.seconds, next->seconds - seconds));
    setFlat(step.to, flat(step.to) + aheadOf(degreesASecond * seconds) * (circleRadius * eased));
    return step;
}

}  // namespace ridgeline::game
