// The people and animals about the players.
#pragma once

#include "game/expedition/nearby_cells.hpp"
#include "game/life/conversation.hpp"
#include "game/movement/player.hpp"

namespace ridgeline::game {

class Life {
public:
    struct Listener {
        const Community* community;
        std::size_t person;
    };

    /// `scheduler` must outlive it.
    explicit Life(jobs::Scheduler& scheduler);

    /// Call it once a frame. It never waits.
    void update(const Player& player, const Ground& ground, double hours, double seconds);

    /// Notes each kind of animal that is near and in view for the first time.
    void noteNewAnimals(const Player& player, Logbook& logbook, std::vector<Event>& events) const;

    /// Returns the nearest villager who is close enough to talk to. The result is valid until the next update.
    [[nodiscard]] std::optional<Listener> listenerNear(const glm::dvec3& feet) const;

    [[nodiscard]] std::vector<models::Figure> figures(const Logbook& logbook) const;
    [[nodiscard]] bool busy() const { return herds_.busy() || communities_.busy(); }

private:
    NearbyCells<Herd> herds_;
    NearbyCells<Community> communities_;
};

}  // namespace ridgeline::game
