// All that a player has done in one world. It is plain data, and it is what a save keeps.
//
// A "land" is the ground that one setting of the sliders and one set of placed features make of a world. The goal is
// the next beacon to light. A gift is an improvement to movement that lighting a beacon gives.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <vector>

#include "game/journal/logbook.hpp"

namespace ridgeline::game {

/// How well a place is known. It only ever rises.
enum class Discovery : std::uint8_t {
    revealed,  ///< Seen from a beacon.
    visited,
    lit,  ///< Of a beacon.
};

struct Entry {
    Place place;
    Discovery known = Discovery::revealed;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Hashes a recipe's features and its changed parameters. Brush strokes do not count.
[[nodiscard]] LandId landIdOf(const Recipe& recipe);

/// The beacon that was next in one land.
struct Goal {
    LandId land{};
    Place beacon;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// Metres along either axis that a slider may move a place, and leave it the same one.
inline constexpr double farthestMove = 2000;

/// Whether these are one place, which a slider may have moved a little.
[[nodiscard]] bool isSamePlace(const Place& a, const Place& b);

struct Journal {
    std::vector<Entry> entries;          ///< Of the land that is shown, in the order in which they were first known.
    double walked = 0;                   ///< Metres.
    double longestGlide = 0;             ///< Metres over the ground, from opening the glider to folding it.
    std::optional<Place> highestSummit;  ///< Of those reached.
    std::optional<Place> lastBeacon;     ///< The lit one that was last stood at.
    std::optional<Place> nextBeacon;     ///< The one that it points to.
    std::optional<glm::dvec2> waypoint;  ///< Set on the map.
    std::vector<Entry> elsewhere;        ///< Known under other sliders, and not in this land.
    std::vector<Goal> goalsElsewhere;    ///< Oldest first.
    Logbook logbook;
    std::optional<glm::dvec2>
        trackStart;  ///< Where a track last put the player. It is often a home, so it is not shared.

    friend bool operator==(const Journal&, const Journal&) = default;

    /// Null if it is unknown.
    [[nodiscard]] const Entry* find(const Place& place) const;
    [[nodiscard]] bool isLit(const Place& beacon) const;
    [[nodiscard]] int beaconsLit() const;

    /// Gifts are kept under any sliders, so these count the beacons of other lands too.
    [[nodiscard]] int giftsEarned() const;

    /// `lastBeacon` where this land has it, or else the lit one of this land that was known last.
    [[nodiscard]] std::optional<Place> lastBeaconHere() const;

    /// Puts the goal aside for `from`, and takes up the one that was put aside for `to`, if there is one.
    void changeLand(LandId from, LandId to);

    /// Records where this land has a known place, or that it does not have it.
    void locate(const Place& known, const std::optional<Place>& here);

    /// Records that a place is known at least this well. Returns whether the journal learnt anything.
    bool note(const Place& place, Discovery known);
};

/// Merges two journals, keeping every place and the better of each record. The goal and waypoint are `newer`'s.
[[nodiscard]] Journal merged(Journal newer, const Journal& older);

}  // namespace ridgeline::game
