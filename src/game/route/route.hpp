// A way across ground, water and air, as the route search gives it.
#pragma once

#include <vector>

#include "game/journal/journey.hpp"

namespace ridgeline::game {

struct RouteStep {
    glm::dvec3 to{0};
    double seconds = 0;     ///< Since the route began.
    Pace pace = Pace::run;  ///< How `to` is reached.
    bool circles = false;   ///< Whether it is a climb in a thermal, straight up from the last step.
};

struct Route {
    std::vector<RouteStep> steps;  ///< The first is only where it begins.

    [[nodiscard]] double seconds() const { return steps.back().seconds; }
    [[nodiscard]] double secondsAt(Pace pace) const;

    /// The move that marks it out: a rare one if it has some of that, and otherwise the one that it has most of.
    [[nodiscard]] LegMove move() const;

    /// Where a traveller is after `seconds`. One in a thermal circles round its middle.
    [[nodiscard]] RouteStep at(double seconds) const;
};

}  // namespace ridgeline::game
