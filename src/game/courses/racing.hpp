// Offers the course of a summit that is near, times a run of it, and keeps the best.
//
// A course is a line of rings to glide through, and to lay one is to work out where they go. A Ghost is a recorded
// flight: its position every `ghostInterval` seconds, in decimetres from the start.
#pragma once

#include "game/courses/course.hpp"
#include "game/expedition/event.hpp"
#include "game/movement/player.hpp"
#include "jobs/scheduler.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::game {

class Racing {
public:
    struct Run {
        std::shared_ptr<const Course> course;
        std::size_t rings = 0;  ///< How many have been flown through.
        double seconds = 0;
        Ghost flown;
        Ghost rival;  ///< The player's best, or else the flight that laid the course.
        glm::dvec3 last{0};
    };

    /// `scheduler` must outlive it.
    explicit Racing(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Call it once a frame, after the player has moved. `nearby` has the nearest first.
    void update(Player& player, const Terrain& terrain, const std::vector<Place>& nearby, double seconds,
                Logbook& logbook, std::vector<Event>& events);

    /// Returns the course of the summit that the player stands on, or else the one that is being flown or has just
    /// been. It is null if there is none.
    [[nodiscard]] std::shared_ptr<const Course> offered(const Player& player) const;
    enum class Starter : std::uint8_t { player, companion };
    /// Puts the player at the course's start, already gliding, and begins to time a run.
    void start(std::shared_ptr<const Course> course, Player& player, const Ground& ground, const Logbook& logbook,
               Starter starter = Starter::player);
    void abandon();

    [[nodiscard]] const std::optional<Run>& run() const { return run_; }
    /// How many runs the player has begun themselves.
    [[nodiscard]] int ownStarts() const { return ownStarts_; }
    /// The seconds that the last run took, if it went through every ring.
    [[nodiscard]] std::optional<double> finishedIn() const { return finishedIn_; }
    [[nodiscard]] models::CourseView view() const;
    [[nodiscard]] bool busy() const { return laying_.valid(); }

private:
    struct Summit {
        Place place;
        std::shared_ptr<const Course> course;  ///< Null if it has none.
    };

    void layCourses(const Terrain& terrain, const std::vector<Place>& nearby, glm::dvec2 here);
    void fly(Run& run, const Player& player, double seconds, Logbook& logbook, std::vector<Event>& events);

    jobs::Scheduler* scheduler_;
    WeakLand land_;
    std::vector<Summit> summits_;
    jobs::Job<Summit> laying_;
    std::optional<Run> run_;
    std::shared_ptr<const Course> lastFlown_;
    int ownStarts_ = 0;
    std::optional<double> finishedIn_;
    double sinceRun_ = 0;  ///< Seconds.
};

}  // namespace ridgeline::game
