// The small map in the corner of the HUD.
#pragma once

#include "terrain/sampling/land.hpp"
#include "ui/screens/map_tiles.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::ui {

/// A small, round map about the player, with north at the top. It shows the middle of one picture, and asks for another
/// before the player nears its edge.
class CornerMap {
public:
    void show(const UiState& ui, const Status& status, UiJobs& uiJobs);

private:
    struct Picture {
        WeakLand land;
        raster::Area area;
        render::Image image;
    };

    std::optional<Picture> picture_;
};

}  // namespace ridgeline::ui
