// A map's annotations: contour heights, a scale bar, a north arrow and a recorded walk.
#pragma once

#include "map/map_overlay.hpp"
#include "map/map_picture.hpp"

namespace ridgeline::map {

class MapFurniture {
public:
    /// `lettering` must outlive it. Nothing is put over `names`. `contourInterval` is 0 if there are no lines.
    MapFurniture(const Terrain& terrain, const raster::Area& area, const MapSettings& settings, double contourInterval,
                 const Lettering& lettering, std::vector<Label> names);

    /// Draws all of it, and the names, over one band of the map. It is thread-safe.
    void draw(raster::Band band, raster::Bytes& colours) const;

private:
    [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 place) const {
        return (place - area_.centre - area_.offsetOf(0)) / area_.cell;
    }

    /// Adds text that is centred on a point, unless it would leave the map or cover other text.
    void addWords(glm::dvec2 middle, const std::string& words);
    void addScaleBar();
    void addNorthArrow(double yaw);

    raster::Area area_;
    const Lettering* lettering_;
    std::vector<Label> labels_;
    std::vector<PenLine> lines_;
};

}  // namespace ridgeline::map
