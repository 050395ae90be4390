// The map, the menus and the files that the game opens and writes, all driven by keys.
#include <imgui.h>
#include <imgui_internal.h>

#include <filesystem>
#include <numeric>

#include "app/autosave.hpp"
#include "render/gl/ui_texture.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/programs.hpp"
#include "support/studio.hpp"
#include "ui/interface.hpp"
#include "ui/screens/noise_previews.hpp"
#include "ui/ui_jobs.hpp"
#include "world/world_code.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using namespace ridgeline::game::commands;
using input::Action;
using ui::Screen;

namespace {

const std::string small = "--seed=3 --set=hills=60 --at=0,0 --look=0,0 --quality=low --view-distance=256 ";

/// Land to the east of where `sea_level` puts the shore.
Terrain shore(const Recipe& recipe) {
    return shaped([hills = recipe.get("hills")](double x, double) { return hills + x / 20; }, recipe);
}

/// A session with no picture.
struct Seat {
    Seat() { session.settle(); }

    void press(std::initializer_list<Action> keys) {
        for (const Action key : keys) session.advance(pressing(key), 1.0 / 60);
    }

    void ask(const ui::Request& request) {
        ui.send(request);
        session.advance({}, 0);
        session.settle();
    }

    [[nodiscard]] glm::dvec2 here() const { return flat(session.player().position()); }

    Scratch folder;
    stream::NoMeshStore store;
    app::Session session{optionsFrom(small), store, shore};
    ui::UiState& ui = session.ui;
    const Recipe& recipe = session.game().world().recipe;
};

/// A session with its interface, which is drawn over whatever was there.
struct Console {
    Console() { static_cast<void>(studio.picture(studio.bareFrame())); }

    void update(const input::Controls& controls) {
        interface.update(ui, studio.session.status(), controls, studio.options.view.window);
        // Exports are left for the test to look at.
        for (const ui::Request& request : std::exchange(ui.requests, {})) {
            const auto* job = std::get_if<exporter::LayerJob>(&request);
            job != nullptr ? exports.push_back(*job) : studio.session.send(request);
        }
    }

    void press(std::initializer_list<Action> keys) {
        for (const Action key : keys) {
            update({});
            studio.session.advance(pressing(key), 1.0 / 60);
            update(pressing(key));
        }
    }

    [[nodiscard]] std::vector<std::uint8_t> finished() {
        studio.session.settle();
        for (int frame = 0; frame < 3 || interface.awaitPictures(); ++frame) update({});
        ui::Interface::draw();
        studio.renderer.finish();
        return studio.renderer.readPixels();
    }

    Studio studio{small + "--window=800x600", shore};
    ui::Interface interface{nullptr, studio.session.scheduler()};
    ui::UiState& ui = studio.session.ui;
    std::vector<exporter::LayerJob> exports;
};

}  // namespace

TEST_CASE("keys alone pan and zoom the map, set a waypoint and travel, while the character waits") {
    Seat seat;
    seat.press(
        {Action::map, Action::minus, Action::minus, Action::right, Action::strafeRight, Action::forward, Action::jump});
    CHECK(seat.ui.map.metresPerUnit == Approx(16));
    CHECK(seat.here() == glm::dvec2{0, 0});
    REQUIRE(seat.session.game().journal().waypoint);
    CHECK(glm::distance(*seat.session.game().journal().waypoint, {320, -160}) < 1e-6);
    seat.press({Action::right, Action::enter});
    seat.session.settle();
    CHECK(seat.ui.screen == Screen::none);
    CHECK(glm::distance(seat.here(), {480, -160}) < 1e-6);
    CHECK(seat.session.player().position().y == Approx(84));
}

TEST_CASE("the map zooms about its cursor, from metres to hundreds of kilometres, and stops at the world's edge") {
    ui::MapView view{.pointed = glm::dvec2{800, 0}};
    view.zoom(100);
    CHECK(view.metresPerUnit * 1000 < 100);
    CHECK((800 - view.centre.x) / view.metresPerUnit == Approx(100));
    view.zoom(-100);
    CHECK(view.metresPerUnit * 1000 > 300'000);
    view.centre.x = worldReach;
    view.steer(holding({Action::strafeRight}), true, 0.1);
    CHECK(view.cursor().x == worldReach);
}

TEST_CASE("Esc closes each screen before it exits") {
    Seat seat;
    seat.press({GENERATE(Action::map, Action::noise, Action::journal, Action::settings)});
    CHECK(seat.ui.screen != Screen::none);
    seat.press({Action::escape});
    CHECK(seat.ui.screen == Screen::none);
    CHECK_FALSE(seat.session.game().wantsToExit());
}

TEST_CASE("Esc closes a panel that Tab opened, but exits past one that was there from the start") {
    Seat seat;
    const bool asked = GENERATE(false, true);
    if (asked) seat.press({Action::panel, Action::panel});
    REQUIRE(seat.ui.showPanel);
    seat.press({Action::escape});
    CHECK(seat.ui.showPanel != asked);
    CHECK(seat.session.game().wantsToExit() != asked);
}

TEST_CASE("a whole drag is one step to undo, and a new change drops what could be redone") {
    Seat seat;
    const Recipe& recipe = seat.recipe;
    seat.session.send(SetAdjusting{true});
    for (const double hills : {70, 80, 90}) {
        seat.session.send(SetParameter{"hills", hills});
        seat.session.advance({}, 0);
    }
    seat.session.send(SetAdjusting{false});
    seat.press({Action::undo, Action::undo});
    CHECK(recipe.get("hills") == 60);
    seat.press({Action::redo});
    CHECK(recipe.get("hills") == 90);
    seat.press({Action::undo});
    seat.session.send(SetParameter{"warp", 2});
    seat.press({Action::redo});
    CHECK(recipe.get("hills") == 60);
    CHECK(recipe.get("warp") == 2);
}

TEST_CASE("a saved file and a code each bring back the world and the spot, and a bad file changes nothing") {
    Seat seat;
    const std::filesystem::path file = seat.folder.path() / "my %s wörld.toml";
    seat.ask(Travel{{700, 900}});
    seat.ask(ui::requests::SaveWorld{file});
    const world::WorldSnapshot saved = seat.session.photoSnapshot();
    seat.session.send(ChangeWorld{{Recipe{seat.recipe}.setSeed(9).set("hills", 200)}});
    seat.ask(Travel{{0, 0}});

    seat.folder.write("bad.toml", "ridge = 7\n");
    seat.ask(ui::requests::Open{(seat.folder.path() / "bad.toml").string()});
    CHECK_THAT(seat.ui.notices.shown().back().text, mentions("ridge"));
    CHECK(seat.session.game().simulation().world().recipe.seed() == 9);

    seat.ask(ui::requests::Open{GENERATE(false, true) ? file.string() : world::worldCode(saved)});
    CHECK(seat.session.game().simulation().world() == saved.world);
    CHECK(seat.here() == glm::dvec2{700, 900});
}

TEST_CASE("a heightmap that is opened becomes the ground underfoot") {
    Seat seat;
    seat.folder.write("N10E010.hgt", std::string(std::size_t{2} * 1201 * 1201, '\1'));
    seat.ask(ui::requests::Open{(seat.folder.path() / "N10E010.hgt").string()});
    REQUIRE(seat.session.game().simulation().world().heightmap);
    seat.session.send(SetParameter{"detail", 0});
    seat.ask(Travel{{0, 0}});
    CHECK(seat.session.player().position().y == Approx(257));
    seat.press({Action::undo, Action::undo});
    CHECK_FALSE(seat.session.game().world().heightmap);
}

TEST_CASE("a heightmap that is opened on a continent is not eroded") {
    Seat seat;
    seat.ask(ChangeWorld{world::newWorld(3)});
    seat.folder.write("N10E010.hgt", std::string(std::size_t{2} * 1201 * 1201, '\1'));
    seat.ask(ui::requests::Open{(seat.folder.path() / "N10E010.hgt").string()});
    REQUIRE(seat.session.game().world().heightmap);
    CHECK(seat.recipe.get("weathering") + seat.recipe.get("strata") + seat.recipe.get("glaciers") == 0);
}

TEST_CASE("an export that is cancelled leaves nothing") {
    Seat seat;
    seat.ask(exporter::LayerJob{seat.folder.path() / "large.r32", {{0, 0}, 1, raster::maxPixels}});
    CHECK(seat.session.status().fileJobs.exported);
    seat.ui.requests.emplace_back(ui::requests::CancelExport{});
    while (seat.session.status().fileJobs.exported) seat.session.advance({}, 0);
    CHECK_THAT(seat.ui.notices.shown().back().text, mentions("cancelled"));
    CHECK(std::filesystem::is_empty(seat.folder.path()));
}

TEST_CASE("auto-run goes on until it is called off, and the settings turn the look") {
    Seat seat;
    seat.press({Action::autoRun});
    play(seat.session, {}, 1);
    CHECK(seat.here().y < -5);
    seat.press({GENERATE(Action::autoRun, Action::back)});
    play(seat.session, {}, 1);
    CHECK(glm::length(seat.session.player().velocity()) == 0);
    seat.session.send(ChangeSettings{{.sensitivity = 2, .invertLook = true}});
    seat.session.advance({.turn = {10, 5}}, 0);
    CHECK(seat.session.player().look().yaw == Approx(20));
    CHECK(seat.session.player().look().pitch == Approx(-10));
}

TEST_CASE("progress is kept every half minute, through a slider, and for each seed") {
    const Scratch home;
    const auto storageThere = [&] {
        return save::SaveStore{io::AtomicFileStore{home.path()}, io::AtomicFileStore{home.path()}};
    };
    save::SaveStore storage = storageThere();
    stream::NoMeshStore store;
    app::Session session{optionsFrom(small), store, shore};
    app::Autosave autosave{storage, session, {}};
    session.settle();
    storage.flush();
    session.send(SetWaypoint{glm::dvec2{5, 6}});
    session.send(game::commands::SetParameter{"hills", 100});
    session.settle();
    autosave.update(save::secondsBetweenSaves);
    storage.flush();
    CHECK(storageThere().lastPlayed().value().snapshot.world.recipe.get("hills") == 100);

    session.send(SetSeed{4, ""});
    session.settle();
    CHECK_FALSE(session.game().journal().waypoint);
    session.send(SetSeed{3, ""});
    session.settle();
    storage.flush();
    autosave.update(0);
    CHECK(session.game().journal().waypoint == glm::dvec2{5, 6});
}

TEST_CASE("a job of the interface is done once, in the background, and not at all once it is no longer wanted") {
    Gate gate;
    jobs::Scheduler scheduler{1};
    ui::UiJobs uiJobs{scheduler};
    std::string done;
    const auto want = [&](char name) {
        uiJobs.request(static_cast<std::uint64_t>(name), [&, name] {
            gate.pass();
            return [&, name] { done += name; };
        });
    };
    {
        const Gate::Pause pause = gate.pause();
        for (const char name : {'a', 'b'}) want(name);
        uiJobs.dispatch(jobs::Urgency::blocking);
        gate.awaitHeld(1);
        for (const char name : {'a', 'c'}) want(name);
        uiJobs.dispatch(jobs::Urgency::blocking);
    }
    REQUIRE(uiJobs.await());
    uiJobs.deliver();
    CHECK(done == "ac");
}

TEST_CASE("the noise view's sum is that of its octaves, and its stages end in the world's own land") {
    const Recipe recipe = Recipe::fromSeed(7, "mesas").set("octaves", 3).set("gain", 0.5).clearEarthworks();
    const auto [noises, octaves, stages] = ui::noisePreviewsOf({recipe});
    const auto heightOf = [](const ui::NoisePreview& preview) { return preview.terrain.heightAt(1234, -567); };
    const std::vector<ui::NoisePreview>& parts = octaves.previews;
    REQUIRE(parts.size() == 4);
    CHECK(heightOf(parts[3]) ==
          Approx((4 * heightOf(parts[0]) + 2 * heightOf(parts[1]) + heightOf(parts[2])) / 7).margin(0.01));
    CHECK(heightOf(noises.previews.at(2)) != heightOf(noises.previews.at(3)));
    CHECK(stages.previews.back().terrain.recipe() == recipe);
    CHECK(stages.previews.front().terrain.recipe().get("ceiling") == 0);
}

TEST_CASE("keys alone work the panel and the noise view") {
    Console console;
    // Past the seed and its two buttons, the preset and the first heading.
    console.press({Action::down, Action::down, Action::down, Action::down, Action::down, Action::down, Action::left,
                   Action::left});
    const Recipe& recipe = console.studio.session.game().world().recipe;
    CHECK(recipe.get("octaves") == 7);
    console.press({Action::down, Action::right});
    CHECK(recipe.getText("ridge") == "1.02");
    console.press({Action::erase, Action::noise});
    CHECK(recipe.get("ridge") == 1);

    const std::vector<std::uint8_t> before = console.finished();
    console.press({Action::down, Action::down, Action::enter});
    const std::vector<std::uint8_t> after = console.finished();
    const auto changed =
        std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus{}, std::not_equal_to{});
    CHECK(changed > std::ssize(before) / 10);
    CHECK(recipe.seed() == 3);
}

TEST_CASE("the live map follows the sea level, and an area marked on it is exported") {
    Console console;
    console.press({Action::panel, Action::map, Action::mapStyle, Action::mapStyle});
    const auto shoreColumn = [&] {
        const std::vector<std::uint8_t> pixels = console.finished();
        std::size_t column = 0;
        while (pixels.at(3 * (std::size_t{200} * 800 + column) + 2) >
               pixels.at(3 * (std::size_t{200} * 800 + column)) + 50)
            ++column;
        return static_cast<double>(column);
    };
    CHECK(shoreColumn() == Approx(400 - 1200 / 8).margin(2));
    console.studio.session.send(SetParameter{"sea_level", 100});
    CHECK(shoreColumn() == Approx(400 + 800 / 8).margin(2));

    // The heading has the keys. Four rows and then the button follow it.
    console.press({Action::mapMark, Action::strafeRight, Action::strafeRight, Action::back, Action::mapMark,
                   Action::down, Action::down, Action::down, Action::left, Action::down, Action::down, Action::enter});
    const exporter::LayerJob& job = console.exports.at(0);
    CHECK(job.out == "land.png");
    CHECK(job.area.centre == glm::dvec2{80, 80});
    CHECK(job.area.pixels == 513);
    CHECK(job.area.cell * 512 == 160);
}

TEST_CASE("a picture 1025 samples wide reaches the GPU unskewed") {
    const Studio studio{small, shore};
    std::vector<std::uint8_t> colours(std::size_t{3} * 1025 * 1025);
    for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = static_cast<std::uint8_t>(i % 251);
    CHECK((readBack(render::Image{1025, colours}, 1025) == colours));
}

TEST_CASE("a name is drawn whole, whatever ImGui would make of it as a label or a format") {
    const auto [name, alike] =
        GENERATE(table<std::string, std::string>({{"a##b", "a##c"}, {"a%%b", "a%b"}, {"a%sb", "a%sc"}}));
    const bool inJournal = GENERATE(false, true);
    Console console;
    const auto drawn = [&](const std::string& words) {
        console.ui.screen = inJournal ? Screen::journal : Screen::none;
        console.ui.showPanel = false;
        console.ui.notices = {};
        if (inJournal) {
            console.studio.session.send(
                RestoreJournal{{.entries = {{{PlaceKind::village, words, 9, 9, 0}, game::Discovery::visited}}}});
        } else {
            console.ui.notices.addOnScreen(words);
        }
        static_cast<void>(console.studio.picture(console.studio.bareFrame()));
        return console.finished();
    };
    static_cast<void>(drawn(name));
    const std::vector<std::uint8_t> picture = drawn(name);
    // The land behind may differ by a shade.
    const auto inkApart = [&](const std::vector<std::uint8_t>& other) {
        return std::transform_reduce(picture.begin(), picture.end(), other.begin(), 0, std::plus{},
                                     [](int a, int b) { return std::abs(a - b) > 60 ? 1 : 0; });
    };
    REQUIRE(inkApart(drawn(name)) == 0);
    CHECK(inkApart(drawn(alike)) > 10);
}

TEST_CASE("nothing keeps a land in memory once the game has left it") {
    const Screen visited = GENERATE(Screen::none, Screen::map);
    Console console;
    app::Session& session = console.studio.session;
    const WeakLand first{*session.status().terrain};
    console.ui.screen = visited;
    static_cast<void>(console.finished());
    console.ui.screen = Screen::none;
    // In flight, and with the small map hidden, less is brought up to date.
    console.press({Action::fly});
    game::Settings settings = session.game().settings();
    settings.cornerMap = false;
    session.send(ChangeSettings{settings});
    REQUIRE_FALSE(first.expired());
    session.send(SetParameter{"hills", 70});
    for (int round = 0; round < 3; ++round) static_cast<void>(console.finished());
    CHECK(first.expired());
}

TEST_CASE("the list of keys lies wholly inside any window") {
    Console console;
    console.press({Action::help});
    for (const glm::ivec2 size : {glm::ivec2{640, 400}, {400, 640}, {700, 260}, {1920, 1080}}) {
        for (int frame = 0; frame < 2; ++frame)
            console.interface.update(console.ui, console.studio.session.status(), {}, size);
        const ImGuiWindow* keys = ImGui::FindWindowByName("keys");
        const ImRect screen{0, 0, static_cast<float>(size.x), static_cast<float>(size.y)};
        CHECK(keys->Rect().GetArea() > 0.05f * screen.GetArea());
        CHECK(screen.Contains(keys->Rect()));
        // Text that is cut off at the window's edge still has its vertices beyond it.
        ImRect bounds = keys->Rect();
        bounds.Expand(2);
        CHECK(std::ranges::all_of(keys->DrawList->VtxBuffer,
                                  [&](const ImDrawVert& vertex) { return bounds.Contains(vertex.pos); }));
    }
}
