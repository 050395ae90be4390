// The full-screen map.
#pragma once

#include "ui/screens/map_annotations.hpp"
#include "ui/screens/map_features.hpp"
#include "ui/screens/map_logbook.hpp"
#include "ui/screens/map_places.hpp"

namespace ridgeline::ui {

/// The large map, with all that lies over it, and the mouse's part in steering it.
class MapScreen {
public:
    void show(UiState& ui, const Status& status, UiJobs& uiJobs);

private:
    /// The land at one place, in full detail.
    struct Probe {
        Terrain terrain;
        glm::dvec2 place;
        std::string words;
    };

    void followMouse(UiState& ui, const Status& status, const Projection& projection);
    void followDrag(UiState& ui, const Status& status, const Projection& projection);
    void probe(const Terrain& terrain, glm::dvec2 place, UiJobs& uiJobs);
    void showReadout(const UiState& ui, const Status& status) const;

    MapTiles tiles_;
    MapPlaces places_;
    SeenLand seen_;
    MapAnnotations annotations_;
    MapFeatures features_;
    std::optional<Probe> probe_;
    bool dragged_ = false;
    bool dragMarks_ = false;
};

}  // namespace ridgeline::ui
