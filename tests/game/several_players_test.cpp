// Two players in one simulation, and a world that is rebuilt from what they did to it.
#include <random>
#include <set>

#include "game/document/operation_text.hpp"
#include "game/game_state.hpp"
#include "ridgeline/error.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

struct TwoPlayers {
    explicit TwoPlayers(const Terrain& terrain = test::shaped([](double, double) { return 50.0; }),
                        glm::dvec2 friendAt = {5000, 0}) {
        std::ignore = game.takeDestination();
        game.enterLand({game.document().contents().open, terrain, Placement{}});
        other = game.addPlayer({friendAt, {90, 0}});
    }

    void play(const Inputs& inputs, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            scheduler.waitUntilIdle();
            game.update(inputs, 1.0 / 30);
        }
    }

    /// One frame of a brush that points straight down.
    void paint(PlayerId id, bool pressed) {
        game.apply(commands::SetBrush{{.brush = id == other ? Brush::smooth : Brush::raise}}, id);
        game.sculpt(Aim{game.players().at(id).player.position() + glm::dvec3{0, 9, 0}, {0, -1, 0}, pressed}, 0.1, id);
    }

    jobs::Scheduler scheduler{1};
    GameState game{scheduler, {.world = {Recipe::fromSeed(42)}}};
    PlayerId other{};
};

}  // namespace

TEST_CASE("two players move by their own input, under one clock, each as they would alone") {
    TwoPlayers both;
    both.play({{PlayerId::local, {.move = {0, 1}}}, {both.other, {.move = {0, 1}, .sprint = true}}}, 90);
    TwoPlayers alone;
    alone.game.removePlayer(alone.other);
    alone.play({{PlayerId::local, {.move = {0, 1}}}}, 90);

    const PlayerState& sprinter = both.game.players().at(both.other);
    CHECK(both.game.player().position() == alone.game.player().position());
    CHECK(both.game.here().y < -10);
    CHECK(sprinter.here().x - 5000 > -1.2 * both.game.here().y);
    CHECK(sprinter.journal().walked > both.game.journal().walked);
    CHECK(both.game.environment().seconds == Approx(3));

    both.game.apply(commands::SetPhotoMode{true});
    both.play({}, 30);
    CHECK(both.game.environment().seconds == Approx(4));
}

TEST_CASE("each player has a journal and a mode of their own, and people about them") {
    const Terrain terrain{Recipe::fromSeed(42)};
    const std::vector<Place> villages = terrain::placesIn(terrain, Box::around({}, 5000), {PlaceKind::village});
    const Place far = std::ranges::max(villages, {}, [](const Place& each) { return glm::length(flatOf(each)); });
    TwoPlayers two{terrain, flatOf(far)};
    two.play({{PlayerId::local, {}}, {two.other, {}}}, 10);
    const PlayerState& visitor = two.game.players().at(two.other);
    CHECK(visitor.journal().find(far) != nullptr);
    CHECK(two.game.journal().find(far) == nullptr);
    CHECK(std::ranges::any_of(two.game.simulation().life.figures({}), [&](const models::Figure& figure) {
        return glm::distance(flat(figure.place), flatOf(far)) < 200;
    }));

    two.game.apply(commands::RestoreJournal{{.logbook = {.journey = Journey{.land = landIdOf(terrain.recipe())}}}},
                   two.other);
    const Feature peak{FeatureKind::peak, {{0, 0}}};
    for (const GameCommand& shaping :
         std::vector<GameCommand>{commands::PutFeature{peak}, commands::SetParameter{"ridge", 2},
                                  commands::SetBrush{{.brush = Brush::raise}}}) {
        CHECK_THROWS_WITH(two.game.apply(shaping, two.other), mentions("for the sandbox"));
        CHECK_NOTHROW(two.game.apply(shaping));
    }
}

TEST_CASE("undo takes back only a player's own changes, and redo puts them back in their order") {
    TwoPlayers two;
    const Recipe& recipe = two.game.world().recipe;
    for (const bool pressed : {true, true, false}) {
        for (const PlayerId id : {PlayerId::local, two.other}) two.paint(id, pressed);
        two.play({}, 1);
    }
    two.game.apply(commands::PutFeature{{FeatureKind::peak, {{0, 0}}}});
    two.game.apply(commands::PutFeature{{FeatureKind::lake, {{9, 9}}}}, two.other);
    const Recipe whole = recipe;
    REQUIRE(whole.dabs().size() == 6);

    for (int step = 0; step < 3; ++step) two.game.apply(commands::Undo{});
    CHECK(recipe.features() == std::vector<Feature>{{FeatureKind::lake, {{9, 9}}}});
    CHECK(recipe.dabs().size() == 3);
    CHECK(std::ranges::count(recipe.dabs(), Brush::smooth, &Dab::brush) == 3);
    for (int step = 0; step < 2; ++step) two.game.apply(commands::Redo{});
    CHECK(recipe == whole);
}

TEST_CASE("a world is rebuilt from its written operations alone") {
    std::mt19937 random{GENERATE(1U, 2U, 3U)};
    const auto fraction = [&] { return static_cast<double>(random()) / 4294967296.0; };
    TwoPlayers two;
    GameState& game = two.game;
    std::vector<std::string> written{operationText(operations::Replace{game.document().contents()})};
    game.watchOperations([&](const Operation& operation) { written.push_back(operationText(operation)); });
    WorldDocument rebuilt{{{Recipe::fromSeed(7, "alpine"), "alpine"}, std::make_shared<Opening>()}};
    std::set<std::size_t> kinds;

    for (int step = 0; step < 300; ++step) {
        const PlayerId id = random() % 2 == 0 ? PlayerId::local : two.other;
        const std::vector<EditId>& ids = game.document().contents().features;
        const std::optional<EditId> some = ids.empty() ? std::nullopt : std::optional{ids[random() % ids.size()]};
        const Feature feature{FeatureKind::ridge, {{1e3 * fraction(), 0}, {0, 500 + fraction()}}, 300 + fraction()};
        switch (random() % 12) {
        case 0: game.apply(commands::SetParameter{"ridge", fraction()}, id); break;
        case 1: game.apply(commands::SetParameter{"noise", static_cast<double>(random() % 4)}, id); break;
        case 2: game.apply(commands::PutFeature{feature}, id); break;
        case 3: game.apply(commands::PutFeature{feature, some}, id); break;
        case 4: game.apply(commands::RemoveFeature{some.value_or(EditId{})}, id); break;
        case 5:
        case 6: game.apply(commands::Undo{}, id); break;
        case 7: game.apply(commands::Redo{}, id); break;
        case 8: game.apply(step % 4 == 0 ? GameCommand{commands::SetSeed{random(), ""}} : commands::Undo{}, id); break;
        default: two.paint(id, random() % 3 != 0);
        }
        two.play({}, 1);
        for (const std::string& text : std::exchange(written, {})) {
            const Operation operation = readOperation(text);
            kinds.insert(operation.index());
            rebuilt.apply(operation);
        }
        REQUIRE(rebuilt.world() == game.world());
        REQUIRE(rebuilt.contents().features == game.document().contents().features);
        REQUIRE(rebuilt.contents().strokes == game.document().contents().strokes);
    }
    CHECK(kinds.size() == std::variant_size_v<Operation>);
}

TEST_CASE("one player's undo passes back through every state that the world was in") {
    std::mt19937 random{5};
    WorldDocument document{{{}, std::make_shared<Opening>()}};
    UndoHistory history;
    std::vector<DocumentContents> states{document.contents()};
    for (int step = 0; step < 60; ++step) {
        for (int part = 0; part < 3; ++part) {
            const EditId id{1 + random() % 4};
            const auto x = static_cast<double>(random() % 1000);
            const std::array<Operation, 4> choices{operations::PutFeature{id, {FeatureKind::peak, {{x, 0}}}},
                                                   operations::RemoveFeature{id},
                                                   operations::AddDabs{id, std::vector<Dab>(random() % 200, {.x = x})},
                                                   operations::TrimStroke{id, random() % 2 * 90}};
            history.apply(document, choices.at(random() % choices.size()));
        }
        history.apply(document, operations::SetParameter{"hills", step + 0.5});
        history.endStep(document);
        states.push_back(document.contents());
    }
    const DocumentContents last = states.back();
    for (states.pop_back(); !states.empty(); states.pop_back()) {
        history.undo(document);
        REQUIRE(document.contents() == states.back());
    }
    while (history.canRedo()) history.redo(document);
    CHECK(document.contents() == last);
}

TEST_CASE("a bad operation is refused, and changes nothing") {
    WorldDocument document{{{}, std::make_shared<Opening>()}};
    const DocumentContents before = document.contents();
    for (const char* text : {"", "explode 1", "remove-feature", "remove-feature 1 2", "trim-stroke 1 x",
                             "put-feature 1\n", "set-parameter\nridge = 9\n", "replace 1 5\nseed = 1\n"})
        CHECK_THROWS_AS(document.apply(readOperation(text)), InputError);
    CHECK_THROWS_AS(document.apply(operations::AddDabs{EditId{1}, {{.radius = 1e6}}}), InputError);
    CHECK_THROWS_AS(document.apply(operations::PutFeature{EditId{1}, {FeatureKind::peak}}), InputError);
    CHECK(document.contents() == before);
}
