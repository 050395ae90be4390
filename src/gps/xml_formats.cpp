#include "gps/xml_formats.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/text.hpp"
#include "io/line_reader.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::gps {
namespace {

/// Appends a valid point to the last line, which it begins if there is none.
void appendPoint(std::vector<Recording::Line>& lines, const std::optional<LatLon>& point) {
    if (lines.empty()) lines.emplace_back();
    if (point) lines.back().push_back(*point);
}

class GpxReader {
public:
    void opened(const XmlElement& element, Recording& into) {
        const std::string& name = element.name;
        const auto position = [&] { return into.validatePoint(element.attribute("lat"), element.attribute("lon")); };
        if (name == "trk" || name == "trkseg") into.tracks.emplace_back();
        if (name == "trkpt") appendPoint(into.tracks, position());
        if (name == "rte") into.routes.emplace_back();
        // Garmin keeps the bends between two points of a route as `rpt` elements inside the first.
        if (name == "rtept" || name == "rpt") appendPoint(into.routes, position());
        if (name != "wpt") return;
        const std::optional<LatLon> where = position();
        if (where) into.waypoints.push_back({"", *where});
        awaitsName_ = where.has_value();
    }

    void closed(const XmlElement& element, std::string_view parent, Recording& into) {
        if (element.name == "name" && parent == "wpt" && std::exchange(awaitsName_, false))
            into.waypoints.back().name = trimmed(element.text);
    }

private:
    bool awaitsName_ = false;
};

class TcxReader {
public:
    /// Each lap has a `track` of its own, but they are one line.
    void opened(const XmlElement& element, Recording& into) {
        if (element.name == "activity" || element.name == "course") into.tracks.emplace_back();
        if (element.name == "trackpoint" || element.name == "coursepoint") point_ = {};
    }

    void closed(const XmlElement& element, std::string_view /*parent*/, Recording& into) {
        if (element.name == "latitudedegrees") point_.latitude = element.text;
        if (element.name == "longitudedegrees") point_.longitude = element.text;
        if (element.name == "name") point_.name = trimmed(element.text);
        if (element.name == "trackpoint")
            appendPoint(into.tracks, into.validatePoint(point_.latitude, point_.longitude));
        if (element.name != "coursepoint") return;
        if (const std::optional<LatLon> where = into.validatePoint(point_.latitude, point_.longitude))
            into.waypoints.push_back({point_.name, *where});
    }

private:
    struct Point {
        std::string latitude;
        std::string longitude;
        std::string name;
    };

    Point point_;
};

class KmlReader {
public:
    void opened(const XmlElement& element, Recording& into) {
        if (element.name == "track") into.tracks.emplace_back();
        if (element.name == "networklink") hasLink_ = true;
        if (element.name != "placemark") return;
        firstWaypoint_ = into.waypoints.size();
        name_.clear();
    }

    void closed(const XmlElement& element, std::string_view parent, Recording& into) {
        const std::string& name = element.name;
        if (name == "name" && parent == "placemark") name_ = trimmed(element.text);
        if (name == "coord") appendPoint(into.tracks, pointIn(io::splitAndTrim(element.text, " \t\r\n"), into));
        if (name == "coordinates" && parent == "linestring") into.tracks.push_back(lineIn(element.text, into));
        if (name == "coordinates" && parent == "linearring") into.routes.push_back(lineIn(element.text, into));
        if (name == "coordinates" && parent == "point") {
            for (const LatLon where : lineIn(element.text, into)) into.waypoints.push_back({"", where});
        }
        // A placemark's name may come after its point.
        for (; name == "placemark" && firstWaypoint_ < into.waypoints.size(); ++firstWaypoint_)
            into.waypoints[firstWaypoint_].name = name_;
        if (parent.empty() && hasLink_ && into.tracks.empty() && into.routes.empty() && into.waypoints.empty())
            throw InputError{"it is a KML that only links to a map on a network; export the map's own data as KML"};
    }

private:
    /// Longitude comes first.
    static std::optional<LatLon> pointIn(const std::vector<std::string_view>& numbers, Recording& into) {
        return numbers.size() < 2 ? into.validatePoint("", "") : into.validatePoint(numbers[1], numbers[0]);
    }

    /// Spaces part the points, and commas their numbers. People also put spaces beside the commas.
    static Recording::Line lineIn(std::string_view text, Recording& into) {
        std::vector<std::string> tuples;
        for (const std::string_view word : io::splitAndTrim(text, " \t\r\n")) {
            const bool unfinished =
                !tuples.empty() && tuples.back().ends_with(',') && std::ranges::count(tuples.back(), ',') < 3;
            if (tuples.empty() || (!unfinished && !word.starts_with(','))) tuples.emplace_back();
            tuples.back() += word;
        }
        Recording::Line line;
        for (const std::string& tuple : tuples) {
            const std::vector<std::string_view> numbers = io::splitAndTrim(tuple, ",");
            if (numbers.size() > 3)
                throw InputError{inQuotes(tuple) +
                                 " is not one point; KML needs decimal points, and spaces between its points"};
            if (const std::optional<LatLon> point = pointIn(numbers, into)) line.push_back(*point);
        }
        return line;
    }

    std::size_t firstWaypoint_ = 0;  ///< Of the placemark that is open.
    std::string name_;
    bool hasLink_ = false;
};

using FormatReader = std::variant<GpxReader, TcxReader, KmlReader>;

std::optional<FormatReader> readerFor(std::string_view root) {
    if (root == "gpx") return GpxReader{};
    if (root == "trainingcenterdatabase") return TcxReader{};
    if (root == "kml" || root == "document" || root == "folder" || root == "placemark") return KmlReader{};
    return std::nullopt;
}

}  // namespace

std::optional<Recording> readXmlRecording(std::string_view text, XmlEncoding encoding) {
    Recording recording;
    std::optional<FormatReader> reader;
    const auto opened = [&](const XmlElement& element, std::string_view parent) {
        if (parent.empty()) reader = readerFor(element.name);
        if (reader) std::visit([&](auto& format) { format.opened(element, recording); }, *reader);
    };
    const auto closed = [&](const XmlElement& element, std::string_view parent) {
        if (reader) std::visit([&](auto& format) { format.closed(element, parent, recording); }, *reader);
    };
    recording.cutOff =
        !readXml(text.substr(std::min(text.find('<'), text.size())), encoding, {.opened = opened, .closed = closed});
    return reader ? std::optional{std::move(recording)} : std::nullopt;
}

}  // namespace ridgeline::gps
