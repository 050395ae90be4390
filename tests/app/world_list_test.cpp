// That no way of playing loses a world. It drives the session and the saves together, as the window does.
#include <atomic>
#include <fstream>
#include <random>

#include "app/autosave.hpp"
#include "app/resume.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/saves.hpp"
#include "support/studio.hpp"
#include "world/world_code.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

namespace cmd = game::commands;
using ui::requests::ChangeSave;

Terrain tableland(const Recipe& recipe) {
    return shaped([](double, double) { return 50.0; }, recipe);
}

/// One run of the game, from its flags to its end.
class Sitting {
public:
    Sitting(const SaveHome& home, std::vector<std::string> flags,
            const app::Session::TerrainMaker& makeTerrain = tableland)
        : store(home.open([this](const std::filesystem::path& file, std::string_view bytes) { write(file, bytes); })),
          session(app::resumed(withSmallView(std::move(flags)), store), meshes, makeTerrain),
          autosave(store, session, {}) {
        rest();
    }

    /// Until the land, the files and the journal have all arrived.
    void rest() {
        for (int round = 0; round < 2; ++round) {
            session.settle();
            store.flush();
            autosave.update(0);
        }
    }

    void ask(const ui::Request& request) {
        session.send(request);
        rest();
    }

    /// As BeginJourney does, without the seconds that it takes to find a mountain.
    void beginJourney(std::uint64_t seed) {
        ask(cmd::ChangeWorld{world::newWorld(seed)});
        if (game().journal().logbook.journey) return;
        game::Journal journal = game().journal();
        journal.logbook.journey = {game::landIdOf(recipe()), {0, 0}, {PlaceKind::summit, "Ben Odd", 9000, 0, 2000}};
        ask(cmd::RestoreJournal{journal});
    }

    void lightBeacon() {
        game::Journal journal = game().journal();
        ++journal.logbook.journey->lit;
        ask(cmd::RestoreJournal{journal});
    }

    void paint() {
        session.send(cmd::SetLook{{0, -50}});
        session.send(cmd::SetBrush{{.brush = Brush::raise}});
        play(session, holding({input::Action::paint}), 0.1);
        ask(cmd::SetBrush{});
    }

    /// The game dies in the middle of a write, after this many whole ones.
    void kill(int wholeWrites) {
        writesLeft_ = wholeWrites;
        autosave.finish();
    }

    [[nodiscard]] const game::GameState& game() const { return session.game(); }
    [[nodiscard]] const Recipe& recipe() const { return game().world().recipe; }

private:
    static app::Options withSmallView(std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--quality=low", "--view-distance=256", "--threads=1"});
        return app::readOptions(std::move(flags));
    }

    void write(const std::filesystem::path& file, std::string_view bytes) {
        const bool dead = writesLeft_-- <= 0;
        std::ofstream{file, std::ios::binary} << bytes.substr(0, dead ? bytes.size() / 2 : bytes.size());
        if (dead) throw std::runtime_error{"killed"};
    }

    std::atomic<int> writesLeft_ = 1'000'000;

public:
    save::SaveStore store;
    stream::NoMeshStore meshes;
    app::Session session;
    app::Autosave autosave;
};

/// What a player would look for in the list: a sandbox by its land, or a journey by its land and its beacons.
struct Kept {
    Recipe recipe;
    std::optional<int> beacons;

    [[nodiscard]] bool isSameWorld(const Kept& other) const {
        if (!beacons || !other.beacons) return !beacons && !other.beacons && recipe == other.recipe;
        return recipe.seed() == other.recipe.seed() && game::landIdOf(recipe) == game::landIdOf(other.recipe);
    }
};

Kept keptOf(const Recipe& recipe, const game::Journal& journal) {
    const std::optional<game::Journey>& journey = journal.logbook.journey;
    return {recipe, journey && journey->land == game::landIdOf(recipe) ? std::optional{journey->lit} : std::nullopt};
}

Kept keptIn(const SaveHome& home, const std::string& file) {
    const save::Save save = save::readSave(home.read("saves/" + file), file);
    return keptOf(save.description.recipe(), save.journal);
}

std::string writeHill(const Scratch& folder, const std::string& name) {
    folder.write(name, "P5 3 3 255\n\x10\x11\x12\x11\x12\x13\x12\x13\x14");
    return (folder.path() / name).string();
}

/// Plays at random, and keeps its own account of the worlds that must be in the list.
class RandomPlayer {
public:
    explicit RandomPlayer(unsigned seed) : random_(seed), hill_(writeHill(home_, "hill.pgm")) {}

    void sit() {
        const std::array<std::vector<std::string>, 7> commands{{{},
                                                                {"--seed=1"},
                                                                {"--seed=1", "--set=ridge=1.7"},
                                                                {"--seed=2", "--preset=continent"},
                                                                {"--seed=2", "--preset=continent", "--set=warp=0"},
                                                                {"--heightmap=" + hill_},
                                                                {"--heightmap=" + hill_, "--set=detail=0"}}};
        Sitting sitting{home_, commands.at(below(commands.size()))};
        for (std::size_t steps = below(9); steps > 0; --steps) step(sitting);
        if (below(3) == 0) {
            sitting.kill(static_cast<int>(below(3)));
        } else {
            sitting.autosave.finish();
            remember(present(sitting));
            CHECK(sitting.store.takeNotices().empty());
        }
        checkList();
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    static Kept present(const Sitting& sitting) { return keptOf(sitting.recipe(), sitting.game().journal()); }

    void forget(const Kept& world) {
        std::erase_if(expected_, [&](const Kept& each) { return each.isSameWorld(world); });
    }

    void remember(const Kept& world) {
        if (std::ranges::none_of(
                expected_, [&](const Kept& each) { return each.isSameWorld(world) && each.beacons >= world.beacons; }))
            expected_.push_back(world);
    }

    void step(Sitting& sitting) {
        const Kept before = present(sitting);
        const auto opening = sitting.game().document().opening();
        act(sitting);
        const Kept after = present(sitting);
        // When the sandbox changes a journey's land, the journey must wait as it was.
        const bool leftJourney = before.beacons && !after.beacons;
        if (sitting.game().document().opening() != opening || leftJourney) {
            remember(before);
        } else if (!before.isSameWorld(after)) {
            forget(before);  // The player has changed the very world that they are in.
        }
    }

    void act(Sitting& sitting) {
        const game::GameState& game = sitting.game();
        const std::size_t choice = below(14);
        UNSCOPED_INFO("action " << choice);
        if (game.journal().logbook.onJourney() && choice < 5) {
            choice < 3 ? sitting.lightBeacon() : sitting.ask(cmd::SetJourneyActive{false});
            return;
        }
        switch (choice) {
        case 0:
        case 1: sitting.ask(cmd::SetParameter{"ridge", 0.5 * static_cast<double>(below(4))}); break;
        case 2: sitting.paint(); break;
        case 3: sitting.ask(cmd::PutFeature{{FeatureKind::clearing, {{static_cast<double>(below(3)), 0}}}}); break;
        case 4:
            sitting.ask(
                cmd::ChangeWorld{{Recipe{sitting.recipe()}.clearEdits(), game.world().preset, game.world().heightmap}});
            break;
        case 5: sitting.ask(cmd::SetSeed{1 + below(2), ""}); break;
        case 6: sitting.ask(cmd::Undo{}); break;
        case 7: sitting.ask(below(2) == 0 ? ui::Request{cmd::Redo{}} : cmd::SetJourneyActive{true}); break;
        case 8:
            // A journey takes over the sandbox that it begins in.
            sitting.beginJourney(2 + below(2));
            forget({sitting.recipe()});
            break;
        case 9:
            sitting.ask(ui::requests::Open{below(2) == 0 ? hill_ : world::worldCode({{Recipe::fromSeed(1)}})});
            break;
        case 10:
            sitting.autosave.update(save::secondsBetweenSaves);
            sitting.rest();
            remember(present(sitting));
            break;
        default: useList(sitting);
        }
    }

    void useList(Sitting& sitting) {
        sitting.session.ui.screen = ui::Screen::worlds;
        sitting.rest();
        const std::vector<save::ListedWorld> worlds = sitting.session.ui.worlds.value();
        sitting.session.ui.screen = ui::Screen::none;
        REQUIRE(std::ranges::count(worlds, true, &save::ListedWorld::isOpen) == 1);
        const save::ListedWorld& picked = worlds.at(below(worlds.size()));
        const std::size_t choice = below(picked.isOpen ? 2 : 6);
        if (choice == 2) forget(keptIn(home_, picked.file));
        if (choice < 3) {
            sitting.ask(ChangeSave{static_cast<ChangeSave::Kind>(choice), picked.file, "Mine"});
        } else {
            const Kept wanted = keptIn(home_, picked.file);
            sitting.ask(ui::requests::Continue{picked.file});
            CHECK(present(sitting).isSameWorld(wanted));
        }
    }

    void checkList() const {
        std::vector<Kept> listed;
        for (const save::ListedWorld& world : home_.list()) {
            REQUIRE(world.problem.empty());
            listed.push_back(keptIn(home_, world.file));
        }
        for (const Kept& world : expected_) {
            INFO("seed " << world.recipe.seed() << ", ridge " << world.recipe.get("ridge") << ", beacons "
                         << world.beacons.value_or(-1));
            REQUIRE(std::ranges::any_of(
                listed, [&](const Kept& each) { return each.isSameWorld(world) && each.beacons >= world.beacons; }));
        }
    }

    std::mt19937 random_;
    SaveHome home_;
    std::string hill_;
    std::vector<Kept> expected_;
};

}  // namespace

TEST_CASE("whatever is opened, tuned, edited, begun, quit or killed, every world that was saved is in the list") {
    const unsigned seed = GENERATE(range(1U, 7U));
    CAPTURE(seed);
    RandomPlayer player{seed};
    for (int sitting = 0; sitting < 10; ++sitting) player.sit();
}

TEST_CASE("a seed opens its own land, and a tuned version of it stays in the list") {
    const SaveHome home;
    Sitting{home, {"--seed=42", "--set=ridge=1.7"}}.autosave.finish();
    for (int again = 0; again < 2; ++again) {
        Sitting own{home, {"--seed=42"}};
        CHECK(own.recipe() == Recipe::fromSeed(42));
        own.autosave.finish();
    }
    const std::vector<save::ListedWorld> worlds = home.list();
    REQUIRE(worlds.size() == 2);
    CHECK(worlds[1].state == "Sandbox, ridge 1.7");

    Sitting sitting{home, {"--seed=fjord"}};
    sitting.ask(ui::requests::Continue{worlds[1].file});
    CHECK(sitting.recipe().get("ridge") == 1.7);
    CHECK(std::ranges::count(home.list(), "fjord", &save::ListedWorld::title) == 1);
}

TEST_CASE("a heightmap opens where it was left, by the same command, under another name, or when it is dropped") {
    const SaveHome home;
    std::string file = writeHill(home, "hill.pgm");
    Recipe painted;
    {
        Sitting first{home, {"--heightmap=" + file, "--at=7,-9"}};
        first.paint();
        first.ask(cmd::SetWaypoint{glm::dvec2{5, 6}});
        first.autosave.finish();
        painted = first.recipe();
        REQUIRE_FALSE(painted.dabs().empty());
    }
    if (GENERATE(false, true)) {
        std::filesystem::remove(file);
        file = writeHill(home, "renamed.pgm");
    }
    const bool dropped = GENERATE(false, true);
    Sitting second{home, {dropped ? "--seed=1" : "--heightmap=" + file}};
    if (dropped) second.ask(ui::requests::Open{file});
    CHECK(second.recipe() == painted);
    CHECK(glm::distance(second.game().here(), {7, -9}) < 0.5);
    CHECK(second.game().journal().waypoint == glm::dvec2{5, 6});
    CHECK(Sitting{home, {"--heightmap=" + file, "--seed=random"}}.recipe().dabs().empty());
}

TEST_CASE("a journey waits in the list through a new journey, a seed's own land and a slider") {
    const SaveHome home;
    {
        Sitting sitting{home, {"--seed=1"}};
        sitting.beginJourney(42);
        sitting.lightBeacon();
        SECTION("a new journey") { sitting.beginJourney(43); }
        SECTION("a slider") {
            sitting.ask(cmd::SetJourneyActive{false});
            sitting.ask(cmd::SetParameter{"ridge", 0.3});
        }
        sitting.autosave.finish();
    }
    Sitting sitting{home, {"--seed=42", "--preset=continent"}};
    CHECK_FALSE(sitting.game().journal().logbook.journey);
    sitting.autosave.finish();
    const std::vector<save::ListedWorld> worlds = home.list();
    const auto journey = std::ranges::find(worlds, "Journey, 1 of 6 beacons", &save::ListedWorld::state);
    REQUIRE(journey != worlds.end());
    sitting.ask(ui::requests::Continue{journey->file});
    CHECK(sitting.recipe() == world::newWorld(42).recipe);
    sitting.ask(cmd::SetJourneyActive{true});
    CHECK(sitting.game().journal().logbook.onJourney());
}

TEST_CASE("a world is renamed, copied and deleted, and its picture goes with it") {
    const SaveHome home;
    Sitting sitting{home, {"--seed=1"}};
    REQUIRE(sitting.autosave.wantsPicture());
    sitting.autosave.keepPicture({2, 1}, {1, 2, 3, 4, 5, 6});
    CHECK_FALSE(sitting.autosave.wantsPicture());
    const std::string name = "Гора \"%s\" ##1";
    sitting.ask(ChangeSave{ChangeSave::Kind::rename, "default_1.toml", name});
    sitting.ask(ChangeSave{ChangeSave::Kind::copy, "default_1.toml", "Spare"});
    sitting.ask(cmd::SetParameter{"ridge", 2});
    sitting.autosave.finish();
    const std::vector<save::ListedWorld> worlds = home.list();
    REQUIRE(worlds.size() == 2);
    CHECK(worlds[0].title == name);
    CHECK(worlds[1].title == "Spare");
    CHECK(worlds[1].recipe == Recipe::fromSeed(1));
    CHECK(std::filesystem::exists(worlds[1].picture));

    // A world with a name is the player's own, and no seed takes it over.
    Sitting{home, {"--seed=1"}}.autosave.finish();
    sitting.ask(ChangeSave{ChangeSave::Kind::remove, worlds[1].file});
    CHECK(home.list().size() == 2);
    CHECK_FALSE(std::filesystem::exists(worlds[1].picture));
}
