// A game for tests and benchmarks to play.
#pragma once

#include "game/game_state.hpp"
#include "game/movement/moves.hpp"

namespace ridgeline::test {

/// It has no window and no streamers. Its jobs are waited for, so that runs repeat.
class HeadlessGame {
public:
    static constexpr double frameSeconds = 1.0 / 30;

    HeadlessGame(const world::World& world, const game::Placement& placement);

    void frame(const game::Input& input = {});
    void wait(double duration, const game::Input& input = {});
    void settle();
    void face(glm::dvec2 place);

    /// Returns whether the land has a journey.
    bool beginJourney(const game::commands::BeginJourney& command = {});

    /// Goes on from where another game is, with its land, journal and hour.
    void takeOver(const HeadlessGame& other);

    [[nodiscard]] const game::Character& body() const { return state.player().character(); }
    [[nodiscard]] const game::Logbook& logbook() const { return state.journal().logbook; }
    [[nodiscard]] const game::Journey& journey() const { return logbook().journey.value(); }
    [[nodiscard]] std::optional<game::Move> availableMove() const;
    [[nodiscard]] int told(game::Event::Kind kind) const;

    jobs::Scheduler scheduler{1};
    Terrain terrain;
    game::GameState state;
    std::vector<game::Event> events;
    double seconds = 0;

private:
    /// Does the work of the app's loader: builds the document's land, and takes the player where they asked to go.
    void loadLand();
};

}  // namespace ridgeline::test
