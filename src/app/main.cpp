// Reads the command line, runs its command, and turns any failure into one line and an exit status.
#include <algorithm>
#include <array>
#include <iostream>
#include <system_error>

#include "app/cli/commands.hpp"
#include "app/cli/notes.hpp"
#include "app/failure_log.hpp"
#include "core/cache.hpp"
#include "core/text.hpp"
#include "platform/console.hpp"
#include "platform/process.hpp"
#include "render/gl/driver.hpp"

#ifdef _WIN32
// A laptop's driver looks for these, and then draws on the faster of its two graphics cards.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
#endif

namespace {

using namespace ridgeline;
using namespace ridgeline::app;

constexpr int failureStatus = 1;
constexpr int badInputStatus = 2;

void run(const Options& options) {
    // In the order of app::Command.
    constexpr std::array commands{play,    shot,        replay,      printHeights, printParameters,
                                  drawMap, exportLayer, printPlaces, printFinds,   erodeSketch,
                                  serve};
    if (options.command == Command::play || options.command == Command::replay) cacheScale = streamingCacheScale;
    // Play may yet carry on with a saved world, and prints the notes on that.
    if (options.command != Command::play) printNotes(options);
    if (options.isBenchmark) {
        benchmark(options);
    } else if (options.reply.empty()) {
        commands.at(static_cast<std::size_t>(options.command))(options);
    } else {
        std::cout << options.reply;
    }
    if (!std::cout.flush()) throw std::runtime_error{"cannot write to standard output"};
}

int fail(std::string message, int status) {
    std::ranges::replace(message, '\n', ' ');
    std::cout.flush();
    std::cerr << "ridgeline: " << printable(message) << '\n';
    platform::showUnseenError(printable(message));
    return status;
}

int failWithLog(const render::GraphicsError& error) {
    const std::optional<std::filesystem::path> log = writeFailureLog(error.what(), error.details());
    return fail(error.what() + (log ? ". To report this, send " + log->string() : ""), failureStatus);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        platform::joinConsole();
        platform::prepareProcess();
        std::ios::sync_with_stdio(false);
        run(readOptions({argv + 1, argv + argc}));
        return 0;
    } catch (const InputError& error) {
        return fail(error.what(), badInputStatus);
    } catch (const render::GraphicsError& error) {
        return failWithLog(error);
    } catch (const std::bad_alloc&) {
        return fail("out of memory; try a smaller size or --quality=low", failureStatus);
    } catch (const std::system_error& error) {
        const bool noThread = error.code() == std::errc::resource_unavailable_try_again;
        return fail(noThread ? "the system would not start another thread; try fewer --threads" : error.what(),
                    failureStatus);
    } catch (const std::exception& error) {
        return fail(error.what(), failureStatus);
    }
}
