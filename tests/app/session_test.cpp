#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/programs.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using input::Action;

namespace {

/// A plain that `hills` raises, and that rises to the east.
Terrain ramp(const Recipe& recipe) {
    return shaped([hills = recipe.get("hills")](double x, double) { return hills + x / 1000; }, recipe);
}

/// A session on `ramp`, whose workers can be paused.
struct Table {
    explicit Table(const std::string& flags = "--at=0,0")
        : session(optionsFrom("--set=hills=60 --quality=low --view-distance=1000 " + flags), store,
                  [this](const Recipe& recipe) { return gated(ramp(recipe), gate); }) {
        session.settle();
    }

    [[nodiscard]] glm::dvec3 position() const { return session.player().position(); }
    [[nodiscard]] double clearance() const {
        return position().y - double{session.frame().scene->terrain().groundHeight(position().x, position().z)};
    }

    Gate gate;
    stream::NoMeshStore store;
    app::Session session;
};

}  // namespace

TEST_CASE("the ground underfoot is at its finest in the very first frame") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--seed=42"), store};
    session.awaitGround();
    CHECK(session.streamer().selection().finestLevelAtFocus() == 0);
    CHECK_FALSE(session.streamer().hasHole());
    CHECK_FALSE(stream::standInHeight(session.streamer().selection(), *session.streamer().scene()));
}

TEST_CASE("with the workers paused, a teleport holds the character and then lands on the ground") {
    Table table;
    {
        const Gate::Pause pause = table.gate.pause();
        table.session.send(game::commands::Travel{{2e5, -3e5}});
        for (int frame = 0; frame < 120; ++frame) {
            table.session.advance(holding({Action::forward}), 1.0 / 60);
            REQUIRE(table.clearance() == 0);
            REQUIRE_FALSE(table.session.streamer().selection().draws.empty());
        }
        CHECK(table.position() == glm::dvec3{0, 60, 0});
    }
    play(table.session, {}, 1);
    CHECK(table.position() == glm::dvec3{2e5, 260, -3e5});
}

TEST_CASE("with the workers paused, running past the loaded land stays on the ground") {
    Table table{"--at=0,0 --look=90,0"};
    const Gate::Pause pause = table.gate.pause();
    for (int frame = 0; frame < 600; ++frame) {
        table.session.advance(holding({Action::forward, Action::sprint}), 0.05);
        REQUIRE(table.clearance() == 0);
        REQUIRE_FALSE(table.session.streamer().hasHole());
    }
    CHECK(table.position().x > 300);
}

TEST_CASE("a drag that never pauses shows progress, with no hole and the character always on the land drawn") {
    Table table;
    const std::size_t before = table.session.loader().swaps();
    for (int frame = 1; frame <= 60; ++frame) {
        table.session.send(game::commands::SetParameter{"hills", 60.0 + frame * 3});
        play(table.session, {}, 1.0 / 60);
        REQUIRE(table.clearance() == 0);
        REQUIRE(table.session.frame().camera.eye.y > table.position().y);
        REQUIRE_FALSE(table.session.streamer().hasHole());
    }
    CHECK(table.session.loader().swaps() >= before + 15);
    table.session.settle();
    CHECK(table.position().y == 240);
}

TEST_CASE("a change never waits for the workers") {
    Table table;
    const Gate::Pause pause = table.gate.pause();
    table.session.send(game::commands::SetParameter{"hills", 200});
    for (int frame = 0; frame < 60; ++frame) table.session.advance(holding({Action::forward}), 1.0 / 60);
    CHECK(table.session.changing());
    CHECK(table.position().z < -5);
}

TEST_CASE("a rising sea leaves the character afloat and the camera above it") {
    Table table;
    table.session.send(game::commands::SetParameter{"sea_level", 500});
    play(table.session, {}, 1);
    CHECK(table.session.player().character().mode == game::MovementMode::swimming);
    CHECK(table.position().y == Approx(499).margin(0.5));
    CHECK_FALSE(table.session.frame().waterLevelAboveEye);
}

TEST_CASE("a preset chosen while another's start is being looked for goes to its own start") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--seed=5 --preset=classic --quality=low --view-distance=256"), store};
    session.advance({}, 0);
    const Terrain first{session.game().world().recipe};
    const Terrain second{Recipe{first.recipe()}.set("frequency", 0.002).set("sea_level", 90)};
    session.send(game::commands::ChangeWorld{{second.recipe(), "classic"}, true});
    session.settle();
    REQUIRE(game::findStart(first).x != game::findStart(second).x);
    CHECK(session.player().position().x == game::findStart(second).x);
}

TEST_CASE("Esc closes the list of keys before it exits") {
    Table table;
    table.session.advance(pressing(Action::help), 0);
    CHECK(table.session.ui.showHelp);
    table.session.advance(pressing(Action::escape), 0);
    CHECK_FALSE(table.session.ui.showHelp);
    CHECK_FALSE(table.session.game().wantsToExit());
    table.session.advance(pressing(Action::escape), 0);
    CHECK(table.session.game().wantsToExit());
}

TEST_CASE("frozen culling keeps what is drawn while the camera turns") {
    Table table;
    const auto drawnNorth = [&] {
        const auto& draws = table.session.streamer().selection().draws;
        return std::ranges::count_if(draws, [](const stream::Draw& draw) { return draw.key.cell.j < -1; });
    };
    const auto before = drawnNorth();
    changeGraphics(table.session, [](auto& graphics) { graphics.frozenCulling = true; });
    table.session.send(game::commands::SetLook{{180, 0}});
    play(table.session, {}, 0.5);
    CHECK(drawnNorth() == before);
    changeGraphics(table.session, [](auto& graphics) { graphics.frozenCulling = false; });
    play(table.session, {}, 0.5);
    CHECK(drawnNorth() == 0);
}

TEST_CASE("every quality draws 1 m cells underfoot, and land at least 8 km away") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--at=0,0 --quality=" + std::string{GENERATE("low", "medium", "high")}), store,
                         ramp};
    session.settle();
    const stream::Selection& drawn = session.streamer().selection();
    const auto squareOf = [&](const stream::Draw& draw) { return stream::squareOf(draw.key, drawn.layout); };
    CHECK(squareOf(drawn.draws.at(0)).distanceTo({0, 0}) == 0);
    CHECK(squareOf(drawn.draws.at(0)).size / drawn.layout.cells == 1);
    CHECK(drawn.bands.front().morphStart > 20);
    CHECK(std::ranges::any_of(drawn.draws, [&](const auto& draw) { return squareOf(draw).corner.y <= -8000; }));
    CHECK(drawn.layout.viewDistance >= 8000);
    CHECK_FALSE(session.streamer().hasHole());
}

TEST_CASE("at 1,000 m/s there is no hole with four chunks a second, or for a second with none; then there is one") {
    Table table{"--at=0,0 --altitude=300 --look=90,0"};
    table.session.send(game::commands::SetFlightSpeed{1000});
    changeGraphics(table.session, [](auto& graphics) { graphics.budget.uploadBytes = 1; });
    for (int frame = 0; frame < 80; ++frame) {
        table.session.waitForWorkers();
        table.session.advance(holding({Action::forward}), 0.25);
        REQUIRE_FALSE(table.session.streamer().hasHole());
    }
    REQUIRE(table.position().x > 18000);
    CHECK(table.session.streamer().selection().finestLevelAtFocus() > 2);

    changeGraphics(table.session, [](auto& graphics) { graphics.budget = {}; });
    table.session.settle();
    const Gate::Pause pause = table.gate.pause();
    int frames = 0;
    for (; frames < 100 && !table.session.streamer().hasHole(); ++frames)
        table.session.advance(holding({Action::forward}), 0.25);
    CHECK((frames > 4 && frames < 100));
}

TEST_CASE("a view is not sharp until its plants and buildings have come") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--seed=101 --at=-4440,-2850 --quality=low"), store};
    session.awaitGround();
    while (!session.streamer().sharp()) play(session, {}, 1.0 / 60);
    CHECK_FALSE(session.sharp());
    while (!session.sharp()) play(session, {}, 1.0 / 60);
    CHECK(session.frame().props->reaches.front() > 500);
}

TEST_CASE("a change of quality keeps the streaming settings that the user has changed") {
    render::GraphicsSettings graphics;
    graphics.layout.viewDistance = 90000;
    graphics.useQuality(render::Quality::low);
    CHECK(graphics.layout.viewDistance == 90000);
    CHECK(graphics.layout.cells < stream::Layout{}.cells);
}

TEST_CASE("the loader goes through its states in order for a start, a slider and a journey") {
    using State = app::WorldLoader::State;
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--seed=8 --quality=low --view-distance=256"), store, ramp};
    const auto statesUntilShown = [&] {
        std::vector<State> states;
        do {
            play(session, {}, 1.0 / 60);
            if (states.empty() || states.back() != session.loader().state()) states.push_back(session.loader().state());
        } while (session.changing());
        return states;
    };
    CHECK(statesUntilShown() == std::vector{State::findingStart, State::travelling, State::idle});
    session.send(game::commands::SetParameter{"hills", 150});
    CHECK(statesUntilShown() == std::vector{State::sketching, State::refining, State::idle});
    session.send(game::commands::Travel{{5000, 0}});
    CHECK(statesUntilShown() == std::vector{State::travelling, State::idle});
}

TEST_CASE("a dab lifts the character, and rebuilds the chunks and plants that it touches and no others") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--at=100,100 --set=moisture=1 --set=arenas=0 --set=villages=0 --set=roads=0 "
                                     "--quality=low --view-distance=1000"),
                         store,
                         [](const Recipe& recipe) { return Terrain{[](double, double) { return 60.0; }, recipe}; }};
    session.settle();
    const std::size_t built = session.streamer().chunksBuilt();
    const auto tiles = session.frame().props->tiles;

    world::World dabbed = session.game().world();
    dabbed.recipe.addDabs(std::vector<Dab>{{Brush::flatten, 100, 100, 20, 1, 85}});
    session.send(game::commands::ChangeWorld{dabbed});
    session.settle();
    CHECK(session.player().position().y == 85);
    CHECK_FALSE(session.streamer().hasHole());
    CHECK(session.streamer().chunksBuilt() > built);
    CHECK(session.streamer().chunksBuilt() - built < built / 3);
    const auto kept = std::ranges::count_if(session.frame().props->tiles,
                                            [&](const auto& tile) { return std::ranges::count(tiles, tile) > 0; });
    CHECK(kept > std::ssize(tiles) / 2);
    CHECK(kept < std::ssize(tiles));
}

TEST_CASE("a stroke of the brush is one step of the history, and lands where the camera looks") {
    stream::NoMeshStore store;
    app::Session session{optionsFrom("--preset=plains --at=0,0 --altitude=100 --look=90,-45 --view-distance=500"),
                         store};
    session.settle();
    const Terrain before = session.loader().terrain();
    play(session, holding({Action::paint}), 0.2);
    CHECK(session.game().world().recipe.dabs().empty());

    session.advance(pressing(Action::brush), 0);
    play(session, holding({Action::paint}), 1);
    session.settle();
    const std::vector<Dab> dabs = session.game().world().recipe.dabs();
    REQUIRE(dabs.size() == 20);
    CHECK(dabs.back() == dabs.front());
    const float ground = before.heightAt(dabs[0].x, dabs[0].z);
    CHECK(dabs[0].x == Approx(session.player().eye().y - double{ground}).margin(0.5));
    CHECK(session.loader().terrain().heightAt(dabs[0].x, dabs[0].z) == Approx(ground + 2).margin(0.05));

    session.send(game::commands::Undo{});
    session.settle();
    CHECK(session.loader().terrain().heightAt(dabs[0].x, dabs[0].z) == ground);
}

TEST_CASE("another seed keeps the edits, and undo returns from another world to the spot that was left") {
    Table table;
    const std::vector<Feature> features{{FeatureKind::peak, {{0, 0}}}};
    table.session.send(game::commands::PutFeature{features[0]});
    table.session.send(game::commands::SetSeed{77, ""});
    CHECK(table.session.game().world().recipe.features() == features);
    table.session.send(game::commands::Travel{{300, 400}});
    table.session.settle();
    table.session.send(game::commands::ChangeWorld{world::newWorld(5)});
    table.session.settle();
    table.session.send(game::commands::Undo{});
    table.session.settle();
    CHECK(table.session.game().world().recipe.features() == features);
    CHECK(table.session.game().here() == glm::dvec2{300, 400});
}

TEST_CASE("the view widens in a dive, unless the settings keep it fixed") {
    Table table{"--at=0,0 --altitude=900"};
    const bool fixed = GENERATE(false, true);
    table.session.send(game::commands::ChangeSettings{{.fixedFieldOfView = fixed}});
    table.session.advance(pressing(Action::fly), 0.02);
    play(table.session, {}, 1);
    table.session.advance(pressing(Action::jump), 0.02);
    play(table.session, holding({Action::forward, Action::sprint}), 4);
    CHECK((table.session.player().fieldOfView() == 58) == fixed);
}

TEST_CASE("the photo mode stops time, frees the camera, and then puts the player back") {
    Table table;
    app::Session& session = table.session;
    play(session, holding({Action::forward}), 0.5);
    const glm::dvec3 feet = table.position();
    const double seconds = session.game().environment().seconds;
    CHECK(session.game().local().tracks.all().size() > 1);

    session.advance(pressing(Action::photoMode), 0);
    session.send(game::commands::SetLens{{.fieldOfView = 20}});
    play(session, holding({Action::back}), 2);
    CHECK(session.game().environment().seconds == seconds);
    CHECK(glm::distance(session.frame().camera.eye, feet) > 10);
    CHECK(session.frame().camera.tanHalfFov.y == Approx(std::tan(glm::radians(10.0))));
    CHECK(glm::distance(session.frame().avatar.value().feet, feet) < 0.2);
    CHECK(session.game().local().spot(session.game().environment()).place == flat(feet));
    CHECK(session.photoSnapshot().spot.altitude);

    session.advance(pressing(Action::escape), 0);
    CHECK_FALSE(session.game().wantsToExit());
    CHECK(table.position() == feet);
}

TEST_CASE("a session begins at the remembered start, and remembers one that it had to search for") {
    const test::Scratch home;
    const save::StartMemory memory{home.path() / "starts"};
    const app::Options options = optionsFrom("--seed=8 --preset=classic --quality=low --view-distance=256");
    const auto startOfSession = [&] {
        stream::NoMeshStore store;
        app::Session session{options, store};
        session.rememberStartsIn(memory);
        session.settle();
        session.waitForWorkers();
        return session.game().local().arrivedAt();
    };
    const glm::dvec2 searched = startOfSession();
    CHECK(memory.recall(options.world).value_or(game::Start{.x = 1e9}).x == searched.x);
    memory.remember(options.world, {.x = searched.x + 7, .z = searched.y});
    CHECK(startOfSession().x == searched.x + 7);
}
