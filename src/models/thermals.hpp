// Where thermals stand. The scenery marks them with circling birds, and the glider climbs in them.
#pragma once

#include <optional>

#include "core/cell.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::models {

/// A column of rising air over dry land.
struct Thermal {
    Vector place;
    float radius = 0;  ///< Metres.
    float ground = 0;  ///< Metres.
    float top = 0;     ///< Metres.
    std::uint64_t hash = 0;
};

/// The width in metres of the cells that thermals are placed in. A cell holds at most one, and the whole of it.
inline constexpr double thermalCell = 640;

[[nodiscard]] std::optional<Thermal> thermalIn(const Terrain& terrain, Cell cell);

}  // namespace ridgeline::models
