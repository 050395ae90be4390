// Between the world's metres and latitude and longitude, for land that has a place on a planet.
#pragma once

#include <memory>
#include <optional>

#include "import/map_frame.hpp"

namespace ridgeline::importer {

class Reprojection;

struct LatLon {
    double latitude = 0;  ///< Degrees north.
    double longitude = 0;

    /// "45.83262° N, 6.86520° E"
    [[nodiscard]] std::string text() const;
};

/// "LAT,LON" in degrees, each with a sign or with a letter such as N. Throws InputError, starting with `name`.
[[nodiscard]] LatLon latLonFrom(std::string_view name, std::string_view text);

/// Thread-safe. On the Earth, its degrees are WGS 84's.
class Globe {
public:
    /// Null if the frame's system has no place on a planet. `originSample` lies at the world's origin, and `cell` is
    /// the world's metres between samples.
    [[nodiscard]] static std::shared_ptr<const Globe> of(const MapFrame& frame, glm::dvec2 originSample,
                                                         glm::dvec2 cell);

    [[nodiscard]] std::optional<LatLon> latLonAt(glm::dvec2 place) const;
    [[nodiscard]] std::optional<glm::dvec2> placeAt(LatLon where) const;

    /// Of a grid in the world, whose first sample lies at `corner`, in the file's own system.
    [[nodiscard]] MapFrame frameOf(glm::dvec2 corner, double cell) const;

    /// The yaw of true north.
    [[nodiscard]] double northAt(glm::dvec2 place) const;
    [[nodiscard]] bool isEarth() const { return earth_; }

private:
    MapFrame frame_;  ///< With the world's metres in place of samples.
    std::shared_ptr<const Reprojection> toDegrees_;
    std::shared_ptr<const Reprojection> fromDegrees_;
    bool inDegrees_ = false;
    bool earth_ = false;
};

}  // namespace ridgeline::importer
