// What the second release stored. If one of these fails, mend the code and never the file.
#include <fstream>

#include "snapshot_digest.hpp"
#include "support/catch.hpp"
#include "support/saves.hpp"
#include "terrain/recipe/parameters.hpp"

using namespace ridgeline;

namespace {

std::filesystem::path inFormat2(const std::string& name) {
    return std::filesystem::path{RIDGELINE_SOURCE_DIR} / "tests" / "format2" / name;
}

}  // namespace

TEST_CASE("each file of format 2 opens to the same land and spot") {
    std::ifstream list{inFormat2("opened.txt")};
    int files = 0;
    std::string name;
    for (std::uint64_t digest = 0; list >> name >> std::hex >> digest; ++files) {
        INFO(name);
        CHECK(test::digestOf(world::openDropped(inFormat2(name), {})) == digest);
    }
    CHECK(files == 13);
}

TEST_CASE("each form of a world of format 2 keeps its edits and its sky") {
    const char* name = GENERATE("typed.toml", "whole.toml", "code.txt", "photo.png");
    INFO(name);
    const world::WorldSnapshot snapshot = world::openDropped(inFormat2(name), {});
    const Recipe& recipe = snapshot.world.recipe;
    REQUIRE(recipe.features().size() == 10);
    CHECK(recipe.features().back() == Feature{FeatureKind::clearing, {{60, -40}}});
    REQUIRE(recipe.dabs().size() == 9);
    CHECK(recipe.dabs().back() == Dab{Brush::clear, 150, -80, 25, 1});
    CHECK(snapshot.spot.sky.weather == WeatherKind::rain);
    CHECK(snapshot.spot.sky.season == Season::autumn);
    CHECK(snapshot.spot.sky.day == 3);
}

TEST_CASE("a save of format 2 is carried on with, and its logbook is whole") {
    const test::Scratch home;
    std::filesystem::create_directory(home.path() / "saves");
    std::filesystem::copy(inFormat2("continent_42.toml"), home.path() / "saves");
    save::SaveStore storage{io::AtomicFileStore{home.path() / "saves"}, io::AtomicFileStore{home.path()}};
    const auto [snapshot, file] = storage.lastPlayed().value();
    const game::Journal journal = test::SavedPlay{storage, snapshot.world, file}.journal;
    CHECK(storage.takeNotices().empty());

    const Place peak{PlaceKind::summit, "Ben Odd", 5200, -3100.5, 2031.5f};
    const game::Logbook expected{
        .route = {{0, 0}, {50, 3}, {95, -20}},
        .wonders = {{terrain::WonderKind::tor, "Elm Stone", {1.5, -2}, true}},
        .rumours = {{"Old Oak", "a giant tree, 1.2 km north of Ash"}},
        .animals = {models::FigureKind::goat, models::FigureKind::sheep},
        .photos = {{"Pictures/one.png", "Ash"}},
        .parcel = game::Parcel{"Ash", {PlaceKind::village, "Elm", 5, 6, 7}},
        .parcelsFrom = {"Elm"},
        .courses = {{peak, 71.3, game::Medal::silver, {{0, 0, 0}, {85, -9, -3}}}},
        .journey = game::Journey{game::landIdOf(snapshot.world.recipe), {4, 5}, peak, 3, {peak}, true}};
    CHECK(journal.logbook == expected);
}

TEST_CASE("the parameters of format 2 keep their ranges and their drift") {
    std::uint64_t digest = 0;
    for (const auto& [key, value] : world::describeWorld(inFormat2("whole.toml").string()).values) {
        const auto parameter = std::ranges::find(terrain::parameters(), key, &terrain::Parameter::key);
        for (const double figure : {parameter->low, parameter->high, parameter->standard, parameter->drift})
            test::mixIn(digest, figure);
    }
    CHECK(digest == 0x257dfd255a5deef1U);
}
