// The rules that a player plays under: what is allowed, where they may travel, and what they are led toward.
//
// There are two modes. The sandbox is free play, and a journey leads by six beacons to a mountain, whose fire the
// player lights. A lure is a wonder (a rare landmark) that is suggested as a detour.
#pragma once

#include "game/player_state.hpp"

namespace ridgeline::game {

struct Freedoms {
    bool shaping = true;           ///< Sliders, features and brushes.
    bool travelAnywhere = true;    ///< By the map. Without this, only to a lit beacon.
    bool wholeMap = true;          ///< Without this, the map shows only what the player has seen.
    double leastViewDistance = 0;  ///< Metres.
};

/// This base class has the sandbox's rules. A mode keeps no state, since all that it needs is in the player's journal.
class GameMode {
public:
    GameMode() = default;
    GameMode(const GameMode&) = delete;
    GameMode(GameMode&&) = delete;
    GameMode& operator=(const GameMode&) = delete;
    GameMode& operator=(GameMode&&) = delete;
    virtual ~GameMode() = default;

    [[nodiscard]] virtual Freedoms freedoms() const { return {}; }

    /// Where a player who has picked `place` on the map arrives. Throws InputError if they may not go there.
    [[nodiscard]] virtual glm::dvec2 travelTarget(const PlayerState& /*state*/, glm::dvec2 place) const {
        return place;
    }

    /// Where a player who asks to return goes: to the last beacon, or else to where they began.
    [[nodiscard]] virtual Destination returnTarget(const PlayerState& state) const;

    /// Call it once a frame, before anyone moves. It may take over the sky or the camera, as an ending does.
    virtual void directScene(PlayerState& state, Simulation& simulation, double seconds) const;

    /// Moves the player's character through one frame, and settles what comes of that.
    void play(PlayerState& state, const Simulation& simulation, Input input, double seconds) const;

protected:
    /// Removes from `input` what this mode forbids, and tells the player why.
    virtual void restrictInput(PlayerState& /*state*/, Input& /*input*/) const {}

    /// Tells the player what the mode is about. It is called once the character has moved, and before `secondsPlayed`
    /// counts this frame.
    virtual void giveBriefing(PlayerState& /*state*/, double /*seconds*/) const {}

    /// Settles what comes of the character's move, such as a fall.
    virtual void settleMove(PlayerState& /*state*/, const Company& /*company*/, double /*seconds*/) const {}

    /// Called last in a frame. It points the player at what is next.
    virtual void guideToGoal(PlayerState& state, double seconds) const;
};

/// The journey's rules while one is under way in that journal, and otherwise the sandbox's.
[[nodiscard]] const GameMode& modeOf(const Journal& journal);

}  // namespace ridgeline::game
