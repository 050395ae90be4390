// One player's dealings with people, wonders and courses.
//
// A wonder is a rare landmark, such as an arch or a ruin. A course is a line of rings to glide through from a summit.
// The logbook is the part of the journal that records these, and `events` collects what the player is to be told.
#pragma once

#include "game/courses/racing.hpp"
#include "game/environment/environment.hpp"
#include "game/expedition/wonder_visits.hpp"
#include "game/life/life.hpp"

namespace ridgeline::game {

class Encounters {
public:
    /// `scheduler` must outlive it.
    explicit Encounters(jobs::Scheduler& scheduler) : racing(scheduler), wonders(scheduler), conversation_(scheduler) {}

    /// What the talk action would do, in a few words. It is empty where the character would only sit down.
    [[nodiscard]] std::string prompt(const Player& player, const Life& life) const;

    /// Performs the talk action: starts a conversation or a course. Returns whether there was anything to do.
    bool performTalkAction(Player& player, const Ground& ground, const Life& life, Logbook& logbook,
                           std::vector<Event>& events);

    /// Once a frame of play, after the player has moved.
    void update(Player& player, const Ground& ground, const std::vector<Place>& nearby, double clock, double seconds,
                Logbook& logbook, std::vector<Event>& events);

    [[nodiscard]] bool busy() const { return racing.busy() || wonders.busy() || conversation_.busy(); }

    Racing racing;

    WonderVisits wonders;

private:
    Conversation conversation_;
};

}  // namespace ridgeline::game
