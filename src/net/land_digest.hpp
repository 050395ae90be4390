// Shows that two machines make the same land of one world.
#pragma once

#include "world/world.hpp"

namespace ridgeline::net {

/// A hash of every bit of some heights round a place. It may take a second, so it is not for the main thread.
[[nodiscard]] std::uint64_t landDigestOf(const world::World& world, glm::dvec2 place);

}  // namespace ridgeline::net
