#include "app/cli/notes.hpp"

#include <iostream>

#include "core/text.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {

void printNotes(const Options& options) {
    const auto print = [](const std::vector<std::string>& notes) {
        for (const std::string& note : notes) std::cerr << "ridgeline: note: " << printable(note) << '\n';
    };
    if (options.world.heightmap && options.command != Command::params) print(options.world.heightmap->notes);
    print(options.notes);
    // These name the parameters that the user set, but that other values leave without effect.
    print(world::ineffectiveKeyNotes(options.userSetKeys, options.world));
    if (!options.seedWasRolled) return;
    // Beside what a command prints, and not among it.
    std::ostream& out = options.command == Command::play ? std::cout : std::cerr;
    out << "seed " << world::seedText(options.world.recipe.seed()) << '\n' << std::flush;
}

}  // namespace ridgeline::app
