// A careful player of a journey: it searches for the best route over ground, water and air, and flies its plan with
// the stick and the buttons. It plans again after each stretch.
#pragma once

#include "support/walking_pilot.hpp"

namespace ridgeline::test {

class PlanningPilot : public WalkingPilot {
public:
    using WalkingPilot::WalkingPilot;

    /// Waits for the offers, and sleeps first if the thermals are dead. It takes the bold one, for its prize.
    [[nodiscard]] std::optional<Place> chooseGoal();

    // Each returns whether it was done.
    bool reachBeacon(const Place& beacon);
    bool lightFire();
    bool flyHome();

    [[nodiscard]] game::RouteStart routeStart() const;

private:
    [[nodiscard]] game::TravelConditions conditionsNow() const;
    [[nodiscard]] bool isAloft() const;
    [[nodiscard]] double clearance() const;

    void sleepIfLate();
    bool travelTo(glm::dvec2 goal, const Condition& arrived);
    /// Each of these two follows the first stretch of a route. It returns false if it made no headway.
    bool goOverGround(const game::Route& route, const Condition& arrived);
    bool goThroughAir(const game::Route& route, std::size_t first, const Condition& arrived);
    void sailTo(glm::dvec2 place, const Condition& arrived);
    void takeOff(glm::dvec2 toward);
    void glideTo(const glm::dvec3& target, bool lands, const Condition& arrived);
    void circleUpTo(const glm::dvec3& top);
    void land(glm::dvec2 near);
};

}  // namespace ridgeline::test
