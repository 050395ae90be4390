#include "save/save_store.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "support/catch.hpp"
#include "support/saves.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::io;
using namespace ridgeline::save;
using namespace ridgeline::world;
using game::Discovery;
using game::Journal;
namespace fs = std::filesystem;

namespace {

using Home = test::SaveHome;
using test::SavedPlay;

constexpr const char* savePath = "saves/default_42.toml";

WorldSnapshot standingAt(double x, std::uint64_t seed = 42, const std::string& preset = "default") {
    return {{Recipe::fromSeed(seed, preset), preset}, {glm::dvec2{x, 0}}};
}

Place beaconNumber(int number) {
    return {PlaceKind::beacon, "Tor " + std::to_string(number), number * 100.1, -5, 12.3f};
}

Journal journalWith(int beacons) {
    Journal journal{.walked = beacons * 10.0};
    for (int i = 0; i < beacons; ++i) journal.note(beaconNumber(i), Discovery::lit);
    return journal;
}

std::string onlyNotice(SaveStore& storage) {
    storage.flush();
    const std::vector<std::string> notices = storage.takeNotices();
    REQUIRE(notices.size() == 1);
    return notices.front();
}

/// Runs `work` in another process.
pid_t forked(const std::function<void()>& work) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child > 0) return child;
    work();
    _exit(0);
}

int endOf(pid_t child) {
    int state = 0;
    waitpid(child, &state, 0);
    return WIFEXITED(state) ? WEXITSTATUS(state) : 128 + WTERMSIG(state);
}

}  // namespace

TEST_CASE("a save gives back the world, the spot and the whole journal") {
    const Home home;
    Journal journal = journalWith(2);
    const Place summit{PlaceKind::summit, "Гора \"%s\" ## \\", -1e9, 0.1, 1234.56f};
    journal.note(summit, Discovery::visited);
    journal.note({PlaceKind::waterfall, "123", 1, 2, -3}, Discovery::revealed);
    journal.longestGlide = 1.0 / 3;
    journal.highestSummit = summit;
    journal.lastBeacon = beaconNumber(1);
    journal.nextBeacon = beaconNumber(2);
    journal.waypoint = {7, -8.5};
    journal.trackStart = {1, 2.5};
    journal.elsewhere = {{beaconNumber(8), Discovery::lit}};
    journal.goalsElsewhere = {{game::LandId{~std::uint64_t{5}}, beaconNumber(9)}};
    WorldSnapshot snapshot = standingAt(77.25, ~std::uint64_t{0}, "island");
    snapshot.world.recipe.set("ridge", 0.25);
    CHECK_FALSE(home.open().lastPlayed());
    CHECK(fs::is_empty(home.path()));
    home.keep(snapshot, journal);

    SaveStore storage = home.open();
    const WorldSnapshot last = storage.lastPlayed().value().snapshot;
    CHECK(last.world == snapshot.world);
    CHECK(last.spot.place == snapshot.spot.place);
    CHECK(SavedPlay(storage, last.world).journal == journal);
    CHECK(storage.takeNotices().empty());
    CHECK(openWorld((home.path() / "saves/island_-1.toml").string()).world == snapshot.world);
}

TEST_CASE("a slider changes the save that is open, and another version of that seed is saved apart with its journal") {
    const Home home;
    WorldSnapshot tuned = standingAt(2);
    tuned.world.recipe.set("ridge", 2);
    {
        SaveStore storage = home.open();
        const SavedPlay play{storage, standingAt(1).world};
        play.keep(standingAt(1), journalWith(3));
        play.keep(tuned, {});
    }
    CHECK(home.list().size() == 1);
    CHECK(home.lastPlayed().world == tuned.world);
    CHECK(home.journalOf(standingAt(0).world).beaconsLit() == 3);

    home.keep(standingAt(3), {});
    home.keep(standingAt(3, 43), {});
    home.keep(standingAt(4, 42, "alpine"), {});
    CHECK(home.list().size() == 4);
    CHECK(home.lastPlayed().world.preset == "alpine");
    CHECK(home.journalOf(standingAt(0, 43).world).entries.empty());
}

TEST_CASE("when two copies change one world in different ways, both versions are kept") {
    const Home home;
    home.keep(standingAt(0), {});
    SaveStore first = home.open();
    SaveStore second = home.open();
    const std::array plays{SavedPlay{first, standingAt(0).world}, SavedPlay{second, standingAt(0).world}};
    for (const double warp : {0.1, 0.2}) {
        for (std::size_t i = 0; i < plays.size(); ++i) {
            plays[i].keep({{Recipe::fromSeed(42).set("ridge", static_cast<double>(i)).set("warp", warp)}}, {});
            (i == 0 ? first : second).flush();
        }
    }
    const std::vector<ListedWorld> worlds = home.list();
    REQUIRE(worlds.size() == 2);
    CHECK(worlds[0].recipe == Recipe::fromSeed(42).set("warp", 0.2));
    CHECK(worlds[1].recipe == Recipe::fromSeed(42).set("warp", 0.2).set("ridge", 0));
}

TEST_CASE("two copies that save at once lose nothing of each other's") {
    const Home home;
    home.keep(standingAt(0), {});
    const auto play = [&](int first) {
        SaveStore storage = home.open();
        const SavedPlay opened{storage, standingAt(0).world};
        Journal journal = opened.journal;
        for (int i = first; i < first + 20; ++i) {
            journal.note(beaconNumber(i), Discovery::lit);
            journal.walked += 10;
            opened.keep(standingAt(i), journal);
            if (i % 3 != 0) storage.flush();
        }
    };
    const pid_t other = forked([&] { play(100); });
    play(0);
    REQUIRE(endOf(other) == 0);
    const Journal both = home.journalOf(standingAt(0).world);
    CHECK(both.beaconsLit() == 40);
    CHECK(both.walked == 400);
}

TEST_CASE("being killed half way through any write leaves a whole save") {
    const Home home;
    home.keep(standingAt(1), journalWith(1));
    home.keep(standingAt(1, 7), {});
    fs::remove(home.path() / "saves/.reserve");
    // The save, the reserve, and the name of the last played.
    const int fatalWrite = GENERATE(1, 2, 3);
    const pid_t child = forked([&] {
        int writes = 0;
        SaveStore storage = home.open([&](const fs::path& file, std::string_view bytes) {
            const bool fatal = ++writes == fatalWrite;
            platform::writeDurably(file, bytes.substr(0, fatal ? bytes.size() / 2 : bytes.size()));
            if (fatal) std::raise(SIGKILL);
        });
        SavedPlay{storage, standingAt(2).world}.keep(standingAt(2), journalWith(2));
    });
    REQUIRE(endOf(child) == 128 + SIGKILL);
    SaveStore storage = home.open();
    const SavedPlay play{storage, standingAt(0).world};
    CHECK(play.journal == journalWith(fatalWrite == 1 ? 1 : 2));
    CHECK(storage.lastPlayed());
    play.keep(standingAt(3), journalWith(3));
    storage.flush();
    CHECK(storage.takeNotices().empty());
    CHECK(home.journalOf(standingAt(0).world) == journalWith(3));
}

TEST_CASE("a write that the system refuses harms no earlier save") {
    const Home home;
    home.keep(standingAt(1), journalWith(1));
    const std::string before = home.read(savePath);
    const pid_t child = forked([&] {
        platform::prepareProcess();
        const rlimit little{200, 200};
        setrlimit(RLIMIT_FSIZE, &little);
        SaveStore storage = home.open();
        SavedPlay{storage, standingAt(2).world}.keep(standingAt(2), journalWith(2));
        storage.flush();
        _exit(static_cast<int>(storage.takeNotices().size()));
    });
    CHECK(endOf(child) == 1);
    CHECK(home.read(savePath) == before);
    CHECK_FALSE(fs::exists(home.path() / "saves/.draft"));
}

TEST_CASE("saving goes on when the disk fills, and what cannot be saved waits for room") {
    const Home home;
    const auto used = [&] {
        std::uintmax_t bytes = 0;
        for (const auto& entry : fs::directory_iterator{home.path() / "saves"}) bytes += entry.file_size();
        return bytes;
    };
    std::atomic<std::uintmax_t> capacity = 1'000'000;
    SaveStore storage = home.open([&](const fs::path& file, std::string_view bytes) {
        fs::remove(file);
        const std::uintmax_t room = capacity - std::min(capacity.load(), used());
        platform::writeDurably(file, bytes.substr(0, room));
        if (room < bytes.size()) throw std::system_error{std::make_error_code(std::errc::no_space_on_device)};
    });
    const SavedPlay play{storage, standingAt(1).world};
    for (int beacons = 1; beacons <= 4; ++beacons) {
        play.keep(standingAt(1), journalWith(beacons));
        storage.flush();
        capacity = used();
    }
    CHECK(storage.takeNotices().empty());
    CHECK(home.journalOf(standingAt(0).world) == journalWith(4));

    capacity = 0;
    play.keep(standingAt(1), journalWith(5));
    storage.flush();
    play.keep(standingAt(1), journalWith(6));
    CHECK_THAT(onlyNotice(storage), mentions("not being saved") && mentions("No space"));
    CHECK(home.journalOf(standingAt(0).world) == journalWith(4));

    capacity = 1'000'000;
    SavedPlay{storage, standingAt(1, 7).world}.keep(standingAt(1, 7), {});
    storage.flush();
    CHECK(home.journalOf(standingAt(0).world) == journalWith(6));
    CHECK(home.lastPlayed().world.recipe.seed() == 7);
}

TEST_CASE("a damaged save is set aside, and the player is told") {
    const Home home;
    home.keep(standingAt(1), journalWith(3));
    const std::string whole = home.read(savePath);
    std::string altered = whole;
    altered[altered.find("walked = 30") + 9] = '9';
    const std::string damaged =
        GENERATE_COPY(std::string{}, std::string(4096, '\0'), altered, whole.substr(0, whole.rfind("[[places]]")));
    for (const std::string aside : {".damaged", ".damaged-2"}) {
        home.write(savePath, damaged);
        SaveStore storage = home.open();
        const WorldSnapshot snapshot = storage.lastPlayed().value().snapshot;
        CHECK(snapshot.world == standingAt(0).world);
        const SavedPlay play{storage, snapshot.world};
        CHECK(play.journal == Journal{});
        play.keep(snapshot, journalWith(1));
        CHECK_THAT(onlyNotice(storage), mentions("damaged save") && mentions(savePath + aside));
        CHECK(fs::exists(home.path() / (savePath + aside)));
        CHECK(home.read(savePath + aside) == damaged);
        CHECK(home.journalOf(snapshot.world) == journalWith(1));
    }
}

TEST_CASE("a save outlasts new line endings, and the loss of the last played's name") {
    const Home home;
    home.keep(standingAt(5), journalWith(2));
    std::string text = "\xef\xbb\xbf";
    for (const char letter : home.read(savePath)) text += letter == '\n' ? "\r\n" : std::string{letter};
    home.write(savePath, text);
    home.write("saves/last-played", "../nonsense");
    CHECK(home.lastPlayed().spot.place == glm::dvec2{5, 0});
    CHECK(home.journalOf(standingAt(0).world) == journalWith(2));
}

TEST_CASE("files from a newer release are left as they are") {
    const Home home;
    const std::string newer = "format = 4\n<whatever comes next>\n";
    fs::create_directory(home.path() / "saves");
    home.write(savePath, newer);
    home.write("settings.toml", newer);
    SaveStore storage = home.open();
    const SavedPlay play{storage, standingAt(0).world};
    CHECK(play.journal == Journal{});
    play.keep(standingAt(1), journalWith(1));
    CHECK_THAT(onlyNotice(storage), mentions("newer"));
    CHECK(home.journalOf(standingAt(0).world) == journalWith(1));
    CHECK(std::ranges::count(home.list(), "Saved by a newer version of Ridgeline", &ListedWorld::problem) == 1);
    CHECK(storage.settings() == Settings{});
    storage.queueSettings(Settings{.muted = true});
    CHECK_THAT(onlyNotice(storage), mentions("newer"));
    CHECK(home.read(savePath) == newer);
    CHECK(home.read("settings.toml") == newer);
}

TEST_CASE("settings are remembered, and each copy writes only what it changed") {
    const Home home;
    const Settings tastes{2.5, true, true, false, 75, "medium", 1.25, 0.3, true, false, {{"jump", "'"}}, true};
    home.open().queueSettings(tastes);
    {
        SaveStore first = home.open();
        SaveStore second = home.open();
        Settings louder = first.settings();
        Settings wider = second.settings();
        REQUIRE(louder == tastes);
        louder.volume = 1;
        wider.fieldOfView = 90;
        first.queueSettings(louder);
        second.queueSettings(wider);
    }
    Settings both = tastes;
    both.volume = 1;
    both.fieldOfView = 90;
    CHECK(home.open().settings() == both);
}

TEST_CASE("a line of the settings that is not TOML loses only itself") {
    const Home home;
    const std::string slip = GENERATE("volume 0.5", "volume =", "quality = \"high", "muted = false", "[keys");
    home.write("settings.toml", "muted = true\n" + slip + "\ncorner_map = false\n[keys]\njump = \"J\"\n");
    SaveStore storage = home.open();
    CHECK(storage.settings() == Settings{.muted = true, .cornerMap = false, .keys = {{"jump", "J"}}});
    CHECK_THAT(onlyNotice(storage), mentions("line 2"));
}

TEST_CASE("a slip in the settings loses only that line") {
    const Home home;
    const std::string typed = "Muted = TRUE\r\nvolume = 0,5\r\nquality = Low\r\n[keys]\r\n\"jump\"0 = J";
    home.write("settings.toml", typed);
    SaveStore storage = home.open();
    CHECK(storage.settings() == Settings{.quality = "low", .muted = true});
    CHECK_THAT(onlyNotice(storage), mentions("line 2") && mentions("point"));
    CHECK(home.read("settings.toml.damaged") == typed);
    CHECK(home.open().settings().muted);
}

#ifdef __linux__
TEST_CASE("folders follow the XDG specification") {
    const Home home;
    fs::create_directories(home.path() / ".config");
    fs::create_directories(home.path() / "Bilder");
    home.write(".config/user-dirs.dirs", "# Mine\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    // NOLINTBEGIN(concurrency-mt-unsafe): the child has one thread
    endOf(forked([&] {
        std::string found;
        const auto note = [&] {
            for (const fs::path& folder :
                 {platform::savesFolder(), platform::settingsFolder(), platform::photosFolder()}) {
                found += folder.lexically_relative(home.path()).string() + " ";
            }
        };
        clearenv();
        setenv("HOME", home.path().c_str(), 1);
        setenv("XDG_DATA_HOME", "relative", 1);
        note();
        setenv("XDG_DATA_HOME", (home.path() / "d").c_str(), 1);
        setenv("XDG_CONFIG_HOME", (home.path() / "c").c_str(), 1);
        note();
        setenv("RIDGELINE_HOME", (home.path() / "r").c_str(), 1);
        note();
        home.write("found", found);
    }));
    // NOLINTEND(concurrency-mt-unsafe)
    CHECK(home.read("found") ==
          ".local/share/ridgeline/saves .config/ridgeline Bilder/Ridgeline "
          "d/ridgeline/saves c/ridgeline d/ridgeline/photos r/saves r r/photos ");
}
#endif

TEST_CASE("asking for a journal never waits for the disk") {
    const Home home;
    home.keep(standingAt(0), journalWith(2));
    std::atomic<bool> stuck = true;
    SaveStore storage = home.open([&](const fs::path& file, std::string_view bytes) {
        stuck.wait(true);
        platform::writeDurably(file, bytes);
    });
    SavedPlay{storage, standingAt(0, 43).world}.keep(standingAt(0, 43), {});
    const World world = standingAt(0).world;
    const SlotHandle slot = storage.open({world, std::make_shared<game::Opening>(game::Opening{world.recipe})});
    CHECK_FALSE(storage.journalOf(slot, world.recipe));
    stuck = false;
    stuck.notify_all();
    storage.flush();
    CHECK(storage.journalOf(slot, world.recipe) == journalWith(2));
}
