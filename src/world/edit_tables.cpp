#include "world/edit_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "core/text.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"
#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::world {
namespace {

/// One table's pairs, by their keys.
class TableReader {
public:
    TableReader(const io::Toml& file, const io::TomlTable& table, const std::vector<std::string>& keys)
        : file_(&file), table_(&table) {
        static const std::vector<std::string> parameters = Recipe::keys();
        for (const io::TomlPair& pair : table.pairs) {
            if (std::ranges::count(keys, pair.key) > 0) continue;
            if (pair.key == "seed" || pair.key == "preset" || std::ranges::count(parameters, pair.key) > 0)
                file.refuse(pair.line, fmt::format("{} must stand above the first [[{}]]", pair.key, table.name));
            // indexAmong throws for an unknown key, and suggests the nearest. onLine adds the file and the line.
            file.onLine(pair.line, [&] { std::ignore = indexAmong(pair.key, keys, "key"); });
        }
    }

    /// Calls `use` with the key's text, if the table has the key.
    bool read(std::string_view key, const std::function<void(std::string_view)>& use) const {
        const auto pair = std::ranges::find(table_->pairs, key, &io::TomlPair::key);
        if (pair != table_->pairs.end()) file_->onLine(pair->line, [&] { use(pair->text); });
        return pair != table_->pairs.end();
    }

    /// As `read`, but throws InputError, quoting `example`, if the key is missing.
    void need(std::string_view key, std::string_view example, const std::function<void(std::string_view)>& use) const {
        if (read(key, use)) return;
        file_->refuse(table_->line,
                      fmt::format("this [[{}]] needs a line such as {} = {}", table_->name, key, example));
    }

    /// Runs `check`. If it throws "key: cause", the error is reported at that key's line, or else at the table's.
    void check(const std::function<void()>& check) const {
        try {
            check();
        } catch (const InputError& error) {
            const std::string_view cause = error.what();
            const auto pair = std::ranges::find(table_->pairs, cause.substr(0, cause.find(':')), &io::TomlPair::key);
            file_->refuse(pair == table_->pairs.end() ? table_->line : pair->line, cause);
        }
    }

private:
    const io::Toml* file_;
    const io::TomlTable* table_;
};

std::vector<FeaturePoint> parsePoints(std::string_view key, std::string_view text) {
    std::vector<FeaturePoint> points;
    // The TOML reader gives a list of lists as "x, z; x, z".
    for (const std::string_view pair : io::splitAndTrim(text, ";")) {
        const glm::dvec2 place = io::placeFrom(key, pair);
        points.push_back({place.x, place.y});
    }
    return points;
}

Feature parseFeature(const io::Toml& file, const io::TomlTable& table) {
    static const std::vector<std::string> keys{"kind",    "at",      "points", "radius", "height",
                                               "profile", "heights", "route",  "name"};
    const TableReader reader{file, table, keys};
    Feature feature;
    reader.need("kind", "\"peak\"", [&](std::string_view text) { feature.kind = featureKindNamed(text); });
    const bool hasOutline =
        terrain::rulesOf(feature.kind).takesOutline && reader.read("points", [](std::string_view) {});
    const bool hasPoints = hasOutline || terrain::needsPoints(feature.kind);
    const std::string_view key = hasPoints ? "points" : "at";
    std::string_view example = hasPoints ? "[[0, 0], [150, 700]]" : "[0, -1200]";
    if (hasPoints && !terrain::rulesOf(feature.kind).isLine) example = "[[0, 0], [900, 100], [400, 700]]";
    reader.read(hasPoints ? "at" : "points", [&](std::string_view) {
        if (feature.kind == FeatureKind::lake) throw InputError{"a lake takes at or points, and not both"};
        throw InputError{fmt::format("a {} takes {} = {}", nameOf(feature.kind), key, example)};
    });
    reader.need(key, example, [&](std::string_view text) { feature.points = parsePoints(key, text); });
    reader.read("profile", [&](std::string_view text) { feature.profile = valleyProfileNamed(text); });
    reader.read("heights", [&](std::string_view text) {
        for (const std::string_view number : io::splitAndTrim(text, ","))
            feature.heights.push_back(parseNumber("heights", number));
    });
    reader.read("route", [&](std::string_view text) {
        feature.route = indexAmong(text, {"false", "true"}, "value for route") == 1;
    });
    reader.read("name", [&](std::string_view text) { feature.name = trimmed(text); });
    reader.read("radius", [&](std::string_view text) { feature.radius = parseNumber("radius", text); });
    reader.read("height", [&](std::string_view text) { feature.height = parseNumber("height", text); });
    reader.check([&] { terrain::requireValid(feature); });
    return feature;
}

/// The numbers of one dab in a file, in their order. Each brush uses the first `fieldCountOf(brush)` of them.
constexpr std::array dabFields{&Dab::x, &Dab::z, &Dab::height, &Dab::slopeX, &Dab::slopeZ};

std::size_t fieldCountOf(Brush brush) {
    if (brush == Brush::smooth) return dabFields.size();
    return brush == Brush::flatten ? 3 : 2;
}

/// Parses one dab's numbers into `dab`, which already has its stroke's brush, radius and strength.
Dab parseDab(std::string_view text, Dab dab) {
    constexpr std::array<std::string_view, 5> names{"x", "z", "height", "eastward slope", "southward slope"};
    const std::vector<std::string_view> numbers = io::splitAndTrim(text, ",");
    if (numbers.size() != fieldCountOf(dab.brush)) {
        throw InputError{fmt::format("dabs: each dab of {} is [{}], and one is {}", nameOf(dab.brush),
                                     fmt::join(std::span{names}.first(fieldCountOf(dab.brush)), ", "), inQuotes(text))};
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) dab.*dabFields.at(i) = parseNumber("dabs", numbers[i]);
    terrain::requireValid(dab);
    return dab;
}

void readStroke(const io::Toml& file, const io::TomlTable& table, std::vector<Dab>& dabs) {
    static const std::vector<std::string> keys{"brush", "radius", "strength", "dabs"};
    const TableReader reader{file, table, keys};
    Dab dab;
    reader.need("brush", "\"raise\"", [&](std::string_view text) { dab.brush = brushNamed(text); });
    dab.radius = usualRadiusOf(dab.brush);
    reader.read("radius", [&](std::string_view text) { dab.radius = parseNumber("radius", text); });
    reader.read("strength", [&](std::string_view text) { dab.strength = parseNumber("strength", text); });
    reader.check([&] { terrain::requireValid(dab); });
    reader.need("dabs", "[[0, 0], [5, 0]]", [&](std::string_view text) {
        for (const std::string_view piece : io::splitAndTrim(text, ";")) {
            if (dabs.size() == mostDabs)
                throw InputError{fmt::format("a world holds at most {} dabs of a brush", mostDabs)};
            dabs.push_back(parseDab(piece, dab));
        }
    });
}

/// A short list stays on its line, and a long one is wrapped.
std::string listText(const std::vector<std::string>& items) {
    constexpr std::size_t wrapColumn = 100;
    if (std::string line = fmt::format("[{}]", fmt::join(items, ", ")); line.size() < wrapColumn) return line;
    std::string text = "[";
    std::size_t column = wrapColumn;
    for (const std::string& item : items) {
        if (column + item.size() > wrapColumn) {
            text += "\n ";
            column = 1;
        }
        text += ' ' + item + ',';
        column += item.size() + 2;
    }
    return text + "\n]";
}

std::string featureText(const Feature& feature) {
    std::vector<std::string> points;
    for (const FeaturePoint& point : feature.points) points.push_back(io::pairText({point.x, point.z}));
    std::string text = fmt::format("\n[[feature]]\nkind = \"{}\"\n", nameOf(feature.kind));
    text += points.size() > 1 ? "points = " + listText(points) : "at = " + points.front();
    if (feature.radius) text += "\nradius = " + toText(*feature.radius);
    if (feature.height) text += "\nheight = " + toText(*feature.height);
    if (feature.profile)
        text += fmt::format("\nprofile = \"{}\"",
                            terrain::valleyProfileNames.at(static_cast<std::size_t>(*feature.profile)));
    std::vector<std::string> heights;
    for (const double height : feature.heights) heights.push_back(toText(height));
    if (!heights.empty()) text += "\nheights = " + listText(heights);
    if (feature.route) text += "\nroute = true";
    if (!feature.name.empty()) text += "\nname = " + io::tomlString(feature.name);
    return text + '\n';
}

/// One [[stroke]] table, for dabs that share a brush, a radius and a strength.
std::string strokeText(std::span<const Dab> dabs) {
    RIDGELINE_ASSERT(!dabs.empty());
    std::vector<std::string> items;
    for (const Dab& dab : dabs) {
        std::string item;
        for (const auto field : std::span{dabFields}.first(fieldCountOf(dab.brush)))
            item += (item.empty() ? "[" : ", ") + toText(dab.*field);
        items.push_back(item + ']');
    }
    return fmt::format("\n[[stroke]]\nbrush = \"{}\"\nradius = {}\nstrength = {}\ndabs = {}\n", nameOf(dabs[0].brush),
                       toText(dabs[0].radius), toText(dabs[0].strength), listText(items));
}

}  // namespace

bool isEditTable(const io::TomlTable& table) { return table.name == "feature" || table.name == "stroke"; }

EditTables readEditTables(const io::Toml& file) {
    EditTables tables;
    std::vector<Feature> features;
    std::vector<Dab> dabs;
    for (const io::TomlTable& table : file.tables()) {
        if (table.name == "stroke") readStroke(file, table, dabs);
        if (table.name != "feature") continue;
        if (features.size() == mostFeatures)
            file.refuse(table.line, fmt::format("a world holds at most {} features", mostFeatures));
        features.push_back(parseFeature(file, table));
        tables.featureLines.push_back(table.line);
    }
    tables.edits.setFeatures(std::move(features));
    tables.edits.addDabs(dabs);
    return tables;
}

std::string editTablesText(const Recipe& recipe) {
    std::string text;
    for (const Feature& feature : recipe.features()) text += featureText(feature);
    const std::vector<Dab> dabs = recipe.dabs();
    for (auto first = dabs.begin(); first != dabs.end();) {
        const auto end = std::find_if(first, dabs.end(), [&](const Dab& dab) {
            return dab.brush != first->brush || dab.radius != first->radius || dab.strength != first->strength;
        });
        text += strokeText({first, end});
        first = end;
    }
    return text;
}

}  // namespace ridgeline::world
