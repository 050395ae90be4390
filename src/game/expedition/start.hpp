// Chooses where a world begins: a survey of coarse heights, scored for the view, and checked for a beacon in reach.
#pragma once

#include <functional>
#include <vector>

#include "ridgeline/terrain.hpp"

namespace ridgeline::game {

struct Start {
    double x = 0;
    double z = 0;
    float yaw = 0;  ///< Degrees: 0 faces north, 90 east.
};

/// Given steps that only fill the terrain's caches, in place of any given before. It may run them in order on
/// another thread, and stop at any one: that changes no result. They own what they use, and may outlast the search.
using Prefetch = std::function<void(std::vector<std::function<void()>> steps)>;

/// Dry, gentle ground near the origin, close to water and facing the best view of mountains that a survey finds,
/// with a beacon in it.
/// A world with no such ground starts on its driest, or afloat. This can take a second: not for the main thread.
[[nodiscard]] Start findStart(const Terrain& terrain, const Prefetch& prefetch = {});

}  // namespace ridgeline::game
