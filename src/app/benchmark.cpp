// --benchmark: flies a fixed path, and prints what each pass of the renderer costs.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <numeric>

#include "app/cli/commands.hpp"
#include "app/headless.hpp"
#include "app/profiler.hpp"
#include "render/renderer.hpp"

namespace ridgeline::app {
namespace {

/// One straight flight.
struct BenchmarkLeg {
    std::string_view name;
    std::array<const char*, 5> flags;
    double speed;  ///< Metres a second.
};

constexpr std::array benchmarkLegs{
    BenchmarkLeg{"meadow", {"--seed=209", "--at=8004,-2694", "--altitude=2", "--look=278,0", "--time=07:50"}, 6},
    BenchmarkLeg{"wood", {"--seed=101", "--at=-4440,-2850", "--altitude=2", "--look=100,0", "--time=09:30"}, 6},
    BenchmarkLeg{"village", {"--seed=4", "--at=6275,2981", "--altitude=3", "--look=22,0", "--time=18:40"}, 6},
    BenchmarkLeg{"coast", {"--seed=101", "--at=-3900,-6354", "--altitude=10", "--look=275,0", "--time=18:12"}, 20},
    BenchmarkLeg{"flight", {"--seed=106", "--at=-1000,1900", "--altitude=260", "--look=150,0", "--time=10:00"}, 300},
};

struct MeasuredFrame {
    render::Cost cost;
    double mainMilliseconds;  ///< The main thread's time: for the game, and for handing the frame to the driver.
};

std::vector<MeasuredFrame> flyLeg(const BenchmarkLeg& leg, const Options& given, const render::Driver& driver,
                                  glm::ivec2 pixels, int frameCount) {
    std::vector<std::string> arguments{"replay", "-"};
    arguments.insert(arguments.end(), leg.flags.begin(), leg.flags.end());
    Options options = readOptions(arguments);
    options.threads = given.threads;
    options.view.window = pixels;
    options.view.quality = given.view.quality.value_or(render::Quality::high);
    options.view.viewDistance = given.view.viewDistance;
    render::Renderer renderer{render::Destination::memory, driver};
    Session session{options, renderer.meshStore()};
    session.awaitGround();
    session.settle();
    session.send(game::commands::SetFlightSpeed{leg.speed});
    // The first frame is not counted, since it fills every shadow map, and a driver may finish its shaders in it.
    renderer.draw(session.frame(), pixels);
    renderer.finish();
    input::Controls controls;
    controls.held.add(input::Action::forward);
    std::vector<MeasuredFrame> frames;
    while (std::ssize(frames) < frameCount) {
        session.waitForWorkers();
        const Clock::time_point began = Clock::now();
        session.advance(controls, 1.0 / 60);
        renderer.draw(session.frame(), pixels);
        const std::chrono::duration<double, std::milli> taken = Clock::now() - began;
        renderer.finish();
        frames.push_back({renderer.cost(), taken.count()});
    }
    return frames;
}

}  // namespace

void benchmark(const Options& options) {
    if (options.hasWorldFlags) throw InputError{"--benchmark flies a fixed path, and takes no flag for a world"};
    const HeadlessContext context;
    // Software would take hours over what a graphics card is given.
    const bool isSoftware = context.driver().software;
    const int frameCount = isSoftware ? 3 : 300;
    const glm::ivec2 usualPixels = isSoftware ? glm::ivec2{640, 360} : glm::ivec2{2560, 1440};
    const glm::ivec2 pixels = options.view.windowGiven ? options.view.window : usualPixels;
    std::cout << fmt::format("Ridgeline {} on {}\nOpenGL {}\n{}x{} at {} quality, {} frames of each scene\n\n{:24}",
                             RIDGELINE_VERSION, context.driver().name, context.driver().version, pixels.x, pixels.y,
                             nameOf(options.view.quality.value_or(render::Quality::high)), frameCount, "");
    std::vector<std::vector<MeasuredFrame>> flights;
    for (const BenchmarkLeg& leg : benchmarkLegs) {
        std::cout << fmt::format("{:>10}", leg.name) << std::flush;
        flights.push_back(flyLeg(leg, options, context.driver(), pixels, frameCount));
    }

    // `quantile` is 0.5 for the median frame of each flight, and 1 for the greatest.
    const auto printRow = [&](std::string_view name, double quantile, int decimals, const auto& figureOf) {
        std::cout << fmt::format("\n{:24}", name);
        for (const std::vector<MeasuredFrame>& frames : flights) {
            std::vector<double> figures(frames.size());
            std::ranges::transform(frames, figures.begin(), figureOf);
            std::ranges::sort(figures);
            const auto index = static_cast<std::size_t>(std::lround(quantile * (frameCount - 1)));
            std::cout << fmt::format("{:10.{}f}", figures.at(index), decimals);
        }
    };
    const auto allPasses = [](const MeasuredFrame& frame) {
        return std::reduce(frame.cost.milliseconds.begin(), frame.cost.milliseconds.end());
    };
    for (std::size_t pass = 0; pass < render::passNames.size(); ++pass) {
        printRow(fmt::format("{}, ms", render::passNames.at(pass)), 0.5, 2,
                 [&](const MeasuredFrame& frame) { return frame.cost.milliseconds.at(pass); });
    }
    printRow("all passes, ms", 0.5, 2, allPasses);
    printRow("all passes, 99%, ms", 0.99, 2, allPasses);
    printRow("main thread, ms", 0.5, 2, &MeasuredFrame::mainMilliseconds);
    printRow("most draw calls", 1, 0, [](const MeasuredFrame& frame) { return frame.cost.drawn.drawCalls; });
    printRow("most triangles", 1, 0, [](const MeasuredFrame& frame) { return frame.cost.drawn.triangles; });
    printRow("video memory, MB", 1, 0,
             [](const MeasuredFrame& frame) { return static_cast<double>(frame.cost.videoBytes) / 1e6; });
    std::cout << '\n';
}

}  // namespace ridgeline::app
