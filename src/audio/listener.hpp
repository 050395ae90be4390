// Turns the player's state and surroundings into a scene for the mixer.
#pragma once

#include <optional>
#include "jobs/scheduler.hpp"

#include "audio/surroundings.hpp"
#include "game/movement/player.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::audio {

/// Follows a player from frame to frame, and says what they can hear.
class Listener {
public:
    /// Without a scheduler it samples its surroundings synchronously, so that a recording sounds the same every
    /// time.
    explicit Listener(jobs::Scheduler* scheduler = nullptr) : scheduler_(scheduler) {}

    /// It leaves the scene's volume and chimes alone. A player for whom no `seconds` pass makes no sound.
    void update(const game::Player& player, const game::Ground& ground, const game::Environment& environment,
                double seconds, Scene& scene);

private:
    void sampleSurroundings(const game::Ground& ground, glm::dvec2 place);
    /// Advances the stride. When a foot lands, it counts a step in `scene` and sets how heavy that step is.
    void advanceFootsteps(const game::Player& player, double seconds, Scene& scene);
    [[nodiscard]] Surface surfaceUnder(const glm::dvec3& feet, const game::Ground& ground, double seaLevel) const;

    jobs::Scheduler* scheduler_;
    WeakLand sampledLand_;
    bool fromAfar_ = false;
    jobs::Job<Surroundings> sampling_;
    std::optional<Surroundings> surroundings_;
    double stride_ = 0;  ///< The share of a step that has been taken.
    double sinceFlash_ = 0;
    double fallSpeed_ = 0;  ///< Metres a second, in the last frame.
};

}  // namespace ridgeline::audio
