#pragma once

#include <memory>
#include <string>

#include "ridgeline/terrain.hpp"

namespace ridgeline::files {

class Heightmap;

/// All that decides the land that is played, mapped or exported.
struct World {
    Recipe recipe;
    std::string preset = "default";              ///< What a slider is reset to. It moves no height.
    std::shared_ptr<const Heightmap> heightmap;  ///< If there is one, it takes the place of the recipe's own shape.

    friend bool operator==(const World&, const World&) = default;
};

/// Quick enough for the main thread.
[[nodiscard]] Terrain terrainOf(const World& world);

}  // namespace ridgeline::files
