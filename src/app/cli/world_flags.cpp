// The flags that say which world, and how they combine.
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/progress.hpp"
#include "game/modes/daily.hpp"
#include "io/value_parsing.hpp"
#include "save/ghost_file.hpp"
#include "world/heightmap_locations.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

namespace ridgeline::app {
namespace {

void setHeightmapOption(Options& options, Text name, Text text) {
    // (key, the flag to name in an error, value). The key is the flag's last word, such as "cell".
    options.request.heightmap.set(name.substr(name.rfind('-') + 1), name, text);
}

void addHeightmap(Options& options, Text /*name*/, Text text) {
    importer::HeightmapSource& source = options.request.heightmap;
    if (source.path.empty()) {
        source.path = text;
    } else if (std::ranges::count(source.paths(), text) == 0) {
        source.extraPaths.emplace_back(text);
    }
}

// clang-format off
constexpr std::array worldTable{
    Flag{"--seed", "N|WORD|random", everyCommand, "World", "Any 64-bit integer; other text is hashed. Playing rolls one, and the rest use 0",
         [](Options& o, Text, Text text) { o.request.seed = text; }},
    Flag{"--preset", "NAME", everyCommand, "World", "A set of parameters",
         [](Options& o, Text, Text text) { o.request.preset = world::presetFrom(text); }},
    Flag{"--world", "FILE|CODE", everyCommand, "World", "A world file, a photo or a code. Other flags change what it says",
         [](Options& o, Text, Text text) { o.request.world = text; }},
    Flag{"--set", "KEY=VALUE", everyCommand, "World", "One parameter; repeats, and is applied last. `ridgeline params` lists the keys",
         [](Options& o, Text name, Text text) { o.request.settings.push_back(io::parameterFrom(name, text)); }},
    Flag{"--daily", "[=YYYY-MM-DD]", only(Command::play) | only(Command::replay) | only(Command::serve), "World", "Begin the journey that everyone has on that date (today, in UTC)",
         [](Options& o, Text, Text text) { o.request.daily = text; }},
    Flag{"--ghost", "FILE", only(Command::play) | only(Command::replay), "World", "Begin the journey that a ghost file records, and race it",
         [](Options& o, Text, Text text) { o.request.ghost = text; }},

    Flag{"--heightmap", "FILE", everyCommand, "Heightmap", "Take the land's shape from an elevation file, a picture, an archive or a folder. It repeats, for tiles", addHeightmap},
    Flag{"--heightmap-cell", "M", everyCommand, "Heightmap", "Metres between its samples", setHeightmapOption},
    Flag{"--heightmap-range", "MIN,MAX", everyCommand, "Heightmap", "The heights of black and of white, in metres", setHeightmapOption},
    Flag{"--heightmap-encoding", "NAME", everyCommand, "Heightmap", "grey, terrarium, terrain-rgb or gsi", setHeightmapOption},
    Flag{"--heightmap-raw", "WxH:TYPE", everyCommand, "Heightmap", "For a file with no header: u8, u16le, u16be, i16le, i16be or f32le", setHeightmapOption},
    Flag{"--heightmap-crs", "CODE", everyCommand, "Heightmap", "The coordinate system of a file that names none, such as EPSG:27700", setHeightmapOption},

    Flag{"--lat-lon", "LAT,LON", viewCommands | areaCommands | only(Command::places) | only(Command::params), "Heightmap", "Degrees north and east, in place of --at, on land that has a place on the globe",
         [](Options& o, Text name, Text text) { o.request.latLon = importer::latLonFrom(name, text); }},
    Flag{"--track", "FILE", viewCommands | only(Command::map), "Heightmap", "Draw a recorded walk on such land: GPX, TCX, KML, KMZ or GeoJSON",
         [](Options& o, Text, Text text) { o.request.track = text; }},

    Flag{"--code", "", only(Command::params), "Options", "Print the one-line code in place of the world file",
         [](Options& o, Text, Text) { o.printsCode = true; }},
};
// clang-format on

void chooseSeed(Options& options, world::Description& description) {
    const WorldRequest& request = options.request;
    options.seedWasRolled =
        request.seed ? world::asksForRandomSeed(*request.seed) : !request.world && options.command == Command::play;
    if (!request.seed && !options.seedWasRolled) return;
    const std::uint64_t seed = options.seedWasRolled ? world::randomSeed() : Recipe::seedFromText(*request.seed);
    if (!options.seedWasRolled) options.seedWord = trimmed(*request.seed);
    // The spot is the world's start: its place, view, hour and sky. Only the hour and sky are kept here.
    // A spot means nothing in another seed's land, unless a heightmap gives its shape.
    if (seed != description.seed && description.heightmap.path.empty())
        description.spot = {.hours = description.spot.hours, .sky = description.spot.sky};
    description.seed = seed;
}

void choosePreset(const std::string& preset, world::Description& description) {
    // A file is complete if it names every key before `beacons`. Older files lack that key and those after it.
    const std::vector<std::string> keys = Recipe::keys();
    const bool whole = std::all_of(keys.begin(), std::ranges::find(keys, "beacons"), [&](const std::string& key) {
        return std::ranges::any_of(description.values, [&](const auto& pair) { return pair.first == key; });
    });
    if (preset != description.preset && whole) {
        throw InputError{
            "--preset gives only the keys that --world leaves out, and that names every key; use one of them"};
    }
    description.preset = preset;
}

/// Returns whether the heightmap is new to this world, and not the one that it names, in another place.
bool chooseHeightmap(const WorldRequest& request, world::Description& description) {
    importer::HeightmapSource& source = description.heightmap;
    const importer::HeightmapSource& given = request.heightmap;
    const auto nameOf = [](const std::filesystem::path& path) { return path.filename(); };
    const bool isNew = !given.path.empty() && !std::ranges::equal(given.paths(), source.paths(), {}, nameOf, nameOf);
    const auto settings = given.settings();
    if (given.path.empty() && !settings.empty()) world::locateHeightmap(description);
    // The digest records the heights that the world was made on, which another file or other settings would not give.
    if (isNew || !settings.empty()) description.heightmapDigest.reset();
    if (isNew) {
        source = {};
        description.spot = {.hours = description.spot.hours, .sky = description.spot.sky};
    }
    if (!given.path.empty()) std::tie(source.path, source.extraPaths) = std::tie(given.path, given.extraPaths);
    if (source.path.empty() && !settings.empty())
        throw InputError{"--heightmap-" + std::string{settings.front().first} + " needs --heightmap=FILE"};
    if (given.cell) source.cell = given.cell;
    if (given.range) source.range = given.range;
    if (given.encoding) source.encoding = given.encoding;
    if (given.raw) source.raw = given.raw;
    if (!given.crs.empty()) source.crs = given.crs;
    // That folder marks a heightmap as named by someone else's file. Here the user has vouched for it by flag.
    if (!given.path.empty() || given.raw) description.untrustedFolder.reset();
    return isNew;
}

/// Finds where --lat-lon and --track lie, and leaves out what is invented where that is not asked for.
void placeOnGlobe(Options& options) {
    const WorldRequest& request = options.request;
    const importer::Heightmap* land = options.world.heightmap.get();
    if (request.latLon) {
        if (options.view.destination.place || options.areaCentreGiven)
            throw InputError{"--lat-lon and --at both say where; give one of them"};
        importer::Heightmap::requireGlobe(land, "--lat-lon");
        const std::optional<glm::dvec2> place = land->globe->placeAt(*request.latLon);
        if (!place || !land->covers(*place))
            throw InputError{"--lat-lon: " + request.latLon->text() + " is not on this land, which is " +
                             land->boundsText()};
        options.view.destination.place = options.area.centre = *place;
        options.areaCentreGiven = true;
    }
    if (!request.track.empty()) {
        options.walk = std::make_shared<const gps::Walk>(gps::readWalk(request.track, land));
        Destination& destination = options.view.destination;
        const game::Placement start = game::startOf(*options.walk);
        if (!destination.place)
            destination = {start.place, destination.look.value_or(start.look), destination.altitude};
    }
    if (((viewCommands | only(Command::map)) & only(options.command)) != 0)
        // Inventions are the made-up names, beacons and wonders on real land. `map.settings.places` holds --places for
        // the views as well as for the map.
        options.world = world::withInventedPlaces(options.world, options.map.settings.places.value_or(false));
}

/// An impossible feature is an error in a typed world file, which the user can edit. It is only a note in play, where
/// the map can fix it, and for a world from any other source.
void checkFeatures(const world::Description& description, Options& options) {
    if (options.command == Command::find || options.command == Command::erode) return;
    const bool refuses = !description.editableFileName.empty() && options.command != Command::play;
    for (const world::FeatureProblem& problem : world::impossibleFeatures(description, options.world)) {
        if (refuses && !problem.isHarmless) throw InputError{problem.words};
        options.notes.push_back(problem.words);
    }
}

/// Each of --daily and --ghost names a whole world, and a journey in it.
void chooseJourney(Options& options) {
    const WorldRequest& request = options.request;
    const std::string flag = request.daily ? "--daily" : "--ghost";
    if (options.hasWorldFlags || (request.daily && !request.ghost.empty()))
        throw InputError{flag + " names its own world, so leave out the other flags for a world"};
    options.journey = request.daily ? game::dailyJourney(*request.daily)
                                    : save::readGhost(request.ghost, progressOnTerminal("opening"));
    options.world = options.journey->world.value();
    options.hasWorldFlags = true;
}

/// What the view's flags leave out comes from the spot.
void fillIn(const world::SpawnPoint& spot, ViewOptions& view) {
    Destination& destination = view.destination;
    // An altitude belongs to its place.
    if (!destination.altitude && !destination.place) destination.altitude = spot.altitude;
    if (!destination.place) destination.place = spot.place;
    if (!destination.look) destination.look = spot.look;
    if (!view.hours) view.hours = spot.hours;
    // Only the fields that the flags left empty are taken.
    view.sky = view.sky.over(spot.sky);
}

}  // namespace

std::span<const Flag> worldFlags() { return worldTable; }

void chooseWorld(Options& options) {
    const WorldRequest& request = options.request;
    options.hasWorldFlags =
        request.seed || request.preset || request.world || !request.heightmap.path.empty() || !request.settings.empty();
    if (request.daily || !request.ghost.empty()) {
        chooseJourney(options);
        return;
    }
    world::Description description = request.world ? world::describeWorld(*request.world) : world::Description{};
    chooseSeed(options, description);
    if (request.preset) choosePreset(*request.preset, description);
    const bool heightmapIsNew = chooseHeightmap(request, description);

    options.world = world::snapshotOf(description, progressOnTerminal("opening")).world;
    // Fit the recipe's defaults, such as its peak and sea level, to the heightmap. --set then overrides them.
    if (heightmapIsNew) options.world.heightmap->adaptRecipe(options.world.recipe);
    for (const auto& [key, value] : request.settings) options.world.recipe.set(key, value);
    placeOnGlobe(options);
    fillIn(description.spot, options.view);
    checkFeatures(description, options);
    options.userSetKeys = world::userSetKeysOf(description, options.world);
    for (const io::ParameterValue& setting : request.settings) options.userSetKeys.push_back(setting.key);
    // `editableFileName` is set only for a file that the user can edit by hand, and so not for a photo or a code.
    if (request.world && description.editableFileName == *request.world) options.worldFile = *request.world;
    options.worldWasShared = description.shared && request.heightmap.path.empty();
    if (!options.walk) return;
    options.notes.push_back(options.walk->summary());
    options.notes.insert(options.notes.end(), options.walk->notes.begin(), options.walk->notes.end());
}

void replaceWorld(const world::WorldSnapshot& snapshot, Options& options) {
    // A place on the globe is found again, since this world may have its origin elsewhere.
    std::optional<glm::dvec2>& place = options.view.destination.place;
    if (options.request.latLon || (options.walk && place == game::startOf(*options.walk).place)) {
        place.reset();
        options.areaCentreGiven = false;
    }
    options.world = snapshot.world;
    placeOnGlobe(options);
    fillIn(snapshot.spot, options.view);
}

void printParameters(const Options& options) {
    const Destination& destination = options.view.destination;
    const world::WorldSnapshot snapshot{
        options.world,
        {destination.place, destination.look, destination.altitude, options.view.hours, options.view.sky}};
    if (options.printsCode) {
        std::cout << world::worldCode(snapshot) << '\n';
    } else {
        // It shows what a shared file holds, and no more.
        std::cout << (options.worldWasShared ? world::sharedWorldText(snapshot, world::Wording::explained)
                                             : world::worldText(snapshot));
    }
}

}  // namespace ridgeline::app
