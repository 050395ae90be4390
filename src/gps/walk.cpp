#include "gps/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/text.hpp"
#include "import/file_kind.hpp"
#include "import/heightmap_readers.hpp"
#include "io/bytes.hpp"
#include "terrain/heightmap/heightfield.hpp"

namespace ridgeline::gps {
namespace {

namespace fs = std::filesystem;

using importer::Heightmap;
using importer::SourceFile;

constexpr auto trackEndings = std::to_array<std::string_view>({".gpx", ".tcx", ".kml", ".kmz", ".geojson", ".fit"});

/// By the haversine formula.
double metresBetween(LatLon a, LatLon b) {
    const auto haversine = [](double degrees) { return std::pow(std::sin(glm::radians(degrees) / 2), 2); };
    const double latitudeCosines = std::cos(glm::radians(a.latitude)) * std::cos(glm::radians(b.latitude));
    return 2 * importer::earthRadiusMetres *
           std::asin(std::sqrt(std::min(
               1.0, haversine(b.latitude - a.latitude) + latitudeCosines * haversine(b.longitude - a.longitude))));
}

/// Total ascent in metres. A change of direction counts only once it reaches `leastRiseMetres`, which filters noise.
double climbAlong(const std::vector<glm::dvec2>& line, const terrain::Heightfield& field) {
    constexpr double leastRiseMetres = 5;
    constexpr double shortestStrideMetres = 2.0;
    const double stride = std::max(field.cell().south / 2, shortestStrideMetres);
    double climb = 0;
    double lastCountedHeight = field.at(line[0].x, line[0].y, /*level=*/0, /*stepSmoothing=*/0).height;
    bool rising = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = static_cast<int>(glm::distance(line[i - 1], line[i]) / stride) + 1;
        for (int step = 1; step <= steps; ++step) {
            const glm::dvec2 place = glm::mix(line[i - 1], line[i], static_cast<double>(step) / steps);
            const double rise =
                double{field.at(place.x, place.y, /*level=*/0, /*stepSmoothing=*/0).height} - lastCountedHeight;
            if ((rise > 0) != rising && std::abs(rise) < leastRiseMetres) continue;
            rising = rise > 0;
            climb += std::max(rise, 0.0);
            lastCountedHeight += rise;
        }
    }
    return climb;
}

/// Lays points on the land, and counts those that lie beyond it.
class WalkBuilder {
public:
    explicit WalkBuilder(const Heightmap& land) : land_(&land) {}

    /// A line is broken where it leaves the land.
    void addLine(const Recording::Line& points) {
        std::vector<glm::dvec2> part;
        LatLon last;
        for (const LatLon point : points) {
            const std::optional<glm::dvec2> place = placeOnLand(point);
            if (!place) {
                addPart(std::exchange(part, {}));
                continue;
            }
            if (!part.empty()) walk.lengthMetres += metresBetween(last, point);
            part.push_back(*place);
            last = point;
        }
        addPart(std::move(part));
    }

    void addWaypoint(const Recording::Waypoint& waypoint) {
        if (const std::optional<glm::dvec2> place = placeOnLand(waypoint.where))
            walk.waypoints.push_back({waypoint.name, *place});
        if (walk.waypoints.size() > mostWaypoints)
            throw InputError{fmt::format("it has more than {} waypoints, which is the limit", mostWaypoints)};
    }

    Walk walk;
    std::size_t pointsOffLand = 0;
    std::size_t lonePoints = 0;  ///< Points with no other to make a line with.

private:
    void addPart(std::vector<glm::dvec2> part) {
        lonePoints += part.size() == 1 ? 1U : 0U;
        if (part.size() > 1) walk.lines.push_back(std::move(part));
    }

    std::optional<glm::dvec2> placeOnLand(LatLon point) {
        const std::optional<glm::dvec2> place = land_->globe->placeAt(point);
        if (place && land_->covers(*place)) return place;
        ++pointsOffLand;
        return std::nullopt;
    }

    const Heightmap* land_;
};

std::string whyEmpty(const Recording& recording, const WalkBuilder& builder, const Heightmap& land) {
    if (builder.pointsOffLand > 0) return "none of it lies on this land, which is " + land.boundsText();
    if (recording.cutOff) return "it is cut off before its first line or waypoint";
    if (recording.unreadablePoints + recording.lostFixes > 0)
        return "its points have no latitude and longitude in degrees; export it in WGS 84, with its positions";
    return "it has no track, route or waypoint";
}

std::vector<std::string> notesOn(const Recording& recording, const WalkBuilder& builder) {
    const std::array<std::pair<std::size_t, std::string_view>, 4> leftOut{{
        {builder.pointsOffLand, "beyond this land"},
        {recording.lostFixes, "at 0,0, where a receiver had lost its fix"},
        {recording.unreadablePoints, "without a latitude and longitude"},
        {builder.lonePoints, "alone, with no other to make a line"},
    }};
    std::vector<std::string> notes;
    for (const auto& [count, cause] : leftOut) {
        if (count > 0)
            notes.push_back(
                fmt::format("{} of the track's points {} {}, and left out", count, count == 1 ? "was" : "were", cause));
    }
    if (recording.cutOff) notes.emplace_back("the track's file is cut off or flawed, and was read as far as it goes");
    return notes;
}

bool hasTrackEnding(fs::path name) {
    if (lowered(name.extension().string()) == ".gz") name = name.stem();
    return std::ranges::count(trackEndings, lowered(name.extension().string())) > 0;
}

/// The file itself, or the one track in a zip, such as a KMZ is. Either may be a gzip.
SourceFile unpackedTrack(SourceFile file) {
    if (std::optional<std::vector<SourceFile>> members = importer::insideArchive(file)) {
        std::erase_if(*members, [](const SourceFile& member) { return !hasTrackEnding(member.name); });
        if (members->empty()) throw InputError{"it is an archive that holds no GPX, TCX, KML or GeoJSON file"};
        if (members->size() > 1)
            throw InputError{fmt::format("it is an archive of {} tracks; unpack it, and open one", members->size())};
        file = members->front();
    }
    return importer::insideGzip(file).value_or(file);
}

Recording recordingIn(const fs::path& path) {
    const SourceFile file = unpackedTrack({path.filename().string(), fs::absolute(path).string()});
    const std::string bytes = importer::readFirstBytes(file, largestTrackFile + 1);
    if (bytes.size() > largestTrackFile)
        throw InputError{
            fmt::format("it is larger than {} MB, which is the limit for a track", largestTrackFile >> 20U)};
    return readRecording(bytes, file.name);
}

}  // namespace

std::string Walk::summary() const {
    return fmt::format("{}: {:.1f} km, with {:.0f} m of climb", file.filename().string(), lengthMetres / 1000,
                       climbMetres);
}

Walk walkOf(const Recording& recording, const Heightmap& land) {
    RIDGELINE_ASSERT(land.globe != nullptr);
    WalkBuilder builder{land};
    for (const Recording::Line& track : recording.tracks) builder.addLine(track);
    const bool hasTrack = !builder.walk.lines.empty();
    if (!hasTrack) {
        for (const Recording::Line& route : recording.routes) builder.addLine(route);
    }
    for (const Recording::Waypoint& waypoint : recording.waypoints) builder.addWaypoint(waypoint);
    Walk& walk = builder.walk;
    if (walk.lines.empty() && walk.waypoints.empty()) throw InputError{whyEmpty(recording, builder, land)};
    for (const std::vector<glm::dvec2>& line : walk.lines) walk.climbMetres += climbAlong(line, *land.field);
    walk.notes = notesOn(recording, builder);
    if (hasTrack && !recording.routes.empty())
        walk.notes.emplace_back("the file has a track, so its routes and outlines were left out");
    return std::move(walk);
}

Walk readWalk(const fs::path& file, const Heightmap* land) {
    std::error_code ignored;
    if (fs::is_other(file, ignored)) throw InputError{"cannot read " + file.string() + ": it is not a file"};
    std::ignore = io::firstBytesOf(file, 1);  // Throws, with the cause, if the file cannot be read.
    Walk walk = importer::prefixErrorsWith(file.string(), [&] {
        const Recording recording = recordingIn(file);
        Heightmap::requireGlobe(land, "a track");
        return walkOf(recording, *land);
    });
    walk.file = file;
    return walk;
}

bool isTrackFile(const fs::path& file) try {
    std::error_code ignored;
    if (hasTrackEnding(file)) return true;
    if (!fs::is_regular_file(file, ignored)) return false;
    const SourceFile inner = unpackedTrack({file.filename().string(), fs::absolute(file).string()});
    return hasTrackEnding(inner.name) ||
           importer::kindOfFile(importer::readFirstBytes(inner, importer::bytesToIdentifyFile), inner.name).use ==
               importer::FileUse::track;
} catch (const InputError&) {
    return false;
}

}  // namespace ridgeline::gps
