// What the player at this machine has to tell the others. A host and a guest both use it.
#pragma once

#include "game/game_state.hpp"
#include "net/protocol/rate_limits.hpp"

namespace ridgeline::net {

class OwnNews {
public:
    /// Each of these gives something only when it is due, and so keeps within the limits on a guest. `now` is in
    /// seconds.
    [[nodiscard]] std::optional<game::BodySample> takePose(const game::GameState& game, double now);
    [[nodiscard]] std::optional<game::Profile> takeProfile(const game::GameState& game, double now);
    [[nodiscard]] std::optional<game::Signal> takeSignal(game::GameState& game, double now);

    /// Has the profile told again, as it must be on a new connection.
    void forgetProfile() { profile_.reset(); }

private:
    /// Queues a signal for each thing that the player has done since the last call.
    void noteDeeds(const game::GameState& game);

    double poseDueAt_ = 0;
    std::optional<glm::dvec3> lastFeet_;  ///< In the last frame.
    std::optional<game::Profile> profile_;
    RateLimit profiles_{1, 3};
    RateLimit signals_{2, 5};
    std::deque<game::Signal> waiting_;
    std::optional<std::size_t> splits_;  ///< How many the journey had in the last frame.
    int racesStarted_ = 0;
    std::optional<std::string> course_;  ///< The name of the one that is being flown.
};

}  // namespace ridgeline::net
