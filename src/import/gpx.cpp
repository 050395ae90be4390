#include "import/gpx.hpp"

#include <fmt/format.h>

#include <cmath>

#include "import/gdal/gdal_library.hpp"
#include "import/heightmap_readers.hpp"
#include "io/bytes.hpp"
#include "terrain/heightmap/heightfield.hpp"

namespace ridgeline::importer {
namespace {

template <class Visitor>
void forEachFeature(const GdalDataset& dataset, const char* layerName, const Visitor& visit) {
    OGRLayerH layer = GDAL_CALL(GDALDatasetGetLayerByName)(dataset.get(), layerName);
    while (layer != nullptr) {
        const std::unique_ptr<void, void (*)(OGRFeatureH)> feature{GDAL_CALL(OGR_L_GetNextFeature)(layer),
                                                                   GDAL_CALL(OGR_F_Destroy)};
        if (!feature) break;
        if (OGRGeometryH shape = GDAL_CALL(OGR_F_GetGeometryRef)(feature.get())) visit(feature.get(), shape);
    }
    if (GDAL_CALL(CPLGetLastErrorType)() == CE_Failure) refuseAsGdalDid();
}

std::vector<LatLon> pointsOf(OGRGeometryH shape) {
    std::vector<LatLon> points(static_cast<std::size_t>(GDAL_CALL(OGR_G_GetPointCount)(shape)));
    if (!points.empty())
        GDAL_CALL(OGR_G_GetPoints)(shape, &points[0].longitude, sizeof(LatLon), &points[0].latitude, sizeof(LatLon),
                                   nullptr, 0);
    return points;
}

/// By the haversine formula.
double metresBetween(LatLon a, LatLon b) {
    const auto haversine = [](double degrees) { return std::pow(std::sin(glm::radians(degrees) / 2), 2); };
    const double across = std::cos(glm::radians(a.latitude)) * std::cos(glm::radians(b.latitude));
    return 2 * earthRadius *
           std::asin(std::sqrt(haversine(b.latitude - a.latitude) + across * haversine(b.longitude - a.longitude)));
}

double climbAlong(const std::vector<glm::dvec2>& line, const terrain::Heightfield& field) {
    constexpr double leastRise = 5;
    const double stride = std::max(field.cell().south / 2, 2.0);
    double climb = 0;
    double turn = field.at(line[0].x, line[0].y, 0, 0).height;
    bool rising = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = static_cast<int>(glm::distance(line[i - 1], line[i]) / stride) + 1;
        for (int step = 1; step <= steps; ++step) {
            const glm::dvec2 place = glm::mix(line[i - 1], line[i], static_cast<double>(step) / steps);
            const double rise = double{field.at(place.x, place.y, 0, 0).height} - turn;
            if ((rise > 0) != rising && std::abs(rise) < leastRise) continue;
            rising = rise > 0;
            climb += std::max(rise, 0.0);
            turn += rise;
        }
    }
    return climb;
}

class WalkReader {
public:
    explicit WalkReader(const Heightmap& land) : land_(&land) {}

    void addLine(OGRGeometryH shape) {
        std::optional<LatLon> last;
        for (const LatLon point : pointsOf(shape)) {
            const std::optional<glm::dvec2> place = onLand(point);
            if (place && !last) walk.lines.emplace_back();
            if (place && last) walk.metres += metresBetween(*last, point);
            if (place) walk.lines.back().push_back(*place);
            last = place ? std::optional{point} : std::nullopt;
        }
    }

    void addWaypoint(OGRFeatureH feature, OGRGeometryH shape) {
        const std::optional<glm::dvec2> place = onLand(pointsOf(shape).at(0));
        if (place)
            walk.waypoints.push_back(
                {GDAL_CALL(OGR_F_GetFieldAsString)(feature, GDAL_CALL(OGR_F_GetFieldIndex)(feature, "name")), *place});
        if (walk.waypoints.size() > mostWaypoints)
            throw InputError{fmt::format("it has more than {} waypoints, which is the limit", mostWaypoints)};
    }

    Walk walk;
    std::size_t outside = 0;

private:
    std::optional<glm::dvec2> onLand(LatLon point) {
        const std::optional<glm::dvec2> place = land_->globe->placeAt(point);
        if (place && land_->covers(*place)) return place;
        ++outside;
        return std::nullopt;
    }

    const Heightmap* land_;
};

/// GDAL would drop all after the comma, and so move a point by up to a degree. A point's only attributes are numbers.
void refuseDecimalCommas(std::string_view text) {
    for (const std::string_view start : {"<trkpt", "<rtept", "<wpt"}) {
        for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start, at)) {
            at = text.find_first_of(",>", at);
            if (at != std::string_view::npos && text[at] == ',')
                throw InputError{"its coordinates have decimal commas, where GPX needs decimal points"};
        }
    }
}

Walk walkIn(const std::filesystem::path& file, const Heightmap* land) {
    if (land == nullptr || !land->globe)
        throw InputError{"a track needs land that has a place on the globe, such as an SRTM tile or a GeoTIFF"};
    if (std::filesystem::file_size(file) > largestGpx)
        throw InputError{fmt::format("it is larger than {} MB, which is the limit", largestGpx >> 20U)};
    const GdalDataset dataset = openWithGdal(std::filesystem::absolute(file).string(), GDAL_OF_VECTOR);
    if (!dataset) throw InputError{"it is not a GPX file"};
    refuseDecimalCommas(io::firstBytesOf(file, largestGpx));
    WalkReader reader{*land};
    forEachFeature(dataset, "tracks", [&](OGRFeatureH, OGRGeometryH track) {
        for (int segment = 0; segment < GDAL_CALL(OGR_G_GetGeometryCount)(track); ++segment)
            reader.addLine(GDAL_CALL(OGR_G_GetGeometryRef)(track, segment));
    });
    if (reader.walk.lines.empty())
        forEachFeature(dataset, "routes", [&](OGRFeatureH, OGRGeometryH route) { reader.addLine(route); });
    forEachFeature(dataset, "waypoints",
                   [&](OGRFeatureH feature, OGRGeometryH point) { reader.addWaypoint(feature, point); });

    Walk walk = std::move(reader.walk);
    std::erase_if(walk.lines, [](const std::vector<glm::dvec2>& line) { return line.size() < 2; });
    if (walk.lines.empty() && walk.waypoints.empty())
        throw InputError{reader.outside > 0 ? "none of it lies on this land, which is " + land->bounds()
                                            : "it has no track, route or waypoint"};
    if (reader.outside > 0)
        walk.notes.push_back(
            fmt::format("{} of the track's points lie beyond this land, and were left out", reader.outside));
    for (const std::vector<glm::dvec2>& line : walk.lines) walk.climb += climbAlong(line, *land->field);
    walk.file = file;
    return walk;
}

}  // namespace

std::string Walk::summary() const {
    return fmt::format("{}: {:.1f} km, with {:.0f} m of climb", file.filename().string(), metres / 1000, climb);
}

Walk readGpx(const std::filesystem::path& file, const Heightmap* land) {
    std::error_code ignored;
    if (std::filesystem::is_other(file, ignored))
        throw InputError{"cannot read " + file.string() + ": it is not a file"};
    std::ignore = io::firstBytesOf(file, 1);
    try {
        return walkIn(file, land);
    } catch (const InputError& error) {
        throw InputError{file.string() + ": " + error.what()};
    }
}

}  // namespace ridgeline::importer
