#include "support/walking_pilot.hpp"

#include <algorithm>

#include "game/movement/effort.hpp"

namespace ridgeline::test {

using game::MovementMode;

game::Input WalkingPilot::inputAlong(const game::Footpath& path, std::size_t next, double stuck) const {
    const game::Ground& ground = state.ground();
    const std::optional<game::Move> move = availableMove();
    const auto point = [&](std::size_t index) {
        return fromVector(path.points[std::min(index, path.points.size() - 1)]);
    };
    const glm::dvec2 far = point(next + 10) - state.here();
    // A long, straight way down.
    const bool slope =
        glm::length(far) > 36 && ground.at(point(next + 10)).height < body().feet.y - 0.27 * glm::length(far) &&
        distanceToSegment(toVector(point(next + 5)), toVector(state.here()), toVector(point(next + 10))) < 4;
    const double speed = glm::length(flat(body().velocity));
    switch (body().mode) {
    case MovementMode::glissading: return {.move = {0, speed > 15 ? -1 : 1}, .use = !slope || stuck > 0.8};
    case MovementMode::boating: return {.move = {0, 1}, .sprint = true, .jump = stuck > 3};
    default: break;
    }
    // It rests before it climbs.
    if (body().mode == MovementMode::standing && move == game::Move::climb && body().staminaUsedSeconds > 0.5)
        return {};
    const double side = stuck < 1.6 ? 0 : (stuck < 4 || stuck > 9 ? 1 : -1);
    const bool wanted = (move == game::Move::boat && stuck < 1.5) || (move == game::Move::climb && stuck > 0.7) ||
                        (move == game::Move::glissade && slope && stuck < 0.5 && speed > 5);
    return {.move = {side, 1 - 0.6 * std::abs(side)},
            .sprint = stuck < 1 && body().staminaUsedSeconds < 3,
            .jump = stuck > 2.5 && body().mode == MovementMode::standing && !state.player().launching(),
            .use = wanted};
}

void WalkingPilot::campIfFartherThan(double metres) {
    const std::optional<glm::dvec3>& camp = logbook().journey->camp;
    if ((camp && glm::distance(*camp, body().feet) < metres) || !game::canPitchCamp(state.local())) return;
    if (!state.local().encounters.prompt(state.player(), state.simulation().life).empty()) return;
    frame({.talk = true});
    frame({});
}

/// It climbs straight up, sidesteps whatever stops it, and rests on the rope if it has one.
void WalkingPilot::finishClimb() {
    const game::Tuning& tuning = state.player().tuning();
    for (const double end = seconds + 150; body().mode == MovementMode::climbing && seconds < end;) {
        const double height = body().feet.y;
        wait(0.5, {.move = {0, 1}});
        if (body().mode != MovementMode::climbing) break;
        if (body().feet.y < height + 0.2) wait(1, {.move = {1, 0.2}});
        if (tuning.abilities.hasRope && body().ropeRestSeconds == 0 && game::staminaShareOf(body(), tuning) < 0.2)
            wait(game::longestRopeRest);
    }
}

bool WalkingPilot::follow(const game::Footpath& path, const Condition& done) {
    const auto distanceTo = [&](std::size_t i) { return glm::distance(state.here(), fromVector(path.points[i])); };
    double advancedAt = seconds;
    const double end = seconds + 600;
    const int falls = journey().falls;
    for (std::size_t next = 0; next < path.points.size() && !done();) {
        const bool fast = body().mode == MovementMode::boating || body().mode == MovementMode::glissading;
        if (distanceTo(next) < (fast ? 7 : 2.2) ||
            (next + 1 < path.points.size() && distanceTo(next + 1) < distanceTo(next))) {
            ++next;
            advancedAt = seconds;
            continue;
        }
        if (body().mode == MovementMode::climbing) {
            finishClimb();
            advancedAt = seconds - 1;
        }
        if (seconds - advancedAt > 16 || distanceTo(next) > 40 || seconds > end || journey().falls > falls)
            return false;
        campIfFartherThan(availableMove() == game::Move::climb ? 30 : 200);
        face(fromVector(path.points[next]));
        frame(inputAlong(path, next, seconds - advancedAt));
    }
    return true;
}

bool WalkingPilot::walkTo(glm::dvec2 place, int attempts, const Condition& arrived) {
    const int fallsBefore = journey().falls;
    for (int attempt = 0; attempt < attempts && !arrived(); ++attempt) {
        for (int i = 0; i < 900 && (body().mode == MovementMode::sliding || body().mode == MovementMode::airborne); ++i)
            frame({});
        const game::Tuning& tuning = state.player().tuning();
        game::FootpathRules rules = game::FootpathRules::with(tuning.abilities);
        const double climbable = game::climbableMetresOf({.feet = body().feet}, tuning, state.ground());
        // After each fall it trusts itself with less.
        const int falls = journey().falls - fallsBefore;
        rules.maxClimbMetres = std::min(rules.maxClimbMetres, climbable * (0.9 - 0.08 * (falls % 4)));
        const std::optional<game::Footpath> path =
            game::findFootpath(terrain, toVector(state.here()), toVector(place), rules);
        if (path && follow(*path, arrived)) continue;
        if (arrived()) break;
        // It backs off some way, and looks again from there.
        face(state.here() + aheadOf(137.5 * attempt));
        for (int i = 0; i < 90; ++i) frame({.move = {0, 1}});
    }
    return arrived();
}

bool WalkingPilot::climbRidge(const game::SummitRoute& route) {
    for (const double end = seconds + 1200; seconds < end && !journey().isFireLit();) {
        const std::optional<double> along = route.alongOf(state.here());
        if (!along && body().mode == MovementMode::standing) break;
        face(flat(route.crestAt(std::max(along.value_or(0) - 9, 0.0))));
        const std::optional<game::Move> move = availableMove();
        const double toGap = route.metresToGap(state.here()).value_or(1e9);
        const bool stands = body().mode == MovementMode::standing;
        const bool atWall = stands && move == game::Move::climb;
        if (body().mode == MovementMode::climbing) {
            finishClimb();
        } else if (atWall && body().staminaUsedSeconds > 0.1) {
            campIfFartherThan(30);
            frame({});
        } else if (!atWall && !body().isWinded && stands && toGap < 20 && toGap > 14 && body().staminaUsedSeconds > 1) {
            frame({});
        } else {
            const bool flaps = move == game::Move::flap && body().velocity.y < -3 && body().fallenMetres > 0.15;
            frame({.move = {0, 1},
                   .sprint = toGap < 14 || !stands || body().staminaUsedSeconds < 3,
                   .jump = stands && toGap < 2,
                   .use = move == game::Move::climb || flaps});
        }
    }
    return journey().isFireLit();
}

}  // namespace ridgeline::test
