// libFuzzer's entry points, for the reader that RIDGELINE_READER names. scripts/fuzz runs it.
#include <sanitizer/lsan_interface.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "game/document/operation_text.hpp"
#include "gps/walk.hpp"
#include "input/replay_script.hpp"
#include "io/bytes.hpp"
#include "net/protocol/messages.hpp"
#include "save/save_file.hpp"
#include "save/settings_file.hpp"
#include "terrain/heightmap/heightfield.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"

using namespace ridgeline;
using namespace ridgeline::importer;
using namespace ridgeline::input;
using namespace ridgeline::io;
using namespace ridgeline::save;
using namespace ridgeline::world;
using namespace std::string_literals;

namespace {

struct Reader {
    std::string_view name;
    void (*read)(const std::string& bytes);
    std::vector<std::string> samples;
};

/// An exception from here on is a fault, whatever its kind.
void require(const std::function<bool()>& holds) noexcept {
    if (!holds()) std::abort();
}

/// A heightmap is never opened, since its path is the fuzzer's invention.
WorldSnapshot withoutHeightmap(Description description) {
    description.heightmap = {};
    return snapshotOf(description);
}

void checkWorld(const Description& description) {
    require([&] {
        const WorldSnapshot snapshot = withoutHeightmap(description);
        const std::string text = worldText(snapshot, Wording::complete);
        return snapshotOf(readWorld(text, "again")).world == snapshot.world &&
               (text.size() > longestCode / 2 || snapshotOf(readCode(worldCode(snapshot))).world == snapshot.world);
    });
}

void fuzzSave(const std::string& bytes) {
    try {
        std::ignore = readSave(bytes, "as it is");
    } catch (const InputError&) {
        // The fuzzer cannot guess a checksum, so what lies behind it is reached by adding one.
        const Save save = readSave(withChecksum(bytes), "sealed");
        require([&] {
            return readSave(saveText({savedWorldText(withoutHeightmap(save.description)), save.journal, save.listing}),
                            "again")
                       .journal == save.journal;
        });
    }
}

void fuzzSettings(const std::string& bytes) {
    std::vector<std::string> faults;
    const Settings settings = readSettings(bytes, "settings", faults);
    require([&] { return readSettings(settingsText(settings), "again", faults) == settings; });
}

void fuzzPhoto(const std::string& bytes) {
    std::istringstream in{bytes};
    if (const auto description = readPhoto(in, "photo")) checkWorld(*description);
}

void fuzzScript(const std::string& bytes) {
    std::istringstream in{bytes};
    std::ignore = readScript(in, "script");
}

/// The first line is the file's name, which some formats go by, and the second the JSON beside it.
void fuzzHeightmap(const std::string& bytes) {
    std::istringstream lines{bytes};
    std::string name;
    std::string json;
    std::getline(std::getline(lines, name), json);
    std::istringstream in{bytes.substr(std::min(bytes.size(), name.size() + json.size() + 2))};
    const Heightmap heightmap = readHeightmap({.path = name}, in, json);
    require([&] { return std::isfinite(heightmap.terrain(Recipe{}.clearEarthworks()).heightAt(0.5, 0.5)); });
}

std::string sampleTrack(const std::string& content) { return "<gpx version='1.1'>" + content + "</gpx>"; }

/// A level SRTM tile.
Heightmap landForTracks() {
    std::istringstream tile{std::string(std::size_t{1201} * 1201 * 2, '\1')};
    return readHeightmap({.path = "N46E007.hgt"}, tile);
}

void fuzzTrack(const std::string& bytes) {
    static const Heightmap land = landForTracks();
    const gps::Walk walk = gps::walkOf(gps::readRecording(bytes, "track"), land);
    require([&] { return std::isfinite(walk.lengthMetres) && std::isfinite(walk.climbMetres); });
}

/// Files are parted by a form feed, and each begins with a line for its name. They are opened as one folder.
void fuzzFiles(const std::string& bytes) {
    namespace fs = std::filesystem;
    // GDAL keeps some memory for ever, and remembers an archive by its path.
    const __lsan::ScopedDisabler uncounted;
    static int runs = 0;
    fs::remove_all("files");
    const fs::path folder = fs::path{"files"} / std::to_string(++runs);
    fs::create_directories(folder);
    std::istringstream parts{bytes};
    for (std::string name, content; std::getline(parts, name) && std::getline(parts, content, '\f');) {
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz.") == std::string::npos)
            std::ofstream{folder / name, std::ios::binary} << content;
    }
    const auto heightmap = loadHeightmap({.path = folder});
    require([&] { return std::isfinite(heightmap->field->at(0.5, 0.5, 0, 0).height); });
}

/// The first byte says who sent it. Whatever is read must be read the same once it has been written again, and an
/// operation in it goes on to a document.
void fuzzMessage(const std::string& text) {
    if (text.empty()) return;
    const net::Bytes bytes{text.begin() + 1, text.end()};
    game::WorldDocument document{{{}, std::make_shared<game::Opening>()}};
    if (text.front() == 'g') {
        const net::ToHost message = net::readFromGuest(bytes);
        require([&] { return net::readFromGuest(net::bytesForHost(message)).index() == message.index(); });
        // A guest's beacons and offers end up in the host's save.
        if (const auto* shared = std::get_if<game::SharedJourney>(&message)) {
            game::Journal journal{.logbook = {.journey = game::Journey{.start = shared->start,
                                                                       .mountain = shared->mountain,
                                                                       .day = shared->day,
                                                                       .offers = shared->offers}}};
            for (const Place& beacon : shared->lit) journal.note(beacon, game::Discovery::lit);
            require([&] {
                return readSave(saveText({savedWorldText({}), journal, Listing{}}), "save").journal.entries ==
                       journal.entries;
            });
        }
        if (const auto* edit = std::get_if<net::messages::Edit>(&message)) {
            const game::Operation operation = game::readEdit(edit->operation);
            document.apply(operation);
            // The host passes it on as it writes it.
            require([&] {
                game::WorldDocument guests{{{}, document.opening()}};
                guests.apply(game::readEdit(game::operationText(operation)));
                return guests.contents() == document.contents();
            });
        }
    } else if (text.front() == 'h') {
        const net::ToGuest message = net::readFromHost(bytes);
        require([&] { return net::readFromHost(net::bytesForGuest(message)).index() == message.index(); });
        if (const auto* welcome = std::get_if<net::messages::Welcome>(&message))
            document.apply(game::operations::Replace{game::readWholeWorld(welcome->world)});
    } else {
        std::ignore = net::readInvite(text);
    }
}

std::vector<std::string> sampleMessages() {
    using namespace net::messages;
    const Place beacon{PlaceKind::beacon, "Tor", 1, 2, 3};
    const game::SharedJourney journey{{1, 2}, beacon, 1, "2027-01-02", {beacon}, {{beacon, {}, 9, game::Tool::rope}}};
    const game::Profile profile{"Ann", glm::dvec3{1}, glm::dvec3{2}, true};
    const game::BodySample glider{3, {.feet = {1, 2, 3}, .mode = game::MovementMode::gliding}};
    std::vector<net::ToHost> toHost{Join{"Ann", 7}, glider, profile, game::Signal{{}, "hello"}, journey};
    for (const game::Operation& operation : std::vector<game::Operation>{
             game::operations::SetParameter{"ridge", 1},
             game::operations::PutFeature{{}, {FeatureKind::peak, {{1, 2}}}},
             game::operations::AddDabs{{}, {Dab{}, {.brush = Brush::smooth}}}, game::operations::TrimStroke{}})
        toHost.emplace_back(Edit{1, 1, game::operationText(operation)});
    std::vector<std::string> samples{net::Invite{}.text()};
    const auto add = [&](char sender, const net::Bytes& bytes) {
        samples.push_back(sender + std::string{bytes.begin(), bytes.end()});
    };
    for (const net::ToHost& message : toHost) add('g', net::bytesForHost(message));
    for (const net::ToGuest& message : std::vector<net::ToGuest>{
             Welcome{1, 1, 0, "replace 1\nseed = 1\n[[feature]]\nkind = bay\nat = [1, 2]\n"}, LandCheck{},
             Poses{{{1, glider}}}, Member{1, profile}, Heard{}, Clock{}, Rules{true, {}, journey}, Farewell{}})
        add('h', net::bytesForGuest(message));
    return samples;
}

std::string samplePhoto(const WorldSnapshot& snapshot) {
    const std::array<std::uint8_t, 12> pixels{1, 2, 3, 40, 50, 60, 70, 80, 90, 200, 210, 220};
    writePhoto("sample.png", {2, 2}, pixels, snapshot);
    return firstBytesOf("sample.png", largestWorldFile);
}

std::vector<Reader> everyReader() {
    const WorldSnapshot snapshot{{Recipe::fromSeed(42, "alpine"), "alpine"},
                                 {glm::dvec2{1.5, -2}, Look{90, -4}, 30, 18.5}};
    const Place place{PlaceKind::beacon, "Tor", 1, 2, 3};
    const game::Journal journal{{{place, game::Discovery::lit}}, 10, 20, place, place, place, glm::dvec2{5, 6}};
    const std::string typed =
        "Seed = word # \xe9\r\nnoise = \u201cvalue\u201d\nat = [\n1,\n'2']\nheightmap = 'a'\nheightmap_raw = "
        "3x2:u8\nheightmap_crs = 27700\nheightmap_origin = [1, 2]\nheightmap_origin_crs = 'EPSG:4326'\n";
    return {
        {"world",
         [](const std::string& bytes) { checkWorld(readWorld(bytes, "world")); },
         {worldText(snapshot, Wording::complete), typed,
          "[[feature]]\nkind = ridge\npoints = [[0, 0],\n[90, 1]]\nheight = 5\n[[feature]]\nkind = bay\nat = [1, 2]\n"
          "[[stroke]]\nbrush = smooth\nradius = 3\nstrength = 1\ndabs = [[1, 2, 3, 0, 0.5]]\n"}},
        {"code", [](const std::string& bytes) { checkWorld(readCode(bytes)); }, {worldCode(snapshot)}},
        {"photo", fuzzPhoto, {samplePhoto(snapshot)}},
        {"save", fuzzSave, {saveText({savedWorldText(snapshot), journal, Listing{"Home", "fjord", presentMoment()}})}},
        {"settings", fuzzSettings, {settingsText({.keys = {{"jump", "Space"}}})}},
        {"message", fuzzMessage, sampleMessages()},
        {"script",
         fuzzScript,
         {"look 90,-10\nhold W+Shift 60\npress Space\nwait 2\nteleport 1e7,-1e7\nset ridge=0.8\nspeed 9\ntime "
          "18:30\nsettle\nshot a.png\n"}},
        {"heightmap",
         fuzzHeightmap,
         {"a.pgm\n\nP5 2 2 65535\n\1\2\3\4\5\6\7\10", "a.r16\n\n\1\0\2\0\3\0\4\0"s,
          "a.png\n\n" + samplePhoto(snapshot)}},
        {"track",
         fuzzTrack,
         {sampleTrack("<wpt lat='46.5' lon='7.5'><name>Tor</name></wpt>"),
          sampleTrack("<rte><rtept lat='46.5' lon='7.5'/><rtept lat='46.51' lon='7.5'/></rte>"),
          sampleTrack("<trk><trkseg><trkpt lat='46.5' lon='7.5'><ele>9</ele></trkpt><trkpt lat='46.5' lon='7.51'/>"
                      "<trkpt lat='45' lon='7'/></trkseg></trk>"),
          "<?xml version='1.0' "
          "encoding='windows-1251'?><kml><Placemark><name><![CDATA[a&b]]></name><Point><coordinates>7.5,46.5</"
          "coordinates></Point><LineString><coordinates>7.5,46.5,0 7.6, "
          "46.5</coordinates></LineString><gx:Track><gx:coord>7.5 46.5 0</gx:coord></gx:Track></Placemark></kml>",
          "<TrainingCenterDatabase><Course><CoursePoint><Name>a &amp; "
          "b</Name></CoursePoint><Trackpoint><LatitudeDegrees>46.5</LatitudeDegrees><LongitudeDegrees>7.5</"
          "LongitudeDegrees></Trackpoint></Course></TrainingCenterDatabase>",
          R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"a"},"geometry":{"type":"MultiPoint","coordinates":[[7.5,46.5]]}},{"type":"MultiLineString","coordinates":[[[7.5,46.5],[7.6,46.5]]]}]})",
          "\xff\xfe<\0g\0p\0x\0/\0>\0"s}},
        {"files",
         fuzzFiles,
         {"a.xyz\nx;y;z\n0;0;1,5\n10;0;2\n0;10;3\n10;10;4\n\fb.xyz\n10 0 2\n20 0 5\n20 10 6\n10 10 "
          "4\n\freadme.txt\nThanks",
          "a.pgm\nP2 2 2 255 1 2 3 "
          "4\fa.pmw\n10\n0\n0\n-10\n7\n46\n\fa.prj\nGEOGCS[\"a\",DATUM[\"b\",SPHEROID[\"c\",6378137,298]],PRIMEM[\"d\","
          "0],UNIT[\"e\",0.0174533]]",
          "a.vrt\n<VRTDataset rasterXSize='2' rasterYSize='2'><VRTRasterBand "
          "subClass='VRTRawRasterBand'><SourceFilename>b.bin</SourceFilename></VRTRasterBand></"
          "VRTDataset>\fb.bin\n\1\2\3\4",
          "a.xyz.gz\n\x1f\x8b\x08\0\0\0\0\0\0\3\1\x18\0\xe7\xff"
          "0 0 1\n1 0 2\n0 1 3\n1 1 4\n\0\0\0\0\x18\0\0\0"s}},
    };
}

/// Writes its samples into corpus/NAME.
Reader chosenReader() {
    const char* name = std::getenv("RIDGELINE_READER");  // NOLINT(concurrency-mt-unsafe): read once, at the start
    for (const Reader& reader : everyReader()) {
        if (name == nullptr || reader.name != name) continue;
        const std::filesystem::path corpus = std::filesystem::path{"corpus"} / name;
        std::filesystem::create_directories(corpus);
        for (std::size_t i = 0; i < reader.samples.size(); ++i) {
            std::ofstream{corpus / ("sample-" + std::to_string(i)), std::ios::binary} << reader.samples[i];
        }
        return reader;
    }
    throw std::runtime_error{"RIDGELINE_READER names no reader"};
}

const Reader& theReader() {
    static const Reader reader = chosenReader();
    return reader;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    theReader();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        theReader().read({data, data + size});
    } catch (const InputError&) {
        return 0;  // A refusal is a right answer.
    }
    return 0;
}
