// ridgeline-editing: how long a dab, a dragged feature, draining and a search keep their user waiting.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

#include "search/seed_search.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using input::Action;

namespace {

using Clock = std::chrono::steady_clock;

double millisecondsOf(const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

void report(const std::string& name, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%-48s median %7.1f ms, worst %7.1f ms\n", name.c_str(), times[times.size() / 2], times.back());
    std::fflush(stdout);
}

/// Until other land is swapped in, with a frame about every 2 ms.
double untilSwapped(app::Session& session, const input::Controls& first) {
    const std::size_t swaps = session.loader().swaps();
    return millisecondsOf([&] {
        session.advance(first, 0.002);
        while (session.loader().swaps() == swaps) {
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
            session.advance({}, 0.002);
        }
    });
}

/// The same, and it then waits for all the land to be sharp.
double untilShown(app::Session& session, const input::Controls& first) {
    const double taken = untilSwapped(session, first);
    session.settle();
    return taken;
}

/// Scattered over 600 m about a place, with every brush that moves the ground.
std::vector<Dab> dabsAbout(glm::dvec2 place, double height, int count) {
    std::vector<Dab> dabs;
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 at =
            place + (glm::fract(glm::dvec2{0.7548777, 0.5698403} * static_cast<double>(i)) - 0.5) * 600.0;
        dabs.push_back({static_cast<Brush>(i % 4), at.x, at.y, 20, 0.1, height});
    }
    return dabs;
}

void timeEdits(const std::string& preset) {
    std::vector<double> first;
    std::vector<double> later;
    std::vector<double> dragged;
    for (int seed = 1; seed <= 5; ++seed) {
        stream::NoMeshStore store;
        app::Session session{
            test::optionsFrom("--window=1920x1080 --preset=" + preset + " --seed=" + std::to_string(seed)), store};
        session.settle();
        session.send(game::commands::SetBrush{{Brush::raise, 20}});
        const auto dab = [&](std::vector<double>& times) {
            for (int turn = 0; turn < 8; ++turn) {
                session.send(game::commands::SetLook{{turn * 45.0, -25}});
                session.settle();
                times.push_back(untilShown(session, test::pressing(Action::paint)));
            }
        };
        dab(first);
        world::World world = session.game().world();
        world.recipe.addDabs(dabsAbout(session.game().here(), session.player().position().y, 100'000));
        session.send(game::commands::ChangeWorld{world});
        session.settle();
        dab(later);

        world.recipe.clearEdits();
        session.send(game::commands::ChangeWorld{world});
        session.settle();
        const glm::dvec2 here = session.game().here();
        for (int step = 0; step < 6; ++step) {
            session.send(game::commands::PutFeature{{FeatureKind::peak, {{here.x + 40 * step, here.y - 1200}}},
                                                    game::EditId{1'000'000}});
            const double taken = untilShown(session, {});
            if (step > 0) dragged.push_back(taken);
        }
    }
    report(preset + ": a dab", first);
    report(preset + ": a dab, after 100,000", later);
    report(preset + ": a dragged peak's first land", dragged);
}

/// One stroke of the mountain brush, a dab at a time, each until its eroded land is in the game.
void timeMountainBrush(const std::string& preset, double radius) {
    std::vector<double> times;
    for (int seed = 1; seed <= 3; ++seed) {
        stream::NoMeshStore store;
        app::Session session{
            test::optionsFrom("--window=1920x1080 --preset=" + preset + " --seed=" + std::to_string(seed)), store};
        session.settle();
        const glm::dvec2 start = session.game().here() + glm::dvec2{-2 * radius, -3 * radius};
        for (int step = 0; step < 10; ++step) {
            world::World world = session.game().world();
            world.recipe.addDabs(std::vector<Dab>{{Brush::mountain, start.x + 0.4 * radius * step, start.y, radius}});
            session.send(game::commands::ChangeWorld{world});
            times.push_back(untilSwapped(session, {}));
        }
    }
    report(fmt::format("{}: the mountain brush at {} m", preset, radius), times);
}

void timeDraining() {
    constexpr int side = 3601;
    const Grid grid{0, 0, 30, side, side};
    std::vector<double> times;
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        std::vector<float> heights(grid.count());
        Terrain{Recipe::fromSeed(seed, "classic").set("land", 1)}.sampleHeights(grid, heights);
        const auto given = [&](double x, double z) {
            const glm::u64vec2 at{glm::clamp(glm::dvec2{x, z} / grid.step, 0.0, side - 1.0)};
            return double{heights[at.y * side + at.x]};
        };
        times.push_back(millisecondsOf([&] { std::ignore = Terrain{given, {}, grid}.waterAt(5e4, 5e4); }));
    }
    report("draining 3601x3601", times);
}

void timeSearch() {
    jobs::Scheduler scheduler{static_cast<int>(std::thread::hardware_concurrency())};
    const search::Query query{search::conditionsFrom("", "peak>1000 land<0.7"), {}, 0, 2000, search::mostFinds};
    int finds = 0;
    const double taken =
        millisecondsOf([&] { search::findSeeds({}, query, {&scheduler}, [&](const search::Find&) { ++finds; }); });
    std::printf("find: %.0f seeds a second, with %d finds in %d\n", query.maxSeeds / taken * 1000, finds,
                query.maxSeeds);
}

}  // namespace

int main() {
    for (const double radius : {300, 800}) {
        for (const char* preset : {"default", "continent"}) timeMountainBrush(preset, radius);
    }
    timeEdits("default");
    timeEdits("continent");
    timeDraining();
    timeSearch();
}
