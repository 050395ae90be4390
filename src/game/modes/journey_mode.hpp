// The rules of a journey.
//
// On a journey, the player lights six beacons and then a mountain's fire. Each of the first six gives a gift, which is
// an improvement to movement. A lure is a wonder (a rare landmark) that is suggested as a detour. The sandbox is free
// play.
#pragma once

#include "game/modes/game_mode.hpp"

namespace ridgeline::game {

class JourneyMode final : public GameMode {
public:
    [[nodiscard]] Freedoms freedoms() const override;
    [[nodiscard]] glm::dvec2 travelTarget(const PlayerState& state, glm::dvec2 place) const override;
    [[nodiscard]] Destination returnTarget(const PlayerState& state) const override;
    void directScene(PlayerState& state, Simulation& simulation, double seconds) const override;

private:
    void restrictInput(PlayerState& state, Input& input) const override;
    void settleMove(PlayerState& state, const Company& company, double seconds) const override;
    void giveBriefing(PlayerState& state, double seconds) const override;
    void guideToGoal(PlayerState& state, double seconds) const override;
};

/// Where a fall takes a player who is on a journey: to their camp, or else to their last beacon or the start.
[[nodiscard]] Destination campOf(const PlayerState& state);

/// Whether sitting in a camp now would sleep until morning.
[[nodiscard]] bool isTimeToSleep(const PlayerState& state, const Environment& environment);

/// Whether the player could pitch a camp where they stand.
[[nodiscard]] bool canPitchCamp(const PlayerState& state);

}  // namespace ridgeline::game
