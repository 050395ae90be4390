// The settings for comfort, as they reach the character, the camera and the picture.
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using input::Action;

namespace {

/// A session at the foot of a slope that rises to the north.
struct Slope {
    explicit Slope(const game::Settings& settings) {
        session.send(game::commands::ChangeSettings{settings});
        session.settle();
    }

    [[nodiscard]] double speed() const { return glm::length(session.player().velocity()); }

    stream::NoMeshStore store;
    app::Session session{
        optionsFrom("--at=0,0 --look=0,-10 --quality=low --view-distance=256"), store,
        [](const Recipe& recipe) { return shaped([](double, double z) { return 200 - z * 0.4; }, recipe); }};
};

}  // namespace

TEST_CASE("as a toggle, sprint goes on after its key is let go, until the next press") {
    const bool isToggle = GENERATE(false, true);
    Slope slope{{.toggleSprint = isToggle}};
    play(slope.session, holding({Action::forward}), 1);
    const double running = slope.speed();
    slope.session.advance(pressing(Action::sprint), 1.0 / 60);
    play(slope.session, holding({Action::forward}), 1);
    CHECK((slope.speed() > 1.2 * running) == isToggle);
    slope.session.advance(pressing(Action::sprint), 1.0 / 60);
    play(slope.session, holding({Action::forward}), 1);
    CHECK(slope.speed() == Approx(running).epsilon(0.02));
}

TEST_CASE("a camera that does not sway keeps its pitch up a hill") {
    const bool sways = GENERATE(false, true);
    Slope slope{{.cameraSways = sways}};
    play(slope.session, holding({Action::forward}), 4);
    CHECK((slope.session.player().look().pitch != -10) == sways);
}

TEST_CASE("without flashes, a stroke of lightning does not change the picture") {
    Studio studio{"--seed=3 --at=0,0 --weather=storm --quality=low --view-distance=256 --window=64x36"};
    render::Frame strike = studio.bareFrame();
    while (game::sinceLightning(strike.environment.seconds) > 0.02) strike.environment.seconds += 0.01;
    render::Frame before = strike;
    before.environment.seconds -= 0.05;
    CHECK(difference(studio.picture(before), studio.picture(strike)) > 5);
    strike.showsFlashes = false;
    CHECK(difference(studio.picture(before), studio.picture(strike)) < 1);
}
