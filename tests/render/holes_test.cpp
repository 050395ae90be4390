#include <algorithm>

#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using input::Action;

namespace {

std::string steepest(std::string_view flags) {
    return "--seed=7 --preset=classic --set=variety=0 --set=ridge=2 --set=ridge_mask=1 --set=peak_height=4000 "
           "--set=warp=2 --set=hills=300 --set=octaves=12 --set=gain=0.7 --set=frequency=0.004 --set=land=1 "
           "--quality=low --window=256x144 " +
           std::string{flags};
}

/// Background pixels that have land above them. With a level camera each column is an upright plane, in which a height
/// field has no such gap.
int gapsIn(const Depths& depths) {
    int gaps = 0;
    for (int x = 0; x < depths.size.x; ++x) {
        bool belowSkyline = false;
        for (int y = 0; y < depths.size.y; ++y) {
            const bool background = std::isinf(depths.at(x, y));
            gaps += background && belowSkyline ? 1 : 0;
            belowSkyline = belowSkyline || !background;
        }
    }
    return gaps;
}

std::ptrdiff_t backgroundIn(const Depths& depths) {
    return std::ranges::count_if(depths.values, [](double metres) { return std::isinf(metres); });
}

}  // namespace

TEST_CASE("no background shows through the steepest land from the ground, while sprinting and turning", "[floor]") {
    Studio studio{steepest("--at=100,100 --look=0,0")};
    input::Controls controls = holding({Action::forward, Action::sprint});
    controls.turn.yaw = 1.1;
    for (int view = 0; view < 6; ++view) {
        play(studio.session, controls, 1);
        const Depths depths = studio.depths(studio.bareFrame());
        CHECK(gapsIn(depths) == 0);
        CHECK(backgroundIn(depths) < std::ssize(depths.values));
    }
}

TEST_CASE("no background shows through the steepest land in flight, even with the workers outrun", "[floor]") {
    Gate gate;
    const double pitch = GENERATE(0, -90);
    Studio studio{steepest("--at=1e8,-3e4 --altitude=150 --look=0,0"),
                  [&](const Recipe& recipe) { return gated(Terrain{recipe}, gate); }};
    app::Session& session = studio.session;
    session.send(game::commands::SetLook{{70, pitch}});
    session.send(game::commands::SetFlightSpeed{game::fastestFlight});
    const auto holes = [&] {
        const Depths depths = studio.depths(studio.bareFrame());
        return pitch == 0 ? gapsIn(depths) : backgroundIn(depths);
    };
    const input::Controls sideways = holding({Action::strafeRight});
    for (int view = 0; view < 2; ++view) {
        play(session, sideways, 0.15);
        CHECK(holes() == 0);
    }
    {
        const Gate::Pause pause = gate.pause();
        for (int frame = 1; frame <= 120; ++frame) {
            session.advance(sideways, 1.0 / 60);
            if (frame % 20 == 0) CHECK(holes() == 0);
        }
        CHECK(session.streamer().selection().finestLevelAtFocus() >= 4);
    }
    for (int view = 0; view < 4; ++view) {
        play(session, {}, 0.1);
        CHECK(holes() == 0);
    }
}

TEST_CASE("the first frame after a teleport or a change has no hole", "[floor]") {
    Studio studio{steepest("--at=0,0 --altitude=400 --look=120,0")};
    for (int change = 0; change < 4; ++change) {
        if (change % 2 == 0) studio.session.send(game::commands::Travel{{change * -3e8 + 5e4, 7e5}});
        if (change % 2 == 1) studio.session.send(game::commands::SetParameter{"warp", change * 0.5});
        while (studio.session.changing()) play(studio.session, {}, 1.0 / 60);
        CHECK(gapsIn(studio.depths(studio.bareFrame())) == 0);
    }
}

TEST_CASE("levels that do not morph leave cracks that these tests would see", "[floor]") {
    Studio studio{steepest("--at=0,0 --altitude=300 --look=0,-90")};
    render::Frame frame = studio.bareFrame();
    CHECK(backgroundIn(studio.depths(frame)) == 0);
    stream::Selection unmorphed = *frame.selection;
    for (stream::Band& band : unmorphed.bands) band = {1e7, 2e7};
    frame.selection = &unmorphed;
    CHECK(backgroundIn(studio.depths(frame)) > 0);
}
