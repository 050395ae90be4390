// Operations on a world: undoing them, and rebuilding the world from their text.
#include <random>
#include <set>

#include "game/document/operation_text.hpp"
#include "game/game_state.hpp"
#include "ridgeline/error.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

Operation operationOf(std::string_view text) {
    return text.starts_with("replace") ? operations::Replace{readWholeWorld(text)} : readEdit(text);
}

}  // namespace

TEST_CASE("a world is rebuilt from its written operations alone") {
    std::mt19937 random{GENERATE(1U, 2U, 3U)};
    const auto fraction = [&] { return static_cast<double>(random()) / 4294967296.0; };
    jobs::Scheduler scheduler{1};
    GameState game{scheduler, {.world = {Recipe::fromSeed(42)}}};
    game.enterLand({game.document().contents().open, test::shaped([](double, double) { return 50.0; }), Placement{}});
    game.apply(commands::SetBrush{{.brush = Brush::raise}});
    std::vector<std::string> written{operationText(operations::Replace{game.document().contents()})};
    game.watchOperations([&](const Operation& operation) { written.push_back(operationText(operation)); });
    WorldDocument rebuilt{{{Recipe::fromSeed(7, "alpine"), "alpine"}, std::make_shared<Opening>()}};
    std::set<std::size_t> kinds;

    for (int step = 0; step < 300; ++step) {
        const std::vector<EditId>& ids = game.document().contents().features;
        const std::optional<EditId> some = ids.empty() ? std::nullopt : std::optional{ids[random() % ids.size()]};
        const Feature feature{FeatureKind::ridge, {{1e3 * fraction(), 0}, {0, 500 + fraction()}}, 300 + fraction()};
        switch (random() % 12) {
        case 0: game.apply(commands::SetParameter{"ridge", fraction()}); break;
        case 1: game.apply(commands::SetParameter{"noise", static_cast<double>(random() % 4)}); break;
        case 2: game.apply(commands::PutFeature{feature}); break;
        case 3: game.apply(commands::PutFeature{feature, some}); break;
        case 4: game.apply(commands::RemoveFeature{some.value_or(EditId{})}); break;
        case 5:
        case 6: game.apply(commands::Undo{}); break;
        case 7: game.apply(commands::Redo{}); break;
        case 8: game.apply(step % 4 == 0 ? GameCommand{commands::SetSeed{random(), ""}} : commands::Undo{}); break;
        default: game.sculpt(Aim{{0, 59, 0}, {0, -1, 0}, random() % 3 != 0}, 0.1);
        }
        game.update(std::nullopt, 1.0 / 30);
        for (const std::string& text : std::exchange(written, {})) {
            const Operation operation = operationOf(text);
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
        CHECK_THROWS_AS(document.apply(operationOf(text)), InputError);
    CHECK_THROWS_AS(document.apply(operations::AddDabs{EditId{1}, {{.radius = 1e6}}}), InputError);
    CHECK_THROWS_AS(document.apply(operations::PutFeature{EditId{1}, {FeatureKind::peak}}), InputError);
    CHECK(document.contents() == before);
}
