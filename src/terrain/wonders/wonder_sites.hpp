// Chooses at most one wonder in each cell of a square lattice, of a kind that suits the land there.
//
// A wonder is a rare landmark, such as an arch or a ruin (wonder.hpp). Sites are scored on a coarse grid, and the best
// few are checked in full detail by `fittedTo` (wonder_fit.hpp).
#pragma once

#include <functional>
#include <optional>

#include "core/cell.hpp"
#include "terrain/settlements/place_names.hpp"
#include "terrain/wonders/wonder.hpp"

namespace ridgeline::terrain {

/// Metres. The whole of a wonder lies in its cell.
inline constexpr double wonderCell = 1280;

/// A wonder stays within `extent`, if the land has one.
/// `isTaken` says whether anything else occupies a candidate's ground. It is called only once every other test has
/// passed.
[[nodiscard]] std::optional<Wonder> findWonder(const HeightSource& land, const std::optional<Box>& extent,
                                               const Naming& naming, Cell cell,
                                               const std::function<bool(const Wonder&)>& isTaken);

}  // namespace ridgeline::terrain
