// Talking to someone: their own line, a rumour, and the giving and taking of parcels.
//
// A community is the people of a village or a hermitage. A rumour gives directions to a wonder, which is a rare
// landmark. A parcel is carried to a neighbouring village, and earns a golden feather.
#pragma once

#include "game/expedition/event.hpp"
#include "game/life/rumours.hpp"
#include "game/life/villagers.hpp"
#include "jobs/scheduler.hpp"

namespace ridgeline::game {

/// Whether the first person of a community still has a parcel to give.
[[nodiscard]] bool offersParcel(const Community& community, const Logbook& logbook);

class Conversation {
public:
    /// `scheduler` must outlive it.
    explicit Conversation(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Starts a talk with `community.people[person]`.
    void begin(const Terrain& terrain, const Community& community, std::size_t person, Logbook& logbook,
               std::vector<Event>& events);

    /// Adds the rumour to the greeting, once a job has found one. A weaver mends the wing of a player who `isStill`.
    void update(bool isStill, double seconds, Logbook& logbook, std::vector<Event>& events);

    [[nodiscard]] bool busy() const { return rumour_.valid(); }

private:
    void mendWing(bool isStill, double seconds, Journey& journey, std::vector<Event>& events);

    jobs::Scheduler* scheduler_;
    jobs::Job<std::optional<Rumour>> rumour_;
    std::string speaker_;
    std::string greeting_;
    std::size_t talks_ = 0;
    std::optional<double> secondsMending_;
};

}  // namespace ridgeline::game
