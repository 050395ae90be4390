// ridgeline-journey [FIRST_SEED [SEEDS]]: plays the whole journey of each `continent` world with the real controller,
// never sprinting, and turning aside for the glints on the compass. It prints its time, the gifts that were used and
// how often something new came into view.
#include <algorithm>
#include <iostream>
#include <string>

#include "support/journey_pilot.hpp"

using namespace ridgeline;

namespace {

struct Tally {
    std::vector<double> minutes;
    std::vector<double> gaps;  ///< Seconds.
    int usedEveryGift = 0;
    int neverDull = 0;
};

constexpr double longestGap = 180;  ///< Seconds.

void playJourney(std::uint64_t seed, Tally& tally) {
    using game::MovementMode;
    test::JourneyPilot pilot{world::newWorld(seed)};
    std::cout << "seed " << seed << ':';
    if (!pilot.begin()) {
        std::cout << " no journey\n";
        return;
    }
    bool going = true;
    while (going && pilot.logbook().journey->lit < game::Journey::beacons) {
        going = pilot.reachNextBeacon();
        std::cout << ' ' << std::lround(pilot.seconds / 60);
    }
    if (!going || !pilot.reachMountain() || !pilot.lightFire()) {
        std::cout << " stuck at " << std::lround(pilot.state.here().x) << ',' << std::lround(pilot.state.here().y)
                  << ", "
                  << std::lround(
                         glm::distance(pilot.state.here(), game::flatOf(pilot.logbook().journey.value().mountain)))
                  << " m from the mountain, after " << pilot.logbook().journey->falls << " falls\n"
                  << std::flush;
        return;
    }
    pilot.noveltyTimes.push_back(pilot.seconds);
    double worst = 0;
    for (std::size_t i = 1; i < pilot.noveltyTimes.size(); ++i)
        worst = std::max(worst, tally.gaps.emplace_back(pilot.noveltyTimes[i] - pilot.noveltyTimes[i - 1]));
    const auto used = [&](MovementMode mode) { return std::lround(pilot.secondsIn[mode]); };
    const bool every =
        std::min({used(MovementMode::boating), used(MovementMode::climbing), used(MovementMode::glissading)}) > 0 &&
        pilot.flaps >= 2;
    tally.minutes.push_back(pilot.seconds / 60);
    tally.usedEveryGift += every ? 1 : 0;
    tally.neverDull += worst <= longestGap ? 1 : 0;
    std::cout << "; " << std::lround(pilot.seconds / 60) << " min to "
              << std::lround(pilot.logbook().journey->climbed.back().height) << " m; boat "
              << used(MovementMode::boating) << " s, climb " << used(MovementMode::climbing) << " s, slide "
              << used(MovementMode::glissading) << " s, " << pilot.flaps << " flaps, longest swim "
              << std::lround(pilot.longestSwim) << " s; " << pilot.noveltyTimes.size() - 1
              << " new sights, longest gap " << std::lround(worst) << " s; " << pilot.returns << " returns, "
              << pilot.logbook().journey->falls << " falls\n"
              << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::uint64_t first = argc > 1 ? Recipe::seedFromText(argv[1]) : 1;
    const int seeds = argc > 2 ? std::stoi(argv[2]) : 20;
    Tally tally;
    for (int index = 0; index < seeds; ++index) playJourney(first + static_cast<std::uint64_t>(index), tally);
    if (tally.minutes.empty()) return 1;
    std::ranges::sort(tally.minutes);
    std::ranges::sort(tally.gaps);
    std::cout << '\n'
              << tally.minutes.size() << " of " << seeds << " finished, in " << std::lround(tally.minutes.front())
              << " to " << std::lround(tally.minutes.back()) << " min (median "
              << std::lround(tally.minutes[tally.minutes.size() / 2]) << "); " << tally.usedEveryGift
              << " used every gift; " << tally.neverDull << " had no gap over 3 min; "
              << std::ranges::count_if(tally.gaps, [](double gap) { return gap > longestGap; }) << " of "
              << tally.gaps.size() << " gaps were (median " << std::lround(tally.gaps[tally.gaps.size() / 2])
              << " s)\n";
    return std::ssize(tally.minutes) == seeds ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nusage: ridgeline-journey [FIRST_SEED [SEEDS]]\n";
    return 2;
}
