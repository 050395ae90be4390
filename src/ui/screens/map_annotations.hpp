// What a walker needs on the large map: heights on contours, a north arrow and a recorded walk.
#pragma once

#include "map/contour_heights.hpp"
#include "ui/screens/map_tiles.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::ui {

class MapAnnotations {
public:
    /// `interval` is that of the contours, or 0 if none is drawn.
    void draw(const Status& status, const Projection& projection, double interval, UiJobs& uiJobs);

private:
    using Squares = std::map<std::pair<std::int64_t, std::int64_t>, std::vector<map::ContourHeight>>;

    void drawHeights(const Terrain& terrain, const Projection& projection, double interval, UiJobs& uiJobs);

    std::optional<Terrain> terrain_;
    glm::dvec2 cellAndInterval_{0};
    std::shared_ptr<Squares> squares_;
};

}  // namespace ridgeline::ui
