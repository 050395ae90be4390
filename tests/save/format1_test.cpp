// What the first release stored. If one of these fails, mend the code and never the file.
#include <fstream>

#include "released_heightmaps.hpp"
#include "snapshot_digest.hpp"
#include "support/catch.hpp"
#include "support/saves.hpp"
#include "terrain/recipe/parameters.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::io;
using namespace ridgeline::save;
using namespace ridgeline::world;
using test::digestOf;
using test::mixIn;

namespace {

std::filesystem::path stored(const std::string& name) {
    return std::filesystem::path{RIDGELINE_SOURCE_DIR} / "tests" / "format1" / name;
}

}  // namespace

TEST_CASE("each file of format 1 opens to the same land and spot") {
    std::ifstream list{stored("opened.txt")};
    int files = 0;
    std::string name;
    for (std::uint64_t digest = 0; list >> name >> std::hex >> digest; ++files) {
        INFO(name);
        const WorldSnapshot snapshot = openDropped(stored(name), {});
        CHECK(digestOf(snapshot) == digest);
        if (snapshot.world.heightmap) CHECK(snapshot.world.heightmap->notes.empty());
    }
    CHECK(files == 8);
}

TEST_CASE("a save and settings of format 1 are carried on with, and their places are still there") {
    const test::Scratch home;
    std::filesystem::create_directory(home.path() / "saves");
    std::filesystem::copy(stored("default_42.toml"), home.path() / "saves");
    std::filesystem::copy(stored("settings.toml"), home.path());
    SaveStore storage{AtomicFileStore{home.path() / "saves"}, AtomicFileStore{home.path()}};
    CHECK(storage.settings() == Settings{.sensitivity = 1.5, .quality = "medium", .keys = {{"forward", "Up"}}});

    const auto [snapshot, file] = storage.lastPlayed().value();
    CHECK(digestOf(snapshot) == digestOf(openWorld(stored("default_42.toml").string())));
    const game::Journal journal = test::SavedPlay{storage, snapshot.world, file}.journal;
    CHECK(storage.takeNotices().empty());
    CHECK(journal.walked == 2345.5);
    CHECK(journal.longestGlide == 812.25);
    CHECK(journal.waypoint == glm::dvec2{700, -20});
    CHECK(journal.beaconsLit() == 1);
    CHECK(journal.isLit(journal.lastBeacon.value()));
    CHECK(journal.find(journal.nextBeacon.value()) != nullptr);
    CHECK(journal.find(journal.highestSummit.value()) != nullptr);
    CHECK(journal.entries.size() == 5);
    const std::vector<Place> places = placesNear(terrainOf(snapshot.world), 0, 0, 2000);
    for (const game::Entry& entry : journal.entries) CHECK(std::ranges::count(places, entry.place) == 1);
}

TEST_CASE("the parameters of format 1 keep their ranges and their drift") {
    const Description whole = describeWorld(stored("whole.toml").string());
    std::uint64_t digest = 0;
    for (const auto& [key, value] : whole.values) {
        const auto parameter = std::ranges::find(terrain::parameters(), key, &terrain::Parameter::key);
        // A range only moves land through the drift, so one with no drift may grow. This one went down to -100.
        const bool widened = key == "sea_level" && parameter->drift == 0 && parameter->low < -100;
        for (const double figure :
             {widened ? -100 : parameter->low, parameter->high, parameter->standard, parameter->drift})
            mixIn(digest, figure);
    }
    CHECK(digest == 0x3bb5fe876c23f974U);
}

TEST_CASE("each kind of heightmap that format 1 read gives the same world") {
    const test::Scratch folder;
    std::filesystem::copy(stored("heightmaps"), folder.path());
    folder.write("N45E006.hgt", test::srtmTile());
    std::ifstream list{stored("heightmaps.txt")};
    for (const test::ReleasedHeightmap& heightmap : test::releasedHeightmaps) {
        std::string expected;
        std::getline(list, expected);
        CHECK(test::digestLine(heightmap, folder.path()) == expected);
    }
}
