// The marks that the character leaves: footprints, and rings on the water.
#pragma once

#include <deque>

#include "game/movement/player.hpp"

namespace ridgeline::game {

struct Track {
    glm::dvec3 place{0};
    double heading = 0;  ///< Degrees, as a yaw.
    double age = 0;      ///< Seconds.
    bool onWater = false;
    double splash = 0;  ///< 0 to 1: how hard it struck the water.
};

class Tracks {
public:
    static constexpr std::size_t most = 24;

    void update(const Player& player, const Ground& ground, double seconds);

    /// Newest first.
    [[nodiscard]] const std::deque<Track>& all() const { return tracks_; }

private:
    std::deque<Track> tracks_;
    double side_ = 1;
    double fallSpeed_ = 0;
    bool wasInWater_ = false;
};

}  // namespace ridgeline::game
