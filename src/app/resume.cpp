#include "app/resume.hpp"

#include <iostream>

#include "app/cli/flags.hpp"
#include "app/cli/progress.hpp"

namespace ridgeline::app {

Options resumed(Options options, save::SaveStore& storage) {
    if (options.namesWorld) return options;
    if (const std::optional<world::WorldSnapshot> last = storage.lastPlayed(progressOnTerminal("opening"))) {
        options.world = world::withInventions(last->world, options.map.settings.places.value_or(false));
        fillIn(last->spot, options.view);
    } else {
        options.world = world::newWorld(options.world.recipe.seed());
        options.firstGame = true;
    }
    std::cout << "seed " << world::seedText(options.world.recipe.seed()) << '\n' << std::flush;
    return options;
}

}  // namespace ridgeline::app
