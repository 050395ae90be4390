// Reads the command line, runs its command, and turns any failure into one line and an exit status.
#include <algorithm>
#include <array>
#include <iostream>
#include <system_error>

#include "app/cli/commands.hpp"
#include "platform/process.hpp"
#include "terrain/recipe/idle_parameters.hpp"
#include "world/world_file.hpp"

namespace {

using namespace ridgeline;
using namespace ridgeline::app;

void run(const Options& options) {
    // In the order of app::Command.
    constexpr std::array commands{play,    shot,        replay,      printHeights, printParameters,
                                  drawMap, exportLayer, printPlaces, printFinds};
    if (options.world.heightmap && options.command != Command::params) {
        for (const std::string& note : options.world.heightmap->notes) std::cerr << "ridgeline: note: " << note << '\n';
    }
    for (const std::string& note : options.notes) std::cerr << "ridgeline: note: " << note << '\n';
    for (const auto& [key, value] : options.request.settings) {
        const std::string_view cause = terrain::whyIdle(options.world.recipe, key, options.world.heightmap != nullptr);
        if (!cause.empty()) std::cerr << "ridgeline: note: " << key << " does nothing here, since " << cause << '\n';
    }
    // Plain play may yet carry on with a saved seed.
    if (options.seedWasRolled && options.namesWorld) {
        // Beside what a command prints, and not among it.
        std::ostream& out = options.command == Command::play ? std::cout : std::cerr;
        out << "seed " << world::seedText(options.world.recipe.seed()) << '\n' << std::flush;
    }
    if (options.reply.empty()) {
        commands.at(static_cast<std::size_t>(options.command))(options);
    } else {
        std::cout << options.reply;
    }
    if (!std::cout.flush()) throw std::runtime_error{"cannot write to standard output"};
}

int fail(std::string message, int status) {
    std::ranges::replace(message, '\n', ' ');
    std::cout.flush();
    std::cerr << "ridgeline: " << message << '\n';
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        platform::prepareProcess();
        std::ios::sync_with_stdio(false);
        run(readOptions({argv + 1, argv + argc}));
        return 0;
    } catch (const InputError& error) {
        return fail(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return fail("out of memory; try a smaller size or --quality=low", 1);
    } catch (const std::system_error& error) {
        const bool noThread = error.code() == std::errc::resource_unavailable_try_again;
        return fail(noThread ? "the system would not start another thread; try fewer --threads" : error.what(), 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}
