// Paints a whole map and writes it as a PNG.
#pragma once

#include <filesystem>
#include <optional>

#include "map/map_paint.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::map {

inline constexpr int minPixelsForNames = 256;

struct MapSettings {
    MapStyle style = MapStyle::shaded;
    bool contours = false;
    std::optional<double> contourInterval;  ///< Metres. Without it, one is picked to suit the cell.
    std::optional<bool> places;             ///< Roads and names. Without it, only the shaded style has them.
    std::string_view typeFace;              ///< An OpenType file, for the names.
    double north = 0;                       ///< The yaw of true north.
    std::vector<std::vector<glm::dvec2>> track;
    std::vector<Place> waypoints;
};

/// Writes a PNG seen from above. Returns the share that is dry land.
double writeMap(const Terrain& terrain, const raster::Area& area, const MapSettings& settings,
                const std::filesystem::path& target, const jobs::JobContext& context);

}  // namespace ridgeline::map
