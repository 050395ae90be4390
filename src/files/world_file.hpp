#pragma once

#include <string>

#include "ridgeline/recipe.hpp"

namespace ridgeline::files {

/// The whole recipe as TOML, with each key's meaning and range.
[[nodiscard]] std::string worldText(const Recipe& recipe);

/// TOML's integers are signed, so a seed is written as one. It reads back as the same seed.
[[nodiscard]] std::string seedText(std::uint64_t seed);

/// A fresh seed, short enough to read out to a friend.
[[nodiscard]] std::uint64_t randomSeed();

/// Whether a typed seed is the word `random`.
[[nodiscard]] bool asksForRandomSeed(std::string_view text);

}  // namespace ridgeline::files
