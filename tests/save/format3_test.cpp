// What the third release stored. If one of these fails, mend the code and never the file.
#include <fstream>

#include "save/ghost_file.hpp"
#include "snapshot_digest.hpp"
#include "support/catch.hpp"
#include "support/saves.hpp"

using namespace ridgeline;

namespace {

std::filesystem::path inFormat3(const std::string& name) {
    return std::filesystem::path{RIDGELINE_SOURCE_DIR} / "tests" / "format3" / name;
}

game::Journey storedJourney(const Recipe& recipe) {
    const Place near{PlaceKind::beacon, "Ash Tor", 900, -450.5, 310.5f};
    const Place far{PlaceKind::beacon, "Elm Fell", 1300, -800, 640};
    return {.land = game::landIdOf(recipe),
            .start = {120, -40},
            .mountain = {PlaceKind::summit, "Ben Odd", 1500, -1300, 2031.5f},
            .lit = 1,
            .camp = glm::dvec3{300, 215.5, -90},
            .falls = 2,
            .secondsByPace = {200, 100.5, 30},
            .grade = 3,
            .day = "2027-01-04",
            .offers = {{near, game::LegMove::walk, 240, game::Tool::feather},
                       {far, game::LegMove::soar, 180, game::Tool::wing, true, 260}},
            .tools = {game::Tool::lantern, game::Tool::feather},
            .run = {.splits = {{"Oak Hill", 301.5, 280}}, .trace = {{0, 2100, 0, 0}, {55, 2103, -12, 1}}},
            .ghost = {.splits = {{"Oak Hill", 290, 280}}, .trace = {{0, 2100, 0, 0}, {61, 2098, 4, 2}}}};
}

}  // namespace

TEST_CASE("each file of format 3 opens to the same land and spot") {
    std::ifstream list{inFormat3("opened.txt")};
    int files = 0;
    std::string name;
    for (std::uint64_t digest = 0; list >> name >> std::hex >> digest; ++files) {
        INFO(name);
        CHECK(test::digestOf(world::openDropped(inFormat3(name), {})) == digest);
    }
    CHECK(files == 5);
}

TEST_CASE("each form of a world of format 3 keeps its edits") {
    const char* name = GENERATE("typed.toml", "whole.toml", "code.txt", "photo.png");
    INFO(name);
    const Recipe recipe = world::openDropped(inFormat3(name), {}).world.recipe;
    REQUIRE(recipe.features().size() == 5);
    CHECK(recipe.features()[0].name == "Les Dents Écrues");
    CHECK(recipe.features()[1].profile == ValleyProfile::u);
    CHECK(recipe.features()[1].heights == std::vector<double>{900, 420});
    CHECK(recipe.features()[2].kind == FeatureKind::horn);
    CHECK(recipe.features()[3].points.size() == 4);
    CHECK(recipe.features()[4].route);
    REQUIRE(!recipe.dabs().empty());
    CHECK(recipe.dabs().back().brush == Brush::mountain);
}

TEST_CASE("a journey of format 3 is carried on with, whole, and so are the settings") {
    const test::SaveHome home;
    std::filesystem::create_directory(home.path() / "saves");
    std::filesystem::copy(inFormat3("journey.toml"), home.path() / "saves");
    std::filesystem::copy(inFormat3("settings.toml"), home.path());
    save::SaveStore storage = home.open();
    const game::Settings settings = storage.settings();
    CHECK(settings.fieldOfView == 70);
    CHECK(settings.frameLimit == 45);
    CHECK(settings.onScreenControls == "on");
    CHECK(settings.name == "Zoë");
    CHECK((settings.fixedFieldOfView && settings.toggleSprint && settings.gentle));
    CHECK(!(settings.cameraSways || settings.flashes || settings.verticalSync));

    const auto [snapshot, file] = storage.lastPlayed().value();
    const game::Journal journal = test::SavedPlay{storage, snapshot.world, file}.journal;
    CHECK(storage.takeNotices().empty());
    CHECK(journal.logbook.journey == storedJourney(snapshot.world.recipe));
}

TEST_CASE("a ghost of format 3 begins the same journey, with that run to race") {
    const game::commands::BeginJourney race = save::readGhost(inFormat3("journey.ghost"));
    const Recipe recipe = world::openDropped(inFormat3("typed.toml"), {}).world.recipe;
    const game::Journey stored = storedJourney(recipe);
    CHECK(race.world.value_or(world::World{}).recipe == recipe);
    CHECK(race.journey.start == stored.start);
    CHECK(race.journey.mountain == stored.mountain);
    CHECK(race.journey.grade == stored.grade);
    CHECK(race.journey.ghost == stored.run);
}
