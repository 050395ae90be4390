// The rules of a journey, and how a player begins, leaves and takes up one.
//
// On a journey, the player lights six beacons and then a mountain's fire. Each of the first six gives a gift, which is
// an improvement to movement. A lure is a wonder (a rare landmark) that is suggested as a detour. The sandbox is free
// play.
#pragma once

#include "game/modes/game_mode.hpp"

namespace ridgeline::game {

/// How long the ending lasts, from the lighting of a mountain's fire.
inline constexpr double endingSeconds = 16;

/// Metres from a journey's mountain within which a player is at its top.
inline constexpr double summitRadius = 25;

class JourneyMode final : public GameMode {
public:
    [[nodiscard]] Freedoms freedoms() const override;
    [[nodiscard]] glm::dvec2 travelTarget(const PlayerState& state, glm::dvec2 place) const override;
    [[nodiscard]] Destination returnTarget(const PlayerState& state) const override;
    void directScene(PlayerState& state, Simulation& simulation, double seconds) const override;

private:
    void restrictInput(PlayerState& state, Input& input) const override;
    void settleMove(PlayerState& state, double seconds) const override;
    void giveBriefing(PlayerState& state, double seconds) const override;
    void guideToGoal(PlayerState& state, double seconds) const override;
};

/// Whether the player could pitch a camp where they stand.
[[nodiscard]] bool canPitchCamp(const PlayerState& state);

/// Call it each frame while `state.plansJourney`. Once the job has a plan, the journey begins on a fine morning.
void planJourney(PlayerState& state, Simulation& simulation);

/// Whether the player has left a journey that belongs to this recipe's land.
[[nodiscard]] bool canResumeJourney(const PlayerState& state, const Recipe& recipe);

/// It does nothing if there is no such journey. The player goes back to its last beacon.
void resumeJourney(PlayerState& state, const Recipe& recipe);

/// Switches to the sandbox. The journey stays in the journal.
void leaveJourney(PlayerState& state);

/// Switches to the sandbox if the journey was planned for a different land from this recipe's.
void leaveJourneyUnlessOn(PlayerState& state, const Recipe& recipe);

}  // namespace ridgeline::game
