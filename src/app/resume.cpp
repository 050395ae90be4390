#include "app/resume.hpp"

#include "app/cli/flags.hpp"
#include "app/cli/progress.hpp"

namespace ridgeline::app {
namespace {

/// A heightmap opens where it was left, unless a world file or a rolled seed says which world to make of it.
std::optional<save::Resumed> lastSaveOnHeightmap(const Options& options, save::SaveStore& storage) {
    const WorldRequest& request = options.request;
    if (!options.world.heightmap || request.world || (request.seed && options.seedWasRolled)) return std::nullopt;
    const std::optional<std::uint64_t> seed = request.seed ? std::optional{options.world.recipe.seed()} : std::nullopt;
    return storage.lastOnHeightmap(options.world.heightmap, {seed, request.preset, request.settings},
                                   progressOnTerminal("opening"));
}

}  // namespace

Options resumed(Options options, save::SaveStore& storage) {
    if (options.journey || options.together.invite) return options;
    const std::optional<save::Resumed> lastSave = options.hasWorldFlags
                                                      ? lastSaveOnHeightmap(options, storage)
                                                      : storage.lastPlayed(progressOnTerminal("opening"));
    if (lastSave) {
        replaceWorld(lastSave->snapshot, options);
        options.save = lastSave->file;
        if (options.hasWorldFlags && !options.request.seed)
            options.notes.emplace_back(
                "this heightmap opens where you left it; --seed=random begins another world on it");
    } else if (!options.hasWorldFlags) {
        options.world = world::newWorld(options.world.recipe.seed());
        options.firstGame = true;
    }
    return options;
}

}  // namespace ridgeline::app
