// Runs a journey's two ends: its planning, and the lighting of the mountain's fire.
//
// On a journey, the player lights six beacons and then the fire of a mountain. That fire's hearth is in a shrine on the
// summit. Once it is lit, another mountain is chosen.
#pragma once

#include "game/expedition/journey_plan.hpp"
#include "game/movement/player.hpp"
#include "jobs/scheduler.hpp"
#include "models/wonders/shrine.hpp"

namespace ridgeline::game {

/// Returns where a mountain's shrine stands, which is beside the summit's cairn.
[[nodiscard]] inline glm::dvec3 shrineFootOn(const Place& mountain) {
    return {mountain.x - 5, mountain.height, mountain.z};
}

class JourneyGuide {
public:
    /// `scheduler` must outlive it.
    explicit JourneyGuide(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Starts the job if it has not begun. Once that ends it returns true, with what was found in `plan`.
    bool plan(const Terrain& terrain, std::optional<JourneyPlan>& plan);

    /// Call it once a frame, after the player has moved.
    void update(const Player& player, Ground& ground, Logbook& logbook, double seconds, std::vector<Event>& events);

    [[nodiscard]] std::vector<models::ShrineView> shrines(const Logbook& logbook) const;

    /// Seconds since a mountain's fire was lit, in this run.
    [[nodiscard]] std::optional<double> secondsSinceFire() const { return secondsSinceFire_; }
    [[nodiscard]] bool busy() const { return planning_.valid() || next_.valid(); }

private:
    void standAtHearth(Journey& journey, std::vector<Event>& events);

    jobs::Scheduler* scheduler_;
    jobs::Job<std::optional<JourneyPlan>> planning_;
    jobs::Job<std::optional<Place>> next_;
    std::optional<double> secondsSinceFire_;
    bool sought_ = false;  ///< Whether the search for the next mountain has been started.
    bool atHearth_ = false;
};

}  // namespace ridgeline::game
