#include "app/dynamic_quality.hpp"

#include "app/frame_pacing.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using app::DynamicQuality;
using render::Quality;

namespace {

/// A GPU, by its time for a frame at high quality and full scale, behind a display that paces it.
struct Machine {
    double seconds = 0;
    double refresh = 1.0 / 60;
    bool timesItself = true;

    [[nodiscard]] double costOf(DynamicQuality::QualityStep step) const {
        return seconds * step.scale * step.scale * std::pow(0.45, 2 - static_cast<int>(step.quality));
    }

    /// Returns how many times the step changed.
    int run(DynamicQuality& dynamicQuality, double duration) const {
        int changes = 0;
        while (duration > 0) {
            const double cost = costOf(dynamicQuality.step());
            const double frame = std::ceil(cost / refresh) * refresh;
            changes += dynamicQuality.observe(frame, timesItself ? cost : 0) ? 1 : 0;
            duration -= frame;
        }
        return changes;
    }
};

}  // namespace

TEST_CASE("a machine that its processor holds back steps down, though its graphics card has time to spare") {
    DynamicQuality dynamicQuality{/*software=*/false};
    for (int frame = 0; frame < 200; ++frame) dynamicQuality.observe(0.033, 0.002, /*mainSeconds=*/0.03);
    CHECK(dynamicQuality.step().quality == render::Quality::low);
}

TEST_CASE("with a limit of 30 frames a second, frames of 25 ms are quick enough") {
    DynamicQuality dynamicQuality{/*software=*/false};
    dynamicQuality.setFrameLimit(30);
    for (int frame = 0; frame < 200; ++frame) CHECK_FALSE(dynamicQuality.observe(0.025, 0.025));
}

TEST_CASE("frames keep to their limit, and a window that no one attends to mostly rests") {
    CHECK(app::framePeriod(/*frameLimit=*/0, /*isAttended=*/true, 0.004) == 0);
    CHECK(app::framePeriod(/*frameLimit=*/50, /*isAttended=*/true, 0.004) == Approx(0.02));
    CHECK(app::framePeriod(/*frameLimit=*/50, /*isAttended=*/false, 0.004) == Approx(0.1));
    CHECK(app::framePeriod(/*frameLimit=*/0, /*isAttended=*/false, 0.1) == Approx(0.4));
}

TEST_CASE("a fast GPU keeps high quality, even behind a 30 Hz display") {
    DynamicQuality dynamicQuality{false};
    CHECK(Machine{0.004, 1 / GENERATE(30.0, 60.0, 144.0)}.run(dynamicQuality, 60) == 0);
    CHECK(dynamicQuality.step().quality == Quality::high);
    CHECK(dynamicQuality.step().scale == 1);
}

TEST_CASE("a slower GPU comes to 60 frames a second within ten seconds, not far below its best, and stays there") {
    const Machine machine{.seconds = GENERATE(0.0175, 0.02, 0.03, 0.05, 0.08, 0.14, 0.3),
                          .timesItself = GENERATE(true, false)};
    CAPTURE(machine.seconds, machine.timesItself);
    DynamicQuality dynamicQuality{false};
    machine.run(dynamicQuality, 10);
    CHECK(machine.costOf(dynamicQuality.step()) <= 1.0 / 60);
    CHECK(machine.costOf(dynamicQuality.step()) > 0.3 / 60);
    CHECK(machine.run(dynamicQuality, 120) == 0);
}

TEST_CASE("a stall decides nothing") {
    DynamicQuality dynamicQuality{false};
    CHECK_FALSE(dynamicQuality.observe(3, 0));
    CHECK(Machine{.seconds = 0.01, .timesItself = false}.run(dynamicQuality, 5) == 0);
}

TEST_CASE("drawing in software starts low, and a hopeless machine rests on the lowest step") {
    DynamicQuality dynamicQuality{true};
    CHECK(dynamicQuality.step().quality == Quality::low);
    Machine{.seconds = 6, .timesItself = false}.run(dynamicQuality, 60);
    CHECK(dynamicQuality.step().quality == Quality::low);
    CHECK(dynamicQuality.step().scale == 0.5);
}

TEST_CASE("quality comes back once the window is made smaller") {
    DynamicQuality dynamicQuality{false};
    Machine{0.08}.run(dynamicQuality, 20);
    REQUIRE(dynamicQuality.step().quality != Quality::high);
    dynamicQuality.forget();
    Machine{0.005}.run(dynamicQuality, 20);
    CHECK(dynamicQuality.step().quality == Quality::high);
}

TEST_CASE("quality comes back by itself some minutes after a passing load") {
    DynamicQuality dynamicQuality{false};
    Machine{0.08}.run(dynamicQuality, 20);
    Machine{0.005}.run(dynamicQuality, 60);
    CHECK(dynamicQuality.step().quality != Quality::high);
    Machine{0.005}.run(dynamicQuality, 120);
    CHECK(dynamicQuality.step().quality == Quality::high);
}
