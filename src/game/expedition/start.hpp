// Chooses where a world begins: coarse heights are scored for their view, and checked for a beacon in reach.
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

/// Receives steps that only fill the terrain's caches, and that replace any steps it received before. It may run them
/// in order on another thread and stop at any one, which changes no result. The steps own what they use, and may
/// outlast the search.
using Prefetch = std::function<void(std::vector<std::function<void()>> steps)>;

/// Finds dry, gentle ground near the origin and close to water, which faces the best view of mountains that has a
/// beacon in it. A world with no such ground starts on any dry ground, or else afloat.
/// This can take a second, so do not call it on the main thread.
[[nodiscard]] Start findStart(const Terrain& terrain, const Prefetch& prefetch = {});

}  // namespace ridgeline::game
