// What all players share: the land that is stood on, the clock, the weather, the people and animals, and each other.
//
// The document is the world as it has been chosen and edited. An opening is one stay in a world, from entering it until
// another is opened.
#pragma once

#include "game/commands.hpp"
#include "game/company/company.hpp"
#include "game/document/opening.hpp"
#include "game/environment/environment.hpp"
#include "game/life/life.hpp"

namespace ridgeline::game {

class Simulation {
public:
    /// `scheduler` must outlive it.
    explicit Simulation(jobs::Scheduler& scheduler) : life(scheduler) {}

    void enterLand(OpenWorld open, Terrain terrain);

    /// Moves the clock on, and brings the weather and the sun's path up to date for someone at `place`.
    void advance(double seconds, glm::dvec2 place);

    void handle(const commands::SetTime& command) { environment.hours = command.hours; }
    void handle(const commands::ChooseSky& command) { environment.choose(command.choice); }
    void handle(const commands::RunClock& command) { environment.clockRuns = command.runs; }

    [[nodiscard]] bool hasLand() const { return terrain_.has_value(); }

    /// The world whose land is stood on. The document may be ahead of it, while new land is being built.
    [[nodiscard]] const world::World& world() const { return shown_.world; }

    /// Null until there is land.
    [[nodiscard]] const std::shared_ptr<Opening>& opening() const { return shown_.opening; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_.value(); }

    Environment environment;
    Life life;
    Company company;

private:
    OpenWorld shown_;
    std::optional<Terrain> terrain_;
};

}  // namespace ridgeline::game
