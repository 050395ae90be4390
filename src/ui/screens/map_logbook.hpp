// What the journal adds to the large map: the route, the wonders found, and on a journey the blank over the rest.
#pragma once

#include <unordered_map>

#include "ui/screens/map_tiles.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// How much of each part of the map has been seen, from the route and from lit beacons.
class SeenLand {
public:
    /// It takes in only what is new since the last call.
    void update(const game::Journal& journal);

    /// From 0 to 1.
    [[nodiscard]] float shareAt(glm::dvec2 place) const;

    /// Draws blank paper over the land that has not been seen (fog of war), in the current ImGui window.
    void drawBlank(const Projection& projection) const;

private:
    void reveal(glm::dvec2 place, double reach);

    std::unordered_map<Cell, float, CellHash> shares_;
    glm::ivec2 first_{0};  ///< The route's first point. If it changes, all is worked out again.
    std::size_t routePointsSeen_ = 0;
    int beaconsSeen_ = 0;
};

void drawLogbook(const game::Logbook& logbook, glm::dvec2 here, const Projection& projection);

}  // namespace ridgeline::ui
