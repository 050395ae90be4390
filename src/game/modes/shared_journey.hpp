// A journey that is made in company.
//
// Each player has it in their own journal, with their own tools, falls and clock. What they share is its plan, and the
// beacons that anyone has lit. A daily journey is a race, so there only the plan is shared.
#pragma once

#include "game/player_state.hpp"

namespace ridgeline::game {

struct SharedJourney {
    glm::dvec2 start{0};
    Place mountain;
    int grade = 0;
    std::string day;
    std::vector<Place> lit;     ///< At most Journey::beacons.
    std::vector<Offer> offers;  ///< Those that follow the last of `lit`. The last leg has none here.

    friend bool operator==(const SharedJourney&, const SharedJourney&) = default;

    [[nodiscard]] bool isRace() const { return !day.empty(); }
};

/// Nothing in the sandbox.
[[nodiscard]] std::optional<SharedJourney> sharedJourneyOf(const Journal& journal);

/// Lights the beacons that a friend has lit, if they are on the same journey. With `overrules`, their offers take the
/// place of the player's own. Otherwise they are taken only if there are none yet.
void catchUpWith(const SharedJourney& other, bool overrules, PlayerState& state);

/// Puts a guest on the host's journey, or takes them off theirs if the host has none.
void followHost(const std::optional<SharedJourney>& shared, PlayerState& state, const Recipe& recipe);

}  // namespace ridgeline::game
