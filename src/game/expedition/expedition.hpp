// The rules of the beacon expedition.
//
// A beacon is a hilltop tower, which is lit by reaching it. That reveals the places around it, and may give a gift,
// which is an improvement to movement. A launch is the high jump from a lit beacon, and a leg is the way to the next
// one. The goal is that next beacon. A "land" is the ground that one setting of the sliders makes of a world.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/expedition/next_beacon.hpp"
#include "game/movement/player.hpp"
#include "jobs/scheduler.hpp"

namespace ridgeline::game {

/// Follows a player through a world: keeps the journal, lights beacons and points to the next.
/// Slow searches run as jobs, and `update` never waits for them.
class Expedition {
public:
    static constexpr double nearbyReach = 1600;  ///< Metres.
    static constexpr double revealReach = 2600;  ///< Metres about a beacon.

    /// `scheduler` must outlive it.
    explicit Expedition(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Starts afresh in a new world, or resumes the journal that was saved for a recipe. Moving a slider needs no call.
    void begin();
    void begin(Journal saved, const Recipe& recipe);

    /// Returns the journal with the goal that it has in that recipe's land, which may not be the land shown yet.
    [[nodiscard]] Journal journalFor(const Recipe& recipe) const;

    /// Call it once a frame, after the player has moved. It gives the player their gifts, and a lit beacon's launch.
    std::vector<Event> update(Player& player, const Ground& ground);

    /// Lights a beacon that a friend has reached, unless it is lit already.
    void lightFromAfar(const Place& beacon, std::vector<Event>& events);

    /// Forgets the next beacon, so that another is chosen.
    void chooseGoalAgain();

    /// Notes that the player was teleported by the map or a script, so that the move sets no record.
    void noteTeleport();

    /// Returns a placement at the foot of the last beacon, facing the next.
    [[nodiscard]] std::optional<Placement> placementAtLastBeacon() const;

    /// The places around the player, visited or not, nearest first. They are refreshed every few hundred metres.
    [[nodiscard]] const std::vector<Place>& nearby() const { return nearby_; }
    /// How the next beacon was chosen, unless it came from a save.
    [[nodiscard]] const std::optional<Leg>& leg() const { return leg_; }
    /// Metres covered in the current glide, or 0 if the glider is folded.
    [[nodiscard]] double glided() const;

    [[nodiscard]] bool busy() const { return query_.valid(); }

    Journal journal;

private:
    /// What a job is asked to search the land for.
    struct Query {
        LegStart legStart;
        Journal journal;
        bool reveals = false;        ///< Whether to find the places that a lit beacon reveals.
        bool choosesBeacon = false;  ///< Whether to choose the next beacon.
        std::vector<Place> toLocate;
    };

    struct QueryResult {
        std::vector<Place> nearby;
        std::vector<Place> revealed;
        bool choseBeacon = false;
        bool fromBeacon = false;
        std::optional<Leg> leg;
        std::optional<Place> sameBeacon;  ///< The one pointed to before, where it now stands.
        std::vector<std::pair<Place, std::optional<Place>>> located;
    };

    /// Runs on a worker, and does all the searches that the query asks for.
    [[nodiscard]] static QueryResult find(const Terrain& terrain, const Query& query);
    /// Starts over on changed land: swaps the journal's goal, and queues its places to be located again.
    void enterLand(const Terrain& terrain, glm::dvec2 here);
    /// Starts a search if none is running and one is due: for nearby places, moved places or the next beacon.
    void submitQuery(const Player& player);
    void applyResult(QueryResult result, std::vector<Event>& events);
    /// Updates the distance walked, the longest glide, and the lowest height from which a summit's climb counts.
    void keepRecords(const Player& player, std::vector<Event>& events);
    void light(const Place& beacon, std::vector<Event>& events);
    void visit(const Place& place, std::vector<Event>& events);

    std::optional<Terrain> terrain_;
    std::optional<LandId> land_;    ///< The one that the journal's goal is in.
    std::vector<Place> unlocated_;  ///< Places of the journal that this land has not been searched for. Nearest last.
    jobs::Scheduler* scheduler_;
    jobs::Job<QueryResult> query_;
    bool stale_ = false;  ///< The query under way is about another land.
    std::optional<glm::dvec2> queriedAt_;
    std::optional<glm::dvec2> beaconSoughtAt_;  ///< Where a next beacon was last looked for, on this land.
    std::optional<Place> justLit_;
    std::vector<Place> nearby_;
    std::vector<Place> placesAtNow_;  ///< The places that the player is at now, so that each arrival is told once.
    std::optional<Leg> leg_;

    std::optional<glm::dvec3> lastFeet_;  ///< The player's feet in the last frame.
    std::optional<glm::dvec2> glideStart_;
    double metresUntilGlidesCount_ = 0;  ///< Metres to walk after a teleport or a free flight.
    double lowestHeight_ = 1e9;          ///< Metres: the lowest height since the last teleport or free flight.
};

}  // namespace ridgeline::game
