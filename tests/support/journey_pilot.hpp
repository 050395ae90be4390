// Plays a whole journey with the stick and the buttons, and notes what it sees on the way.
#pragma once

#include <map>
#include <set>

#include "game/expedition/footpath.hpp"
#include "game/game_state.hpp"

namespace ridgeline::test {

/// A game with no window and no streamers. Its jobs are waited for, so that runs repeat.
class HeadlessGame {
public:
    static constexpr double frameSeconds = 1.0 / 30;

    HeadlessGame(const world::World& world, const game::Placement& placement);

    void frame(const game::Input& input = {});
    void wait(double duration, const game::Input& input = {});
    void settle();
    void face(glm::dvec2 place);

    [[nodiscard]] const game::Character& body() const { return state.player().character(); }
    [[nodiscard]] const game::Logbook& logbook() const { return state.journal().logbook; }
    [[nodiscard]] int told(game::Event::Kind kind) const;

    jobs::Scheduler scheduler{1};
    Terrain terrain;
    game::GameState state;
    std::vector<game::Event> events;
    double seconds = 0;
};

class JourneyPilot : public HeadlessGame {
public:
    explicit JourneyPilot(const world::World& world) : HeadlessGame(world, {}) {}

    /// Each returns whether it was done.
    bool begin();
    bool reachNextBeacon();
    bool reachMountain();
    bool lightFire();

    std::map<game::MovementMode, double> secondsIn;
    int flaps = 0;
    int returns = 0;                   ///< Times that it was stuck, and went back to the last beacon.
    double longestSwim = 0;            ///< Seconds.
    std::vector<double> noveltyTimes;  ///< When a wonder, a village, a kind of animal or a gift first came into view.

private:
    void play(const game::Input& input);
    void lookAbout();
    void campIfFartherThan(double metres);
    void glideToward(glm::dvec2 goal);
    bool follow(const game::Footpath& path, const std::function<bool()>& done);
    [[nodiscard]] game::Input inputAlong(const game::Footpath& path, std::size_t next, double stuck) const;
    bool walkTo(glm::dvec2 place, int attempts, const std::function<bool()>& arrived);
    bool travelTo(const Place& goal, const std::function<bool()>& arrived);

    std::set<std::string> seen_;
    double lookedAt_ = 0;
    double swum_ = 0;
};

}  // namespace ridgeline::test
