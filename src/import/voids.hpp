// Samples that hold no height: finding those that a file does not declare, and filling them all.
#pragma once

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

/// The numbers that surveys use for "no data".
[[nodiscard]] constexpr bool isCommonNoDataValue(float value) {
    return value == -9999 || value == -32767 || value == -99999 || value == -10000 || value == 32767 || value == 65535;
}

/// Turns undeclared voids into NaN: a customary number that lies far from the real heights, and the occasional
/// impossible pixel of a web tile.
void markUndeclaredVoids(DecodedHeightmap& decoded);

/// Fills every void, and notes what it did. A large void that meets the edge beside low land becomes sea, and the rest
/// are filled from their surroundings. Throws InputError if every sample is a void.
void fillMissingHeights(DecodedHeightmap& decoded);

}  // namespace ridgeline::importer
