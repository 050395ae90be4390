#include "import/globe.hpp"

#include <fmt/format.h>

#include <cmath>

#include "import/gdal/map_systems.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::importer {
namespace {

/// Parses degrees with an optional compass letter. `letters` is the positive one and then the negative, as in "ns".
double degreesFrom(std::string_view name, std::string_view typed, std::string_view letters, double most) {
    std::string text = lowered(trimmed(typed));
    const bool negated = text.ends_with(letters[1]);
    if (negated || text.ends_with(letters[0])) text = trimmed(text.substr(0, text.size() - 1));
    if (text.ends_with("°")) text.resize(text.size() - std::string_view{"°"}.size());
    return io::numberWithin(name, text, -most, most) * (negated ? -1 : 1);
}

}  // namespace

std::string LatLon::text() const {
    return fmt::format("{:.5f}° {}, {:.5f}° {}", std::abs(latitude), latitude < 0 ? 'S' : 'N', std::abs(longitude),
                       longitude < 0 ? 'W' : 'E');
}

LatLon latLonFrom(std::string_view name, std::string_view text) {
    const auto [latitude, longitude] = io::splitInTwo(name, text, ",", "LAT,LON in degrees, such as 45.8326,6.8652");
    return {degreesFrom(name, latitude, "ns", 90), degreesFrom(name, longitude, "ew", 360)};
}

std::shared_ptr<const Globe> Globe::of(const MapFrame& frame, glm::dvec2 originSample, glm::dvec2 cell) {
    const CoordinateSystemInfo facts = describeCoordinateSystem(frame.coordinateSystem);
    if (facts.lonLatSystem.empty()) return nullptr;
    Globe globe;
    globe.frame_ = {frame.sampleToMap(originSample), frame.columnStep / cell.x, frame.rowStep / cell.y,
                    frame.coordinateSystem};
    globe.inDegrees_ = facts.inDegrees;
    globe.earth_ = facts.lonLatSystem == wgs84LonLatSystem;
    try {
        if (frame.coordinateSystem != wgs84LonLatSystem) {
            globe.toDegrees_ = std::make_shared<const Reprojection>(frame.coordinateSystem, facts.lonLatSystem);
            globe.fromDegrees_ = std::make_shared<const Reprojection>(facts.lonLatSystem, frame.coordinateSystem);
        }
    } catch (const InputError&) {
        return nullptr;
    }
    return globe.latLonAt({0, 0}) ? std::make_shared<const Globe>(std::move(globe)) : nullptr;
}

std::optional<LatLon> Globe::latLonAt(glm::dvec2 place) const {
    const glm::dvec2 degrees = toDegrees_ ? (*toDegrees_)(frame_.sampleToMap(place)) : frame_.sampleToMap(place);
    return std::abs(degrees.y) <= 90 ? std::optional{LatLon{degrees.y, std::remainder(degrees.x, 360.0)}}
                                     : std::nullopt;
}

std::optional<glm::dvec2> Globe::placeAt(LatLon where) const {
    glm::dvec2 point{where.longitude, where.latitude};
    if (fromDegrees_) point = (*fromDegrees_)(point);
    // Take the longitude to within half a turn of the land's own.
    if (inDegrees_) point.x -= 360 * std::round((point.x - frame_.origin.x) / 360);
    const glm::dvec2 place = frame_.mapToSample(point);
    return place == withinWorld(place) ? std::optional{place} : std::nullopt;
}

MapFrame Globe::frameOf(glm::dvec2 corner, double cell) const {
    return {frame_.sampleToMap(corner), frame_.columnStep * cell, frame_.rowStep * cell, frame_.coordinateSystem};
}

double Globe::northAt(glm::dvec2 place) const {
    const LatLon here = latLonAt(place).value_or(LatLon{});
    constexpr double stepDegrees = 0.01;
    const std::optional<glm::dvec2> north = placeAt({std::min(here.latitude + stepDegrees, 90.0), here.longitude});
    return north ? yawOf(*north - place) : 0;
}

}  // namespace ridgeline::importer
