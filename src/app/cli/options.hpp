// The command line, read and checked.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/export_options.hpp"
#include "app/cli/view_options.hpp"
#include "game/commands.hpp"
#include "gps/walk.hpp"
#include "io/value_parsing.hpp"
#include "net/transport/invite.hpp"
#include "raster/area.hpp"
#include "ridgeline/erode.hpp"
#include "search/seed_search.hpp"
#include "world/world.hpp"

namespace ridgeline::app {

enum class Command : std::uint8_t { play, shot, replay, height, params, map, exportLayer, places, find, erode, serve };

/// The flags for a world, before they are combined.
struct WorldRequest {
    std::optional<std::string> seed;
    std::optional<std::string> preset;
    std::optional<std::string> world;
    importer::HeightmapSource heightmap;       ///< Its path is empty if none was given.
    std::vector<io::ParameterValue> settings;  ///< Each --set, in order.
    std::optional<importer::LatLon> latLon;
    std::optional<std::string> daily;  ///< --daily: its date, which may be empty.
    std::filesystem::path ghost;
    std::filesystem::path track;  ///< --track: the file of a recorded walk, if any.
};

struct FindOptions {
    search::Query query;
    std::optional<std::uint64_t> from;  ///< The first seed to try. If empty, it is the world's.
    bool json = false;
};

struct ErodeOptions {
    ErodeSettings settings;
    std::filesystem::path mask;
};

struct TogetherOptions {
    bool hosts = false;
    net::Address listen;
    bool guestsEdit = false;
    std::optional<net::Invite> invite;  ///< To join.
    std::string name;
};

struct Options {
    Command command = Command::play;
    std::string reply;  ///< The answer to --help or --version. If there is one, nothing else is done.
    int threads = 1;    ///< Worker threads.

    WorldRequest request;
    world::World world;
    io::Inputs inputs;                     ///< Every file that the flags have named for reading.
    std::string seedWord;                  ///< What --seed was, unless it was rolled.
    std::vector<std::string> notes;        ///< On what is left out of the features and the track.
    std::vector<std::string> userSetKeys;  ///< The parameters that the user has set, by flag or in a world file.
    std::filesystem::path worldFile;       ///< What --world names, if that is a world file.
    std::string save;                      ///< The save that play carries on, if any.
    bool worldWasShared = false;           ///< --world is a photo, a code or an export's JSON.
    bool seedWasRolled = false;
    bool hasWorldFlags = false;  ///< Whether any flag for a world was given.
    bool firstGame = false;      ///< Nothing was named, and nothing has been saved.

    std::optional<game::commands::BeginJourney> journey;  ///< The one that is begun at once, if any.
    std::shared_ptr<const gps::Walk> walk;                ///< What --track holds, or null.
    raster::Area area;
    bool areaCentreGiven = false;
    std::filesystem::path out;
    /// --ground: `height` gives heights on the finest mesh's triangles.
    bool heightsOnMesh = false;
    /// --code: `params` prints the one-line code in place of the world file.
    bool printsCode = false;
    bool isBenchmark = false;

    ViewOptions view;
    ReplayOptions replay;
    MapOptions map;
    ExportOptions exporting;
    PlacesOptions places;
    FindOptions find;
    ErodeOptions erode;
    TogetherOptions together;
};

/// `arguments` leaves out the program's name. Throws InputError.
[[nodiscard]] Options readOptions(std::vector<std::string> arguments);

}  // namespace ridgeline::app
