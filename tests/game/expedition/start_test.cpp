#include "game/expedition/start.hpp"

#include <algorithm>
#include <tuple>

#include "support/catch.hpp"

using namespace ridgeline;

// A cancelled job is not waited for, so a step may still be running when the search has returned.
TEST_CASE("the steps that a search for a start prefetches own their land, and change no result") {
    std::size_t stepsRun = 0;
    for (std::uint64_t seed = 1; seed <= 20 && stepsRun == 0; ++seed) {
        const Recipe recipe = Recipe::fromSeed(seed, "default");
        std::vector<std::vector<std::function<void()>>> batches;
        const game::Start helped = game::findStart(
            Terrain{recipe}, [&](std::vector<std::function<void()>> steps) { batches.push_back(std::move(steps)); });
        for (const auto& steps : batches) {
            for (std::size_t i = 0; i < std::min<std::size_t>(steps.size(), 3); ++i, ++stepsRun) steps[i]();
        }
        const game::Start alone = game::findStart(Terrain{recipe});
        CHECK(std::tie(helped.x, helped.z, helped.yaw) == std::tie(alone.x, alone.z, alone.yaw));
    }
    CHECK(stepsRun > 0);
}
