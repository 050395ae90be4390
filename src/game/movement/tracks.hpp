// Keeps the last few marks that the character has left.
#pragma once

#include <deque>

#include "game/environment/track.hpp"
#include "game/movement/player.hpp"

namespace ridgeline::game {

class Tracks {
public:
    void update(const Player& player, const Ground& ground, double seconds);

    /// Newest first.
    [[nodiscard]] const std::deque<Track>& all() const { return tracks_; }

private:
    std::deque<Track> tracks_;
    double side_ = 1;  ///< Which foot made the last print: 1 for the right and -1 for the left.
    double fallSpeed_ = 0;
    bool wasInWater_ = false;
};

}  // namespace ridgeline::game
