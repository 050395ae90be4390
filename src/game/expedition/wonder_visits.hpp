// What happens at a wonder: it is found, its feather is taken, and a geyser throws whoever stands on it.
//
// A wonder is a rare landmark, such as an arch, a ruin or a geyser. Each holds one golden feather, which lets the
// player climb for longer. A journey is the mode that leads by beacons to a mountain.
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

    /// Call it once a frame, after the player has moved. `clock` is Environment::seconds.
    void update(Player& player, const Terrain& terrain, double clock, Logbook& logbook, std::vector<Event>& events);

    /// On a journey, chooses the lure: a wonder to suggest, of a kind that has not been found, which is only a
    /// short detour on the way to `goal`.
    void chooseLure(glm::dvec2 here, std::optional<glm::dvec2> goal, const Logbook& logbook);
    [[nodiscard]] const std::optional<terrain::Wonder>& lure() const { return lure_; }

    /// Where the compass points: at the feather of a wonder close by, until it is taken, and else at the lure.
    [[nodiscard]] std::optional<glm::dvec2> compassTarget(glm::dvec2 here, const Logbook& logbook) const;

    [[nodiscard]] bool busy() const { return nearby_.busy(); }

private:
    NearbyCells<Nearby> nearby_;
    std::optional<terrain::Wonder> lure_;
};

}  // namespace ridgeline::game
