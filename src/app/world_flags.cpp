#include "app/flags.hpp"
#include "files/values.hpp"
#include "files/world_file.hpp"
#include "terrain/text.hpp"

namespace ridgeline::app {
namespace {

using namespace files;

void setPreset(Options& options, Text /*name*/, Text text) {
    options.world.preset = Recipe::presets()[terrain::indexAmong(text, Recipe::presets(), "preset")];
    options.world.recipe = Recipe::fromSeed(options.world.recipe.seed(), options.world.preset);
}

void setSeed(Options& options, Text /*name*/, Text text) {
    options.seedWasRolled = asksForRandomSeed(text);
    options.world.recipe.setSeed(options.seedWasRolled ? randomSeed() : Recipe::seedFromText(text));
}

// clang-format off
constexpr std::array worldTable{
    Flag{"--seed", "N|WORD|random", everyCommand, "World", "Any 64-bit integer; other text is hashed. Playing rolls one, and the rest use 0", setSeed},
    Flag{"--preset", "NAME", everyCommand, "World", "A set of parameters", setPreset},
    Flag{"--set", "KEY=VALUE", everyCommand, "World", "One parameter; repeats, and is applied last. `ridgeline params` lists the keys",
         [](Options& o, Text name, Text text) { applySetting(name, text, o.world.recipe); }},
};
// clang-format on

}  // namespace

std::span<const Flag> worldFlags() { return worldTable; }

}  // namespace ridgeline::app
