#include "import/sidecar.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "import/heightmap_readers.hpp"
#include "io/toml.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::importer {
namespace {

using Json = nlohmann::ordered_json;

/// Parses a sidecar's JSON. Returns null if another program wrote it.
Json parseOwnSidecar(std::string_view text) {
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 8; };
    try {
        // The filter drops what is nested too deep.
        const Json json = Json::parse(text, shallow, /*allow_exceptions=*/true, /*ignore_comments=*/true);
        const bool named = json.contains("generator") && json["generator"] == sidecarGenerator;
        return named || (json.contains("first_row") && json.contains("recipe")) ? json : Json{};
    } catch (const Json::exception& error) {
        // The library's message begins with its own code in square brackets, which is left out.
        constexpr std::size_t longestCause = 120;
        const std::string_view cause = error.what();
        throw InputError{std::string{cause.substr(cause.find(']') + 2, longestCause)}};
    }
}

std::string textOf(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

/// The value at a path such as "/range/min", as text. A number may be in quotes.
std::string textAt(const Json& json, const std::string& path) {
    const Json::json_pointer pointer{path};
    if (!json.contains(pointer) || json[pointer].is_structured()) throw InputError{path.substr(1) + " is missing"};
    return textOf(json[pointer]);
}

Sidecar sidecarOf(const Json& json) {
    const auto number = [&](const std::string& path, double low, double high) {
        return io::numberWithin(path.substr(1), textAt(json, path), low, high);
    };
    const auto side = [&](const std::string& path) {
        return io::integerWithin(path.substr(1), textAt(json, path), 1, maxSamplesPerSide);
    };
    const auto choice = [&](const std::string& path, const std::vector<std::string>& names) {
        return indexAmong(textAt(json, path), names, path.substr(1));
    };
    if (number("/format", 1, 1e9) > sidecarFormat) throw InputError{"its format is from a later release"};
    Sidecar sidecar{.layer = static_cast<Layer>(choice("/layer", {layerNames.begin(), layerNames.end()})),
                    .size = {side("/columns"), side("/rows")},
                    .cell = number("/area/cell", minCellMetres, maxCellMetres),
                    .isSouthRowFirst = choice("/first_row", {"north", "south"}) == 1};
    if (isContinuousLayer(sidecar.layer)) {
        sidecar.range.low = number("/range/min", -10 * maxHeightMetres, 10 * maxHeightMetres);
        sidecar.range.high = number("/range/max", sidecar.range.low, 10 * maxHeightMetres);
    }
    Recipe recipe;
    for (const std::string key : {"sea_level", "peak_height"}) recipe.setText(key, textAt(json, "/recipe/" + key));
    sidecar.seaLevel = recipe.get("sea_level");
    if (!json["recipe"].contains("heightmap")) sidecar.peakHeight = recipe.get("peak_height");
    return sidecar;
}

}  // namespace

std::filesystem::path sidecarPath(std::filesystem::path file) { return file += ".json"; }

std::optional<Sidecar> sidecarFrom(std::string_view text) {
    try {
        const Json json = parseOwnSidecar(text);
        return json.is_null() ? std::nullopt : std::optional{sidecarOf(json)};
    } catch (const InputError& error) {
        throw InputError{fmt::format("the JSON beside it: {}", error.what())};
    }
}

std::vector<std::pair<std::string, std::string>> recipePairs(std::string_view text) {
    const Json json = parseOwnSidecar(text);
    if (!json.contains("recipe") || !json["recipe"].is_object())
        throw InputError{"it is not the JSON of a Ridgeline export"};
    if (json.contains("format")) io::requireKnownFormat("format", textOf(json["format"]), sidecarFormat);
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const auto& [key, value] : json["recipe"].items()) pairs.emplace_back(key, textOf(value));
    return pairs;
}

}  // namespace ridgeline::importer
