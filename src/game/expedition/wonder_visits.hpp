// What happens at a wonder: it is found, its feather is taken, and a geyser throws whoever stands on it.
#pragma once

#include "game/expedition/event.hpp"
#include "game/expedition/nearby_cells.hpp"
#include "game/journal/logbook.hpp"
#include "game/movement/player.hpp"

namespace ridgeline::game {

class WonderVisits {
public:
    struct Nearby {
        terrain::Wonder wonder;
        glm::dvec3 feather{0};
    };

    /// `scheduler` must outlive it.
    explicit WonderVisits(jobs::Scheduler& scheduler);

    /// Once a frame, after the player has moved. `clock` is Environment::seconds.
    void update(Player& player, const Terrain& terrain, double clock, Logbook& logbook, std::vector<Event>& events);

    [[nodiscard]] bool busy() const { return nearby_.busy(); }

private:
    NearbyCells<Nearby> nearby_;
};

}  // namespace ridgeline::game
