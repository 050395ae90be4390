// Lays a recorded walk on the land that is shown, and flies the camera along it.
#pragma once

#include "game/movement/player.hpp"
#include "gps/walk.hpp"
#include "jobs/scheduler.hpp"
#include "models/figures/trail_model.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::game {

class WalkGuide {
public:
    /// `scheduler` must outlive it.
    explicit WalkGuide(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Sets the walk to show. Null hides it.
    void show(std::shared_ptr<const gps::Walk> walk);
    [[nodiscard]] const gps::Walk* walk() const { return walk_.get(); }

    /// Once a frame. It never waits.
    void update(const Terrain& terrain);

    /// Null until it has been laid. Its posts are in the order of the walk's waypoints.
    [[nodiscard]] const std::shared_ptr<const models::Trail>& trail() const { return trail_; }
    [[nodiscard]] bool busy() const { return laying_.valid(); }

    /// Starts flying from the trail's nearest point, or from its start if that point is within 500 m of the end.
    void startFlight(const Player& player);
    void stopFlight() { flownMetres_.reset(); }
    [[nodiscard]] bool flying() const { return flownMetres_.has_value(); }

    /// Moves the camera along the trail for one frame, at the player's flight speed. It needs `flying()`.
    void fly(Player& player, const Ground& ground, double seconds);

private:
    [[nodiscard]] glm::dvec3 pointAt(double metres) const;

    jobs::Scheduler* scheduler_;
    std::shared_ptr<const gps::Walk> walk_;
    WeakLand land_;
    jobs::Job<models::Trail> laying_;
    std::shared_ptr<const models::Trail> trail_;
    std::optional<double> flownMetres_;  ///< Along the trail.
};

/// Returns a placement at the walk's first point, facing along it.
[[nodiscard]] Placement startOf(const gps::Walk& walk);

}  // namespace ridgeline::game
