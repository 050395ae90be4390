// Where a grid's samples lie in a map's coordinates.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <string_view>

namespace ridgeline::importer {

/// Longitude and latitude on the Earth. It needs no GDAL.
inline constexpr std::string_view wgs84LonLatSystem = "EPSG:4326";

/// Whether a text has the form of "EPSG:27700" or "EPSG:27700+5701". GDAL would take other text for a file or a URL.
[[nodiscard]] bool isCrsCode(std::string_view text);

/// Where a world's origin lies on a map.
struct MapOrigin {
    glm::dvec2 place{0};  ///< Easting and northing, or longitude and latitude.
    std::string crs;      ///< The code of their coordinate system. It is empty if that has none.

    friend bool operator==(const MapOrigin&, const MapOrigin&) = default;
};

struct MapFrame {
    glm::dvec2 origin{0};         ///< The middle of the first sample.
    glm::dvec2 columnStep{1, 0};  ///< In map units.
    glm::dvec2 rowStep{0, -1};
    std::string coordinateSystem;  ///< As WKT, or `wgs84LonLatSystem`. It is empty if the file does not say.

    [[nodiscard]] glm::dvec2 sampleToMap(glm::dvec2 sample) const {
        return origin + columnStep * sample.x + rowStep * sample.y;
    }
    [[nodiscard]] glm::dvec2 mapToSample(glm::dvec2 place) const {
        return glm::inverse(glm::dmat2{columnStep, rowStep}) * (place - origin);
    }
    [[nodiscard]] glm::dvec2 sampleSpacing() const { return {glm::length(columnStep), glm::length(rowStep)}; }
};

}  // namespace ridgeline::importer
