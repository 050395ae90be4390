// Which parameters can do nothing in a world, and why.
#pragma once

#include <string>
#include <string_view>

#include "ridgeline/recipe.hpp"

namespace ridgeline::terrain {

/// Empty if `key` has an effect. `givenLand` is whether a heightmap takes the place of the recipe's own shape.
[[nodiscard]] std::string_view whyIdle(const Recipe& recipe, std::string_view key, bool givenLand);

/// "does nothing here, since rivers is 0". It also speaks for a key that cannot shape the land here, as it is meant
/// to, but still has some lesser effect. Empty if the key has its whole effect.
[[nodiscard]] std::string idleWords(const Recipe& recipe, std::string_view key, bool givenLand);

}  // namespace ridgeline::terrain
