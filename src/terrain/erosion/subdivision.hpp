// Doubles the nodes of a triangular lattice. The smooth scheme is that of Dyn, Levin and Gregory, "A Butterfly
// Subdivision Scheme for Surface Interpolation with Tension Control" (1990).
//
// The parent is the coarser lattice. A window is the part of the finer one that is filled, and a Plane holds a
// value for each of its nodes, in rows (erosion_lattice.hpp).
#pragma once

#include <cstdint>

#include "terrain/erosion/tile_region.hpp"

namespace ridgeline::terrain {

/// All of a coarser level that one window is made from.
struct ParentWindow {
    static constexpr int margin = 1;  ///< Before the window's first node. There is one more after its last.
    static constexpr int stride = windowStride / 2 + 2 * margin + 1;

    std::array<float, std::size_t{stride} * stride> values;
};

enum class Scheme : std::uint8_t {
    linear,
    butterfly,
    draining,  ///< The butterfly, but a midpoint stays below its edge's higher end, so that it dams no channel.
};

/// Fills `out` at twice the parent's resolution: parent nodes are copied, and midpoints are interpolated by `scheme`.
void subdivide(const ParentWindow& parent, Scheme scheme, const WindowShape& shape, Plane& out);

/// Gives each midpoint the water that ran along its edge, so that a channel stays one node wide. Both `sqrtArea` and
/// `out` are roots of drainage areas, in their own level's nodes. `perWeight` is scratch.
void subdivideFlow(const ParentWindow& heights, const ParentWindow& sqrtArea, ParentWindow& perWeight,
                   const WindowShape& shape, Plane& out);

}  // namespace ridgeline::terrain
