// Plays a journey on the ground with the stick and the buttons: it runs, climbs, sails and rides the board.
#pragma once

#include "game/expedition/footpath.hpp"
#include "game/journey/summit_routes.hpp"
#include "support/headless_game.hpp"

namespace ridgeline::test {

class WalkingPilot : public HeadlessGame {
public:
    using Condition = std::function<bool()>;

    explicit WalkingPilot(const world::World& world) : HeadlessGame(world, {}) {}

    /// Follows footpaths toward `place` until `arrived`, and returns whether that came to be.
    bool walkTo(glm::dvec2 place, int attempts, const Condition& arrived);

    /// Follows a ridge's crest from where it stands on it. Returns whether it lit the fire.
    bool climbRidge(const game::SummitRoute& route);

private:
    void campIfFartherThan(double metres);
    void finishClimb();
    bool follow(const game::Footpath& path, const Condition& done);
    [[nodiscard]] game::Input inputAlong(const game::Footpath& path, std::size_t next, double stuck) const;
};

}  // namespace ridgeline::test
