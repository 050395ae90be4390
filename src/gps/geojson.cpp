#include "gps/geojson.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::gps {
namespace {

using Json = nlohmann::json;

constexpr int maxJsonDepth = 32;

/// Null if the object has no such member, in any letter case.
const Json& memberOf(const Json& object, std::string_view key) {
    static const Json none;
    if (!object.is_object()) return none;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (lowered(member.key()) == key) return *member;
    }
    return none;
}

std::string jsonText(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    return value.is_number() ? value.dump() : "";
}

std::optional<LatLon> positionIn(const Json& position, Recording& into) {
    // Empty text is counted as an unreadable point. GeoJSON puts longitude first.
    if (!position.is_array() || position.size() < 2) return into.validatePoint("", "");
    if (position[0].is_number() && position[1].is_number())
        return into.validatePoint(position[1].get<double>(), position[0].get<double>());
    return into.validatePoint(jsonText(position[1]), jsonText(position[0]));
}

// NOLINTBEGIN(misc-no-recursion): no deeper than maxJsonDepth
/// A line is a list of positions, and the other kinds are lists of lines, or lists of those.
void addLines(const Json& coordinates, int levelsAboveLines, std::vector<Recording::Line>& lines, Recording& into) {
    if (levelsAboveLines == 0) lines.emplace_back();
    for (const Json& part : coordinates) {
        if (levelsAboveLines > 0) {
            addLines(part, levelsAboveLines - 1, lines, into);
        } else if (const std::optional<LatLon> point = positionIn(part, into)) {
            lines.back().push_back(*point);
        }
    }
}

/// Returns whether it is of one of GeoJSON's types. `name` is that of the feature that it belongs to.
bool addObject(const Json& object, const std::string& name, Recording& into) {
    const std::string type = lowered(trimmed(jsonText(memberOf(object, "type"))));
    const Json& coordinates = memberOf(object, "coordinates");
    if (type == "featurecollection" || type == "geometrycollection") {
        for (const Json& part : memberOf(object, type == "featurecollection" ? "features" : "geometries"))
            into.unreadablePoints += addObject(part, name, into) ? 0U : 1U;
    } else if (type == "feature") {
        const Json& properties = memberOf(object, "properties");
        const std::string own = jsonText(memberOf(properties, "name"));
        return addObject(memberOf(object, "geometry"), own.empty() ? jsonText(memberOf(properties, "title")) : own,
                         into);
    } else if (type == "linestring" || type == "multilinestring") {
        addLines(coordinates, type == "linestring" ? 0 : 1, into.tracks, into);
    } else if (type == "polygon" || type == "multipolygon") {
        addLines(coordinates, type == "polygon" ? 1 : 2, into.routes, into);
    } else if (type == "point" || type == "multipoint") {
        for (const Json& position : type == "point" ? Json::array({coordinates}) : coordinates) {
            if (const std::optional<LatLon> where = positionIn(position, into))
                into.waypoints.push_back({name, *where});
        }
    } else {
        return false;
    }
    return true;
}
// NOLINTEND(misc-no-recursion)

/// The parser's own check of depth takes quadratic time on a long list of objects.
void requireShallow(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (inString && letter == '\\') ++at;
        if (letter == '"') inString = !inString;
        if (inString) continue;
        depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        if (depth > maxJsonDepth) throw InputError{fmt::format("its JSON is nested more than {} deep", maxJsonDepth)};
    }
}

}  // namespace

std::optional<Recording> readGeoJson(std::string_view text) try {
    requireShallow(text);
    Recording recording;
    return addObject(Json::parse(text), "", recording) ? std::optional{std::move(recording)} : std::nullopt;
} catch (const Json::exception& error) {
    // The library's message begins with its own code in square brackets, which is left out.
    constexpr std::size_t longestCause = 160;
    const std::string_view cause = error.what();
    throw InputError{
        fmt::format("it is JSON that is cut off or mistyped: {}", cause.substr(cause.find(']') + 2, longestCause))};
}

}  // namespace ridgeline::gps
