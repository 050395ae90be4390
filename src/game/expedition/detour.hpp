// Guidance round a cliff.
#pragma once

#include <optional>
#include <vector>

#include "game/movement/player.hpp"
#include "jobs/scheduler.hpp"
#include "models/figures/trail_model.hpp"
#include "ridgeline/places.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::game {

/// Notices a player who is stopped by a cliff on the way to a goal, and leads them along a footpath round it.
class Detour {
public:
    /// `scheduler` must outlive it.
    explicit Detour(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Call it once a frame, after the player has moved. It never waits.
    void update(const Player& player, const Ground& ground, const std::optional<Place>& goal, double seconds);

    /// Returns a point a little further along the path, while there is a path to follow.
    [[nodiscard]] std::optional<glm::dvec2> pointAhead() const;

    /// What is left of the path, as it is drawn. It is null if there is none.
    [[nodiscard]] std::shared_ptr<const models::Trail> trail() const;

private:
    using Path = std::vector<glm::dvec3>;

    void follow(glm::dvec2 here);

    WeakLand land_;
    std::optional<Place> goal_;
    double stuckSeconds_ = 0;  ///< Seconds for which a cliff has blocked the player.
    jobs::Scheduler* scheduler_;
    jobs::Job<Path> search_;
    Path path_;  ///< What is left of it, with the goal first.
};

}  // namespace ridgeline::game
