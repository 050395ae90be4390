// Makes land from heights that were given by a caller or a file, and not grown from the seed.
//
// To "drain" such land is to find rivers and lakes on it. pipeline.hpp stacks the other layers on top.
#pragma once

#include "ridgeline/erode.hpp"
#include "terrain/heightmap/heightfield.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

/// Land from a caller's function. The recipe's `drain` and `reshape` act on `drainedArea`.
[[nodiscard]] Land landFromFunction(const Recipe& recipe, HeightFunction height, const Grid& drainedArea);

/// Land from a grid of heights, under the climate of the recipe.
[[nodiscard]] Land landFromHeightfield(const Recipe& recipe, const std::shared_ptr<const Heightfield>& field);

/// What an imported file tells about its land, besides the heights.
struct ImportHints {
    bool isRealMap = false;  ///< See Settings::isRealMap.

    /// Metres: the `peak_height` of the world that the file was exported from, which placed its snow line.
    std::optional<double> exportedPeakHeight;

    /// Metres: where snow lies all year at the land's latitude. The snow line is put no higher.
    std::optional<double> realSnowLine;
};

/// Land from an imported grid of heights. It gets a temperate climate, and a snow line like that of real mountains.
[[nodiscard]] Land landFromImport(const Recipe& recipe, const std::shared_ptr<const Heightfield>& field,
                                  const ImportHints& hints);

/// Land that has only the heights and the erosion channels of what `erode` gave, centred on `middle`.
[[nodiscard]] Land bareLandFromEroded(const Recipe& recipe, ErodedHeights eroded, Vector middle);

/// The same, with rivers, lakes and the recipe's cover.
[[nodiscard]] Land landFromEroded(const Recipe& recipe, ErodedHeights eroded, Vector middle);

/// The `peak_height` at which landFromImport() leaves the snow line where it belongs. Other values move it from there.
[[nodiscard]] double neutralPeakHeight(const Heightfield& field);

}  // namespace ridgeline::terrain
