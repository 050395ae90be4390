// Which parameters can do nothing in a world, and why.
//
// A parameter is "idle" if other values leave it without effect. The table in parameters.cpp explains every key.
#pragma once

#include <string>
#include <string_view>

#include "ridgeline/recipe.hpp"

namespace ridgeline::terrain {

/// Why `key` has no effect, such as "rivers is 0", or empty if it has one. `givenLand` is whether a heightmap replaces
/// the recipe's own shape.
[[nodiscard]] std::string_view whyIdle(const Recipe& recipe, std::string_view key, bool givenLand);

/// A phrase for the user, such as "does nothing here, since rivers is 0". It also covers a key that cannot shape the
/// land here but keeps a lesser effect. Empty if the key has its whole effect.
[[nodiscard]] std::string idleWords(const Recipe& recipe, std::string_view key, bool givenLand);

}  // namespace ridgeline::terrain
