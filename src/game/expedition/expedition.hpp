// The rules of the beacon expedition.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "jobs/scheduler.hpp"

#include "game/expedition/next_beacon.hpp"
#include "game/movement/player.hpp"

namespace ridgeline::game {

/// Follows a player through a world: keeps the journal, lights beacons and points to the next.
/// What takes long is a job, and `update` never waits for it.
class Expedition {
public:
    static constexpr double nearbyReach = 1600;  ///< Metres.
    static constexpr double revealReach = 2600;  ///< Metres about a beacon.

    /// `scheduler` must outlive it.
    explicit Expedition(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// For a new world, or with the journal that was saved for a recipe. Moving a slider needs no call.
    void begin();
    void begin(Journal saved, const Recipe& recipe);

    /// With the goal of that recipe's land, which may not be the one shown yet.
    [[nodiscard]] Journal journalFor(const Recipe& recipe) const;

    /// Once a frame, after the player has moved. It gives the player their gifts, and a lit beacon's launch.
    std::vector<Event> update(Player& player, const Ground& ground);

    /// Forgets the next beacon, so that another is chosen.
    void chooseGoalAgain();

    /// The player was moved by the map or a script, which sets no records.
    void noteTravel();

    /// At the foot of the last beacon, facing the next.
    [[nodiscard]] std::optional<Placement> wayBack() const;

    /// Nearest first, whether known or not, as of a few hundred metres ago.
    [[nodiscard]] const std::vector<Place>& nearby() const { return nearby_; }
    /// How the next beacon was chosen, unless it came from a save.
    [[nodiscard]] const std::optional<Leg>& leg() const { return leg_; }
    /// Metres so far, or 0 if the glider is folded.
    [[nodiscard]] double glided() const;

    [[nodiscard]] bool busy() const { return findings_.valid(); }

    Journal journal;

private:
    struct Question {
        LegStart legStart;
        Journal journal;
        bool reveals = false;
        bool points = false;
        std::vector<Place> toLocate;
    };

    struct Findings {
        std::vector<Place> nearby;
        std::vector<Place> revealed;
        bool pointed = false;
        bool fromBeacon = false;
        std::optional<Leg> leg;
        std::optional<Place> sameBeacon;  ///< The one pointed to before, where it now stands.
        std::vector<std::pair<Place, std::optional<Place>>> located;
    };

    [[nodiscard]] static Findings find(const Terrain& terrain, const Question& question);
    void enterLand(const Terrain& terrain, glm::dvec2 here);
    void ask(const Player& player);
    void hear(Findings findings, std::vector<Event>& events);
    void keepRecords(const Player& player, std::vector<Event>& events);
    void light(const Place& beacon, std::vector<Event>& events);
    void visit(const Place& place, std::vector<Event>& events);

    std::optional<Terrain> terrain_;
    std::optional<LandId> land_;    ///< The one that the journal's goal is in.
    std::vector<Place> unlocated_;  ///< Places of the journal that this land has not been searched for. Nearest last.
    jobs::Scheduler* scheduler_;
    jobs::Job<Findings> findings_;
    bool stale_ = false;  ///< The question under way is about another land.
    std::optional<glm::dvec2> askedAt_;
    std::optional<glm::dvec2> soughtAt_;  ///< Where a next beacon was last looked for, on this land.
    std::optional<Place> justLit_;
    std::vector<Place> nearby_;
    std::vector<Place> at_;
    std::optional<Leg> leg_;

    std::optional<glm::dvec3> last_;
    std::optional<glm::dvec2> glideStart_;
    double toEarn_ = 0;    ///< Metres still to be walked after a free ride before a glide counts.
    double lowest_ = 1e9;  ///< Since the last free ride.
};

}  // namespace ridgeline::game
