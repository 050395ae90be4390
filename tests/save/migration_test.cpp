// The saves that the releases of formats 1 and 2 wrote while they were played.
#include <set>

#include "support/catch.hpp"
#include "support/saves.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;

namespace {

/// A copy of what one release left. Its saves name their heightmap from the home folder, so this stands in for that.
// NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs while the variable is set
class ReleasedHome : public test::SaveHome {
public:
    explicit ReleasedHome(const std::string& format)
        : formerHome_(std::getenv("HOME") != nullptr ? std::getenv("HOME") : "") {
        std::filesystem::copy(std::filesystem::path{RIDGELINE_SOURCE_DIR} / "tests" / format / "home", path(),
                              std::filesystem::copy_options::recursive);
        setenv("HOME", path().c_str(), 1);
    }
    ReleasedHome(const ReleasedHome&) = delete;
    ReleasedHome& operator=(const ReleasedHome&) = delete;
    ~ReleasedHome() { setenv("HOME", formerHome_.c_str(), 1); }

    [[nodiscard]] std::multiset<std::string> summaries() const {
        std::multiset<std::string> lines;
        for (const save::ListedWorld& world : list()) lines.insert(world.title + ": " + world.state + world.problem);
        return lines;
    }

    [[nodiscard]] std::optional<save::Resumed> onRenamedHeightmap() const {
        std::filesystem::rename(path() / "hill.pgm", path() / "renamed.pgm");
        return open().lastOnHeightmap(importer::loadHeightmap({.path = path() / "renamed.pgm"}), {});
    }

private:
    std::string formerHome_;
};
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace

TEST_CASE("the saves of format 1 are in the list, and are carried on with") {
    const ReleasedHome home{"format1"};
    CHECK(home.summaries() == std::multiset<std::string>{"World 42: Sandbox, ridge 1.7", "hill.pgm: Sandbox"});
    const world::WorldSnapshot tuned = home.lastPlayed();
    CHECK(tuned.world.recipe == Recipe::fromSeed(42).set("ridge", 1.7));
    const double walked = home.journalOf(tuned.world).walked;
    CHECK(walked > 1);

    home.keep({{Recipe::fromSeed(42)}}, {});
    CHECK(home.list().size() == 3);
    CHECK(home.journalOf(tuned.world).walked == walked);
    CHECK(home.onRenamedHeightmap().value().snapshot.world.recipe.seed() == 643475574);
}

TEST_CASE("the saves of format 2, its earlier edits and a journey that a slider hid are all in the list") {
    const ReleasedHome home{"format2"};
    std::vector<world::WorldSnapshot> before;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{home.path() / "saves"}) {
        if (entry.path().extension() == ".toml") before.push_back(world::openWorld(entry.path().string()));
    }
    REQUIRE(before.size() == 8);
    if (GENERATE(false, true)) {
        // The disk fills after one write, and the next start finishes the work.
        int writes = 0;
        home.open([&](const std::filesystem::path& file, std::string_view bytes) {
                if (++writes > 1) throw std::system_error{std::make_error_code(std::errc::no_space_on_device)};
                platform::writeDurably(file, bytes);
            })
            .flush();
    }
    const std::multiset<std::string> summaries = home.summaries();
    CHECK(summaries.size() == 9);
    for (const char* expected :
         {"Journey to Gadamton Tor: Journey, 0 of 6 beacons", "Journey to Pen Oranmor: Journey, 0 of 6 beacons",
          "World 557764225: Sandbox, ridge 1.5", "World 7: Sandbox", "World 7: Sandbox, 1 feature",
          "World 42: Sandbox, ridge 1.7"})
        CHECK(summaries.count(expected) == 1);
    CHECK_FALSE(std::filesystem::exists(home.path() / "saves/edited"));
    CHECK(home.summaries() == summaries);

    std::vector<world::WorldSnapshot> after;
    for (const save::ListedWorld& world : home.list()) after.push_back(home.open().resume(world.file).snapshot);
    for (const world::WorldSnapshot& each : before) {
        CHECK(std::ranges::any_of(after, [&](const world::WorldSnapshot& other) {
            return other.world.recipe == each.world.recipe && other.spot.place == each.spot.place;
        }));
    }
    const save::Resumed last = home.open().lastPlayed().value();
    CHECK(home.journalOf(last.snapshot.world, last.file).logbook.onJourney());
    CHECK_FALSE(home.onRenamedHeightmap().value().snapshot.world.recipe.dabs().empty());
}
