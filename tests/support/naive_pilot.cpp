#include "support/naive_pilot.hpp"

namespace ridgeline::test {

std::optional<double> playNaively(HeadlessGame& game, glm::dvec2 goal, double limit,
                                  const std::function<bool()>& arrived) {
    using game::MovementMode;
    const double began = game.seconds;
    double stuck = 0;
    while (!arrived()) {
        if (game.seconds - began > limit) return std::nullopt;
        const game::Character& body = game.body();
        const std::optional<game::Move> move = game.availableMove();
        const bool stands = body.mode == MovementMode::standing;
        const bool glides = body.mode == MovementMode::gliding;
        const double drop = -glm::dot(game.state.ground().at(game.state.here()).slope, aheadOf(body.heading));
        const bool isUseOffered = move == game::Move::climb || move == game::Move::boat ||
                                  (move == game::Move::flap && glides) || (move == game::Move::glissade && drop > 0.3);
        const bool isJumpOffered = (stands && game.state.player().launching()) ||
                                   (body.mode == MovementMode::airborne && body.velocity.y < -11);
        stuck = glm::length(body.velocity) < 1 ? stuck + HeadlessGame::frameSeconds : 0;
        game.face(goal);
        // Shift would dive, which even a careless player stops doing.
        game.frame({.move = {0, 1}, .sprint = !glides, .jump = isJumpOffered || stuck > 0.5, .use = isUseOffered});
    }
    return game.seconds - began;
}

}  // namespace ridgeline::test
