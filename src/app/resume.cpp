#include "app/resume.hpp"

#include <iostream>

#include "app/flags.hpp"

namespace ridgeline::app {

Options resumed(Options options, files::Storage& storage) {
    if (options.namesWorld) return options;
    if (const std::optional<files::Visit> last = storage.lastVisit()) {
        options.world = last->world;
        fillIn(last->spot, options.view);
    }
    std::cout << "seed " << files::seedText(options.world.recipe.seed()) << '\n' << std::flush;
    return options;
}

}  // namespace ridgeline::app
