#include "world/world_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <functional>
#include <random>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "import/sidecar.hpp"
#include "io/output_file.hpp"
#include "io/value_parsing.hpp"
#include "platform/folders.hpp"
#include "terrain/heightmap/heightfield.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/recipe/idle_parameters.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/reshape/reshaped_shape.hpp"
#include "world/heightmap_locations.hpp"

namespace ridgeline::world {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view heightmapPrefix = "heightmap_";

/// Parses a seed. Any text is a valid seed, so an unquoted value that looks like a number must be a 64-bit integer:
/// otherwise a mistyped number would silently give another world.
std::uint64_t parseSeed(const io::TomlPair& pair) {
    if (asksForRandomSeed(pair.text)) {
        throw InputError{"seed: a file holds one world, so it cannot be random; add --seed=random when opening it"};
    }
    std::string_view text = pair.text;
    // Accept "123.0", which is how a program that stores all numbers as floats writes 123.
    if (!pair.quoted && text.ends_with(".0") && text.find_first_not_of("0123456789+-") == text.size() - 2 &&
        text.size() > 2)
        text.remove_suffix(2);
    const std::uint64_t seed = Recipe::seedFromText(text);
    if (pair.quoted || text.find_first_not_of("0123456789+-.,eE_ ") != std::string_view::npos) return seed;
    const std::size_t signLength = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    std::uint64_t magnitude = 0;
    const auto [end, error] = std::from_chars(text.data() + signLength, text.data() + text.size(), magnitude);
    if (error == std::errc{} && end == text.data() + text.size() &&
        seed == (text[0] == '-' ? 0 - magnitude : magnitude))
        return seed;
    throw InputError{"seed: " + inQuotes(text) +
                     " is not a whole number of up to 64 bits; put it in quotes to use it as a word"};
}

fs::path parsePath(std::string_view text) {
    if (text.empty()) throw InputError{"heightmap: it is empty; name a file, or leave the key out"};
    if (text.find('\0') != std::string_view::npos) throw InputError{"heightmap: no file's name holds \\u0000"};
    const fs::path home = platform::homeFolder();
    return text.starts_with("~/") && !home.empty() ? home / text.substr(2) : fs::path{text};
}

/// Writes a path relative to `folder` if it is inside it, or else from "~/", which keeps the user's name out of it.
std::string pathText(const fs::path& path, const fs::path& folder) {
    const auto within = [&](const fs::path& base) {
        const fs::path rest = base.has_relative_path() ? path.lexically_relative(base) : fs::path{};
        return rest.empty() || *rest.begin() == ".." || *rest.begin() == "~" ? std::string{} : rest.generic_string();
    };
    if (std::string near = within(folder); !near.empty()) return near;
    const std::string fromHome = within(platform::homeFolder());
    return fromHome.empty() ? path.generic_string() : "~/" + fromHome;
}

std::uint64_t parseDigest(std::string_view text) {
    std::uint64_t digest = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), digest, 16);
    if (error == std::errc{} && end == text.data() + text.size()) return digest;
    throw InputError{"heightmap_digest: " + inQuotes(text) + " is not one that Ridgeline wrote; leave the key out"};
}

/// The description's origin, which is created if need be. Its place is NaN until `heightmap_origin` is read.
importer::MapOrigin& originOf(Description& description) {
    std::optional<importer::MapOrigin>& origin = description.heightmap.origin;
    return origin ? *origin : origin.emplace(importer::MapOrigin{glm::dvec2{std::nan("")}});
}

std::string parseOriginCrs(const io::TomlPair& pair) {
    importer::HeightmapSource checked;
    // A scratch source, used only to check the code and put it in its standard form.
    checked.set("crs", pair.key, pair.text);
    return checked.crs;
}

glm::dvec2 parseMapPlace(const io::TomlPair& pair) {
    const auto [x, y] = io::splitInTwo(pair.key, pair.text, ",", "X,Y in the heightmap's own coordinates");
    return {parseNumber(pair.key, x), parseNumber(pair.key, y)};
}

struct WorldKey {
    std::string_view name;
    void (*read)(Description& into, const io::TomlPair& pair);
};

// clang-format off
constexpr std::array worldKeys{
    WorldKey{"seed", [](Description& d, const io::TomlPair& p) { d.seed = parseSeed(p); }},
    WorldKey{"preset", [](Description& d, const io::TomlPair& p) { d.preset = presetFrom(p.text); }},
    WorldKey{"heightmap", [](Description& d, const io::TomlPair& p) { d.heightmap.path = parsePath(p.text); }},
    WorldKey{"heightmap_digest", [](Description& d, const io::TomlPair& p) { d.heightmapDigest = parseDigest(p.text); }},
    WorldKey{"heightmap_origin", [](Description& d, const io::TomlPair& p) { originOf(d).place = parseMapPlace(p); }},
    WorldKey{"heightmap_origin_crs", [](Description& d, const io::TomlPair& p) { originOf(d).crs = parseOriginCrs(p); }},
    WorldKey{"at", [](Description& d, const io::TomlPair& p) { d.spot.place = io::placeFrom(p.key, p.text); }},
    WorldKey{"altitude", [](Description& d, const io::TomlPair& p) { d.spot.altitude = io::numberWithin(p.key, p.text, 0, maxAltitude); }},
    WorldKey{"look", [](Description& d, const io::TomlPair& p) { d.spot.look = io::lookFrom(p.key, p.text); }},
    WorldKey{"time", [](Description& d, const io::TomlPair& p) { d.spot.hours = io::hoursFrom(p.key, p.text); }},
    WorldKey{"day", [](Description& d, const io::TomlPair& p) { d.spot.sky.day = io::integerWithin(p.key, p.text, 0, lastDay); }},
    WorldKey{"weather", [](Description& d, const io::TomlPair& p) { d.spot.sky.weather = io::choiceFrom<WeatherKind>(p.key, p.text, weatherNames); }},
    WorldKey{"season", [](Description& d, const io::TomlPair& p) { d.spot.sky.season = io::choiceFrom<Season>(p.key, p.text, seasonNames); }},
};
// clang-format on

std::vector<std::string> everyWorldKey() {
    std::vector<std::string> names{"format"};
    for (const WorldKey& key : worldKeys) names.emplace_back(key.name);
    for (const std::string_view key : importer::HeightmapSource::keys)
        names.push_back(fmt::format("{}{}", heightmapPrefix, key));
    for (const std::string& key : Recipe::keys()) names.push_back(key);
    return names;
}

void readWorldPair(const io::TomlPair& pair, Description& into) {
    static const std::vector<std::string> names = everyWorldKey();
    // Further tiles are heightmap_2, heightmap_3 and so on.
    if (pair.key.starts_with(heightmapPrefix) && pair.key.size() > heightmapPrefix.size() &&
        pair.key.find_first_not_of("0123456789", heightmapPrefix.size()) == std::string::npos) {
        into.heightmap.extraPaths.push_back(parsePath(pair.text));
        return;
    }
    const std::string& name = names[indexAmong(pair.key, names, "key")];
    if (const auto* key = std::ranges::find(worldKeys, name, &WorldKey::name); key != worldKeys.end()) {
        key->read(into, pair);
    } else if (name == "format") {
        io::requireKnownFormat(name, pair.text, worldFormat);
    } else if (name.starts_with(heightmapPrefix)) {
        into.heightmap.set(std::string_view{name}.substr(heightmapPrefix.size()), name, pair.text);
    } else {
        // A scratch recipe parses the value and checks its range.
        into.values.emplace_back(name, Recipe{}.setText(name, pair.text).get(name));
    }
}

using PathText = std::function<std::string(const fs::path&)>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

Pairs heightmapPairs(const importer::Heightmap& heightmap, const PathText& textOf) {
    const importer::HeightmapSource& source = heightmap.source;
    Pairs pairs{{"heightmap", textOf(source.path)}};
    for (const fs::path& tile : source.extraPaths)
        pairs.emplace_back(fmt::format("{}{}", heightmapPrefix, pairs.size() + 1), textOf(tile));
    for (const auto& [key, text] : source.settings())
        pairs.emplace_back(fmt::format("{}{}", heightmapPrefix, key), text);
    pairs.emplace_back("heightmap_digest", fmt::format("{:016x}", heightmap.digest));
    if (source.origin) {
        pairs.emplace_back("heightmap_origin", fmt::format("{},{}", source.origin->place.x, source.origin->place.y));
        if (!source.origin->crs.empty()) pairs.emplace_back("heightmap_origin_crs", source.origin->crs);
    }
    return pairs;
}

std::string linesOf(const Pairs& pairs) {
    std::string text;
    for (const auto& [key, value] : pairs) text += fmt::format("{} = {}\n", key, io::tomlString(value));
    return text;
}

/// The spot as TOML lines. Values are clamped to the ranges that the reader accepts.
std::string spotLines(const SpawnPoint& spot) {
    std::string text;
    if (spot.place) text += fmt::format("at = {}\n", io::pairText(withinWorld(*spot.place)));
    if (spot.altitude) {
        text += fmt::format("altitude = {}\n", toText(std::clamp(*spot.altitude, 0.0, maxAltitude)));
    }
    if (spot.look) {
        const double pitch = std::clamp(spot.look->pitch, -maxPitchDegrees, maxPitchDegrees);
        text += fmt::format("look = {}\n", io::pairText({std::fmod(spot.look->yaw, 360), pitch}));
    }
    if (spot.hours) text += fmt::format("time = \"{}\"\n", io::clockText(*spot.hours));
    const auto [weather, season, day] = spot.sky;
    if (day) text += fmt::format("day = {}\n", *day);
    if (weather) text += fmt::format("weather = \"{}\"\n", weatherNames.at(static_cast<std::size_t>(*weather)));
    if (season) text += fmt::format("season = \"{}\"\n", seasonNames.at(static_cast<std::size_t>(*season)));
    return text;
}

std::string parameterLines(const World& world, Wording wording) {
    Recipe adjustedPreset = Recipe::fromSeed(/*seed=*/0, world.preset);
    const Recipe preset = adjustedPreset;
    if (world.heightmap) world.heightmap->adaptRecipe(adjustedPreset);
    std::string text;
    std::string_view group;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const double value = world.recipe.get(parameter.key);
        // A key is left out only if the preset gives its value, both before and after a heightmap adjusts it.
        if (wording == Wording::brief && value == adjustedPreset.get(parameter.key) &&
            value == preset.get(parameter.key))
            continue;
        if (wording == Wording::explained) {
            if (std::exchange(group, parameter.group) != parameter.group) text += fmt::format("\n# ---- {}\n", group);
            text += fmt::format("\n# {} ({})\n", parameter.meaning, terrain::acceptedValues(parameter));
        }
        const std::string_view quote = parameter.choices.empty() ? "" : "\"";
        text += fmt::format("{} = {}{}{}\n", parameter.key, quote, world.recipe.getText(parameter.key), quote);
    }
    return text;
}

std::string textWith(const WorldSnapshot& snapshot, Wording wording, const Pairs& heightmap) {
    const World& world = snapshot.world;
    std::string text = wording == Wording::explained ? "# A Ridgeline world.\n" : "";
    const auto add = [&](std::string_view meaning, const std::string& lines) {
        if (wording == Wording::explained && !lines.empty()) text += fmt::format("\n# {}\n", meaning);
        text += lines;
    };
    if (wording != Wording::brief) text += fmt::format("format = {}\n", formatOf(world));
    text += fmt::format("seed = {}\n", seedText(world.recipe.seed()));
    if (world.preset != World{}.preset) {
        add("It gives any key that is left out", fmt::format("preset = {}\n", io::tomlString(world.preset)));
    }
    add("The land's shape comes from this file", linesOf(heightmap));
    add("Where to begin, as the flags of the same names say it", spotLines(snapshot.spot));
    return text + parameterLines(world, wording) + editTablesText(world.recipe);
}

/// Whether `bytes` holds "[[", which begins an edit table, in UTF-8 or UTF-16.
bool mayHoldEdits(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.find("[[") != std::string_view::npos || bytes.find("[\0["sv) != std::string_view::npos;
}

}  // namespace

// Format 2 added the tables of edits. Format 3 added `reshape`, the mountain brush, and more features.
int formatOf(const World& world) {
    const terrain::Edits& edits = RecipeAccess::editsOf(world.recipe);
    const auto needsFormat3 = [](const Feature& feature) {
        return feature.kind == FeatureKind::valley || feature.kind == FeatureKind::horn ||
               terrain::isOutline(feature) || feature.route || !feature.name.empty();
    };
    if (world.recipe.get("reshape") > 0 || edits.dabs.mountainCount() > 0 ||
        std::ranges::any_of(*edits.features, needsFormat3))
        return 3;
    return edits.empty() ? 1 : 2;
}

Recipe Description::recipe() const {
    Recipe recipe = Recipe::fromSeed(seed, preset);
    for (const auto& [key, value] : values) recipe.set(key, value);
    RecipeAccess::setEdits(recipe, tables.edits);
    return recipe;
}

Description readWorld(const io::Toml& file) {
    Description description;
    for (const io::TomlPair& pair : file.top().pairs) file.onLine(pair.line, [&] { readWorldPair(pair, description); });
    for (const io::TomlPair& pair : file.top().pairs) {
        if (pair.key.starts_with(heightmapPrefix) && description.heightmap.path.empty()) {
            file.refuse(pair.line, pair.key + " needs a line that names the file, such as heightmap = \"alps.png\"");
        }
    }
    if (description.heightmap.origin && std::isnan(description.heightmap.origin->place.x)) {
        file.refuse(std::ranges::find(file.top().pairs, "heightmap_origin_crs", &io::TomlPair::key)->line,
                    "heightmap_origin_crs needs heightmap_origin");
    }
    description.tables = readEditTables(file);
    return description;
}

Description readWorld(std::string_view bytes, const std::string& source) {
    if (trimmed(bytes).empty()) throw InputError{source + " is empty; `ridgeline params` prints a world file"};
    // A save is a world file with more after it, perhaps much more.
    bytes = bytes.substr(0, bytes.find("\n[journal]"));
    if (bytes.size() > largestWorldFile && !mayHoldEdits(bytes.substr(0, largestWorldFile))) {
        throw InputError{fmt::format("{} is larger than {} KiB, the most that a world file may be before its edits",
                                     source, largestWorldFile / 1024)};
    }
    if (bytes.size() > largestEditedFile) {
        throw InputError{fmt::format("{} is larger than {} MiB, the most that a world file with edits may be", source,
                                     largestEditedFile >> 20U)};
    }
    const io::Toml file{bytes, source, worldFormat};
    for (const io::TomlTable& table : file.tables()) {
        if (table.name == "journal") break;
        if (isEditTable(table)) continue;
        file.refuse(table.line, fmt::format("unknown table {}; a world file has only KEY = VALUE lines, and then "
                                            "[[feature]] and [[stroke]] tables",
                                            inQuotes(table.name)));
    }
    return readWorld(file);
}

Description readExportedWorld(std::string_view json, const std::string& source) {
    Description description{.shared = true};
    try {
        for (const auto& [key, text] : importer::recipePairs(json)) {
            if (key == "edits") {
                description.tables = readWorld(text, "edits").tables;
            } else {
                readWorldPair({key, text}, description);
            }
        }
    } catch (const InputError& error) {
        throw InputError{source + ": " + error.what()};
    }
    return description;
}

WorldSnapshot snapshotOf(const Description& description, const Progress& progress) {
    return snapshotOn(description.heightmap.path.empty() ? nullptr : openHeightmapOf(description, progress),
                      description);
}

WorldSnapshot snapshotOn(std::shared_ptr<const importer::Heightmap> heightmap, const Description& description) {
    World world{Recipe::fromSeed(description.seed, description.preset), description.preset, std::move(heightmap)};
    if (world.heightmap) world.heightmap->adaptRecipe(world.recipe);
    for (const auto& [key, value] : description.values) world.recipe.set(key, value);
    RecipeAccess::setEdits(world.recipe, description.tables.edits);
    return {world, description.spot};
}

std::vector<std::string> userSetKeysOf(const Description& description, const World& world) {
    if (description.editableFileName.empty()) return {};
    const Recipe preset = Recipe::fromSeed(/*seed=*/0, world.preset);
    Recipe adjustedPreset = preset;
    if (world.heightmap) world.heightmap->adaptRecipe(adjustedPreset);
    std::vector<std::string> keys;
    for (const auto& [key, value] : description.values) {
        if (value != preset.get(key) && value != adjustedPreset.get(key)) keys.push_back(key);
    }
    return keys;
}

std::vector<std::string> ineffectiveKeyNotes(const std::vector<std::string>& keys, const World& world) {
    std::vector<std::string> notes;
    for (const std::string& key : Recipe::keys()) {
        const std::string words = terrain::idleWords(world.recipe, key, world.heightmap != nullptr);
        if (!words.empty() && std::ranges::count(keys, key) > 0) notes.push_back(fmt::format("{} {}", key, words));
    }
    // A picture is often a sketch, whose maker expects more of `weathering` than it gives.
    const Recipe& recipe = world.recipe;
    if (world.heightmap && !world.heightmap->source.origin && std::ranges::count(keys, "weathering") > 0 &&
        recipe.get("weathering") > 0 && recipe.get("reshape") == 0) {
        notes.push_back(
            fmt::format("weathering adds only detail that is finer than the heightmap's cells of {:.4g} m; to erode a "
                        "sketch into mountains, set reshape to 1",
                        world.heightmap->field->cell().east));
    }
    if (world.heightmap && recipe.get("reshape") > 0 &&
        !terrain::reshape::ReshapedShape::suits(world.heightmap->field->extent())) {
        notes.push_back(
            fmt::format("reshape does nothing, since the heightmap is more than {} times as long as it is wide",
                        terrain::reshape::mostElongation));
    }
    return notes;
}

std::vector<FeatureProblem> impossibleFeatures(const Description& description, const World& world) {
    const std::vector<Feature>& features = world.recipe.features();
    if (features.empty()) return {};
    std::vector<FeatureProblem> lines;
    const Terrain terrain = terrainOf(world);
    for (std::size_t i = 0; i < features.size(); ++i) {
        // Empty if the feature can be made.
        const std::string cause = terrain.problemOf(i);
        if (cause.empty()) continue;
        const std::string where =
            description.editableFileName.empty()
                ? fmt::format("at {:.0f},{:.0f}", features[i].points[0].x, features[i].points[0].z)
                : fmt::format("{}, line {}", description.editableFileName, description.tables.featureLines.at(i));
        const FeatureKind kind = features[i].kind;
        lines.push_back({fmt::format("{}: the {} cannot be made, since {}", where, nameOf(kind), cause),
                         /*isHarmless=*/kind == FeatureKind::forest || kind == FeatureKind::clearing});
    }
    return lines;
}

std::string worldText(const WorldSnapshot& snapshot, Wording wording, const fs::path& folder) {
    const auto fromFolder = [&](const fs::path& path) { return pathText(path, folder); };
    const auto& heightmap = snapshot.world.heightmap;
    return textWith(snapshot, wording, heightmap ? heightmapPairs(*heightmap, fromFolder) : Pairs{});
}

std::string sharedWorldText(const WorldSnapshot& snapshot, Wording wording) {
    const auto& heightmap = snapshot.world.heightmap;
    return textWith(snapshot, wording, heightmap ? sharedHeightmapPairs(*heightmap) : Pairs{});
}

Pairs sharedHeightmapPairs(const importer::Heightmap& heightmap) {
    rememberLocation(heightmap);
    return heightmapPairs(heightmap, sharedNameOf);
}

void requireNameable(const World& world) {
    try {
        // The text is not wanted: making it throws if a name is not UTF-8.
        if (world.heightmap) linesOf(heightmapPairs(*world.heightmap, sharedNameOf));
    } catch (const InputError&) {
        throw InputError{"the name of the heightmap " + world.heightmap->source.path.string() +
                         " is not in UTF-8, so no file can name this world; rename it"};
    }
}

void saveWorld(const fs::path& target, const WorldSnapshot& snapshot) {
    io::requireWritable(target, inputsOf(snapshot.world));
    io::OutputFile file{target};
    file.write(worldText(snapshot, Wording::explained, fs::absolute(target).lexically_normal().parent_path()));
    file.commitDurably();
}

std::string seedText(std::uint64_t seed) { return std::to_string(static_cast<std::int64_t>(seed)); }

std::string labelOfSeed(std::string_view typed, std::uint64_t seed) {
    const bool isWord = typed.find_first_not_of("0123456789+- ") != std::string_view::npos;
    return isWord && Recipe::seedFromText(typed) == seed ? std::string{trimmed(typed)} : "";
}

std::uint64_t randomSeed() { return std::random_device{}() % 1'000'000'000U; }

bool asksForRandomSeed(std::string_view text) { return lowered(trimmed(text)) == "random"; }

std::string presetFrom(std::string_view text) {
    return Recipe::presets()[indexAmong(text, Recipe::presets(), "preset")];
}

}  // namespace ridgeline::world
