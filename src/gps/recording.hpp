// What a track file holds, in latitude and longitude, whatever its format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/globe.hpp"

namespace ridgeline::gps {

using importer::LatLon;

struct Recording {
    using Line = std::vector<LatLon>;

    struct Waypoint {
        std::string name;
        LatLon where;
    };

    std::vector<Line> tracks;  ///< What was recorded or drawn.
    std::vector<Line> routes;  ///< What was planned, and the outlines of areas.
    std::vector<Waypoint> waypoints;
    std::size_t unreadablePoints = 0;  ///< With no latitude and longitude in degrees.
    std::size_t lostFixes = 0;         ///< At 0, 0, which a receiver writes when it does not know where it is.
    bool cutOff = false;               ///< The file stops, or cannot be read, before its end.

    /// Gives the point if it is one, and otherwise counts why it is not.
    [[nodiscard]] std::optional<LatLon> validatePoint(double latitude, double longitude);

    /// The same from text, which may have decimal commas.
    [[nodiscard]] std::optional<LatLon> validatePoint(std::string_view latitude, std::string_view longitude);
};

/// GPX, TCX, KML or GeoJSON, by what the text holds. `fileName` is only for errors. Throws InputError with the cause.
[[nodiscard]] Recording readRecording(std::string_view bytes, const std::string& fileName);

}  // namespace ridgeline::gps
