#include "files/world_file.hpp"

#include <fmt/format.h>

#include <random>

#include "terrain/parameters.hpp"
#include "terrain/text.hpp"

namespace ridgeline::files {

std::string seedText(std::uint64_t seed) { return std::to_string(static_cast<std::int64_t>(seed)); }

std::uint64_t randomSeed() { return std::random_device{}() % 1'000'000'000U; }

bool asksForRandomSeed(std::string_view text) { return terrain::lowered(terrain::trimmed(text)) == "random"; }

std::string worldText(const Recipe& recipe) {
    std::string text = fmt::format("# A Ridgeline world.\nformat = 1\nseed = {}\n", seedText(recipe.seed()));
    std::string_view group;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        if (parameter.group != group) text += fmt::format("\n# ---- {}\n", parameter.group);
        group = parameter.group;
        const std::string_view quote = parameter.choices.empty() ? "" : "\"";
        text += fmt::format("\n# {} ({})\n{} = {}{}{}\n", parameter.meaning, terrain::acceptedValues(parameter),
                            parameter.key, quote, recipe.getText(parameter.key), quote);
    }
    return text;
}

}  // namespace ridgeline::files
