// The logbook's tables in a save.
#include "save/save_file.hpp"
#include "support/catch.hpp"

using namespace ridgeline;

namespace {

game::Logbook fullLogbook() {
    const Place peak{PlaceKind::summit, "Ben \"Odd\"", 1e9, -0.25, 2031.5f};
    return {.route = {{1'000'000'000, 3}, {-1'000'000'000, 50}, {0, 0}},
            .wonders = {{terrain::WonderKind::tor, "Elm Stone", {1.5, -2}, true},
                        {terrain::WonderKind::arch, "Ash Arch", {9, 9}, false}},
            .rumours = {{"Old Oak", "a giant tree, 1.2 km north of Ash"}},
            .animals = {models::FigureKind::goat, models::FigureKind::sheep},
            .photos = {{"C:\\Pictures\\é, #1 %s.png", ""}},
            .parcel = game::Parcel{"Ash", {PlaceKind::village, "Elm", 5, 6, 7}},
            .parcelsFrom = {"Elm"},
            .courses = {{peak, 71.3, game::Medal::silver, {{0, 0, 0}, {85, -9, -3}}}},
            .journey = game::Journey{
                game::LandId{~0ULL},
                {4, 5},
                peak,
                3,
                {peak},
                false,
                glm::dvec3{1.5, 1000.0 / 3, -7},
                4,
                {60.25, 1, 2, 3, 4, 5, 0.1},
                2,
                "2027-01-02",
                {{peak, game::LegMove::sail, 181}, {peak, game::LegMove::soar, 300, game::Tool::rope, true, 450}},
                {game::Tool::lantern, game::Tool::feather, game::Tool::feather},
                {{{"Elm \"Beacon\"", 75, 80}}, {{0, 3000, 0, 6}, {-41, 2990, 77, 2}}},
                {{{"Ash Beacon", 60, 0}}, {{5, 6, 7, 0}}},
                true}};
}

const world::WorldSnapshot anywhere{{Recipe::fromSeed(1), "default"}, {glm::dvec2{0, 0}}};

}  // namespace

TEST_CASE("a logbook comes back whole from a save, and an empty one adds no table") {
    const game::Journal journal{.logbook = fullLogbook()};
    CHECK(save::readSave(save::saveText({save::savedWorldText(anywhere), journal}), "save").journal == journal);
    const std::string plain = save::saveText({save::savedWorldText(anywhere)});
    CHECK(plain.find('[', plain.find("[journal]") + 1) == plain.find("[listing]"));
}

TEST_CASE("merged logbooks lose nothing that either had won") {
    game::Logbook newer{.wonders = {{terrain::WonderKind::tor, "Elm Stone", {1.5, -2}, false}},
                        .parcel = fullLogbook().parcel};
    newer.courses = fullLogbook().courses;
    newer.courses[0].seconds = 90;
    CHECK(merged(newer, fullLogbook()) == fullLogbook());
}

TEST_CASE("a route stops growing at its limit, and its save can still be read") {
    game::Journal journal;
    for (int i = 0; i < 100'000; ++i) journal.logbook.extendRoute({i * 30.0, 0});
    CHECK(journal.logbook.route.size() <= game::Logbook::longestRoute);
    CHECK(journal.logbook.route.back().x >= 99'998 * 30);
    CHECK(save::readSave(save::saveText({save::savedWorldText(anywhere), journal}), "save").journal == journal);
}
