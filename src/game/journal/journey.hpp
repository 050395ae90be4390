// One journey's progress. It is plain data, and part of what a save keeps.
//
// On a journey, the player lights six beacons (hilltop towers) and then a mountain's fire, and flies home. A leg is the
// way to one beacon, or to that fire.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "game/movement/character.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::game {

/// Tells apart the lands that sliders make of one world. Saves hold it, so it never changes.
enum class LandId : std::uint64_t {};

inline glm::dvec2 flatOf(const Place& place) { return {place.x, place.z}; }

/// What bold beacons, finds and people pay, in the order in which they do. Only a feather can be had more than once.
enum class Tool : std::uint8_t { lantern, wing, boots, rope, coat, feather };
inline constexpr std::array<std::string_view, 6> toolNames{"lantern", "wing", "boots", "rope", "coat", "feather"};

/// The move that a leg is built round.
enum class LegMove : std::uint8_t { walk, climb, glide, soar, sail, board };
inline constexpr std::array<std::string_view, 6> legMoveNames{"walk", "climb", "glide", "soar", "sail", "board"};

/// A leg that the player may take next.
struct Offer {
    Place goal;
    LegMove move = LegMove::walk;
    double par = 0;             ///< Seconds that the best known route takes.
    std::optional<Tool> prize;  ///< The bold offer's is a tool, and the safe one's is a feather.
    bool isOvercast = false;    ///< If so, there are no thermals on this leg, and the wind is strong.
    double deadline = 0;        ///< Seconds within which the bold leg must end to pay its prize. Any other has 0.

    [[nodiscard]] bool isBold() const { return deadline > 0; }

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// The time of one finished leg.
struct Split {
    std::string goal;    ///< Its name.
    double seconds = 0;  ///< Since the journey began.
    double par = 0;      ///< Seconds for this leg alone. It is 0 for a beacon that was not on offer.

    friend bool operator==(const Split&, const Split&) = default;
};

/// Where someone was at each second: decimetres east, up and south from an origin at sea level, and then their Pace.
using Trace = std::vector<glm::ivec4>;
inline constexpr double traceUnitsAMetre = 10;
inline constexpr std::size_t longestTrace = std::size_t{6} * 3600;

/// How a journey was travelled. Another player can race it as a *ghost*.
struct JourneyRun {
    std::vector<Split> splits;
    Trace trace;  ///< Its origin is the journey's start.

    friend bool operator==(const JourneyRun&, const JourneyRun&) = default;
};

struct Journey {
    static constexpr int beacons = 6;  ///< Before each mountain.
    static constexpr int hardestGrade = 7;

    LandId land{};
    glm::dvec2 start{0};
    Place mountain;
    int lit = 0;                     ///< Since the last mountain.
    std::vector<Place> climbed;      ///< Those whose fires burn.
    bool active = true;              ///< Otherwise its world is being played as a sandbox.
    std::optional<glm::dvec3> camp;  ///< Where the player last pitched one, unless a beacon has been lit since.
    int falls = 0;                   ///< Returns to camp.
    std::array<double, paceNames.size()> secondsByPace{};
    int grade = 0;              ///< Each grade above 0 is a harder mountain.
    std::string day;            ///< For a daily journey, its date as YYYY-MM-DD.
    std::vector<Offer> offers;  ///< The safe one first.
    std::vector<Tool> tools;
    JourneyRun run;
    JourneyRun ghost;     ///< The one that is being raced. Without one, it is empty.
    bool isHome = false;  ///< Whether the flight home has ended.

    friend bool operator==(const Journey&, const Journey&) = default;

    /// Whether `other` is this same journey at an earlier point.
    [[nodiscard]] bool isAheadOf(const Journey& other) const {
        return land == other.land && start == other.start &&
               std::pair{climbed.size(), lit} > std::pair{other.climbed.size(), other.lit};
    }

    [[nodiscard]] double seconds() const { return std::accumulate(secondsByPace.begin(), secondsByPace.end(), 0.0); }
    [[nodiscard]] double secondsOnLeg() const {
        return seconds() - (run.splits.empty() ? 0 : run.splits.back().seconds);
    }

    /// Above the first grade, a player has the first three gifts from the start.
    [[nodiscard]] int giftsEarned() const {
        return climbed.empty() ? std::clamp(lit, grade > 0 ? 3 : 0, beacons) : beacons;
    }
    [[nodiscard]] bool has(Tool tool) const { return std::ranges::count(tools, tool) > 0; }
    [[nodiscard]] bool isFireLit() const { return !climbed.empty() && climbed.back() == mountain; }
    [[nodiscard]] bool isOvercast() const { return !offers.empty() && offers.front().isOvercast; }
    [[nodiscard]] bool isHomeward() const { return isFireLit() && !isHome; }
};

/// Metres from the foot of a mountain's horn to its summit. No thermal reaches that high beside it.
[[nodiscard]] constexpr double summitClimbOf(int grade) { return 600 + 60 * grade; }

/// The point on the ground where a journey began.
[[nodiscard]] inline glm::dvec3 homeOf(const Journey& journey) {
    const Trace& trace = journey.run.trace;
    return {journey.start.x, trace.empty() ? 0 : trace.front().y / traceUnitsAMetre, journey.start.y};
}

}  // namespace ridgeline::game
