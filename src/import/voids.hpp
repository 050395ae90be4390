// Samples that hold no height: finding those that a file does not declare, and filling them all.
#pragma once

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

/// The numbers that surveys use for "no data".
[[nodiscard]] constexpr bool isCustomaryVoid(float value) {
    return value == -9999 || value == -32767 || value == -99999 || value == -10000 || value == 32767 || value == 65535;
}

/// A customary number that lies far from all the others is a void, and so are a few impossible pixels of a web tile.
void markUndeclaredVoids(Scan& scan);

/// A large void that meets the edge beside low land becomes sea, and the rest are filled from around, each with a note.
/// Throws InputError if there is nothing else.
void mendVoids(Scan& scan);

}  // namespace ridgeline::importer
