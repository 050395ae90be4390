// The other traveller on a journey: a rival who takes each bold leg by its best route, or the ghost of a recorded run.
#pragma once

#include "game/expedition/event.hpp"
#include "game/movement/drawn_body.hpp"
#include "game/route/route.hpp"

namespace ridgeline::game {

inline constexpr std::string_view rivalName = "Marten";

/// Adds the player's place to the journey's trace, once for each second that has passed.
void extendTrace(Journey& journey, const Character& body);

class Rival {
public:
    /// The rival leaves in a moment for the last of the journey's offers, and says how the last leg went.
    /// A player who won that race gets a feather.
    void setOff(std::optional<Route> route, Journey& journey, std::vector<Event>& events);

    /// Call it when the fire has been lit. The rival then waits beside it.
    void greetAtFire(const Journey& journey, std::vector<Event>& events);

    /// Call it once a frame. `player` is where the player's feet are.
    void update(const Journey& journey, const glm::dvec3& player, const Ground& ground, double seconds);

    /// Where the rival or the ghost is, if there is one.
    [[nodiscard]] const std::optional<Character>& body() const { return body_; }

    /// It is empty while they are too far away to be drawn.
    [[nodiscard]] const std::optional<Pose>& pose() const { return drawn_.pose(); }

private:
    [[nodiscard]] std::optional<RouteStep> stepAt(const Journey& journey, double seconds) const;
    enum class Result : std::uint8_t { none, avoided, lost, won };

    /// How the player did in the last race.
    [[nodiscard]] Result resultIn(const Journey& journey) const;

    std::optional<Route> route_;
    std::string goal_;
    std::array<bool, legMoveNames.size()> hasAdvisedOn_{};
    double speedShare_ = 0.95;  ///< Of the speed that makes par.
    double leavesAt_ = 0;       ///< Seconds of the journey.
    std::optional<Character> body_;
    DrawnBody drawn_;
};

}  // namespace ridgeline::game
