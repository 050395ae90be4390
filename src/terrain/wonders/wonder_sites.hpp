// Chooses at most one wonder in each cell of a square lattice, of a kind that suits the land there.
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
