// Checks what a user asks of erosion, and gives the result at any resolution. The library's `erode` and the command of
// that name both use it.
#pragma once

#include "ridgeline/erode.hpp"
#include "terrain/reshape/reshape.hpp"

namespace ridgeline::terrain::reshape {

/// `size` is the metres from the first sample to the last, east and south. `mask` may be empty, or have any resolution,
/// and takes the place of the one in `settings`. Throws InputError.
[[nodiscard]] ErodedHeights erodedGrid(FieldView heights, Vector size, FieldView mask, const ErodeSettings& settings);

}  // namespace ridgeline::terrain::reshape
