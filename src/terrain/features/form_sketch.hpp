// What the eroded forms of ranges and valleys share: where they are solved, and how they are cached.
#pragma once

#include <bit>

#include "core/cell.hpp"
#include "core/hash.hpp"
#include "terrain/features/footprint.hpp"
#include "terrain/reshape/reshaped_shape.hpp"

namespace ridgeline::terrain {

/// A sketch, as yet with no heights, that covers a footprint. Its valleys are about `valleySpacing` metres apart, or
/// wider if more than `mostValleys` would fit along it.
///
/// The spacing changes only in jumps, and the lattice is fixed in the world. So most valleys stay where they are while
/// a range is painted or its outline is dragged.
[[nodiscard]] inline reshape::Sketch sketchOver(const Footprint& footprint, double valleySpacing, double mostValleys,
                                                std::uint64_t seed) {
    const Box box = footprint.reach.grown(-double{detourWidth});
    const double least = std::max(valleySpacing, std::max(box.east - box.west, box.south - box.north) / mostValleys);
    double spacing = 16;
    while (spacing * 1.125 < least) spacing *= 1.25;
    const double cell = spacing / reshape::coarsestCellsPerValley;
    const Cell first = cellAt({box.west, box.north}, cell);
    const Cell last = cellAt({box.east, box.south}, cell);
    const auto cellsAlong = [](std::int64_t span) {
        return static_cast<double>(std::max<std::int64_t>(span + 3, reshape::fewestNodes));
    };
    return {.corner = Vector{static_cast<double>(first.i - 1), static_cast<double>(first.j - 1)} * cell,
            .size = Vector{cellsAlong(last.i - first.i), cellsAlong(last.j - first.j)} * cell,
            .valleySpacing = static_cast<float>(spacing),
            .seed = seed,
            .maskFeather = 0.1f,
            .keepsLakes = false};
}

/// The nodes of the coarsest lattice that shows a sketch's valleys, as samples of the world.
[[nodiscard]] inline Grid gridOf(const reshape::Sketch& sketch) {
    const reshape::NodeLattice lattice = reshape::leastLattice(sketch);
    return {sketch.corner.x, sketch.corner.z, sketch.size.x / (lattice.columns - 1), lattice.columns, lattice.rows};
}

/// A hash of all that decides a footprint's form, as the key of a Cache.
[[nodiscard]] inline Cell formKeyOf(const Footprint& footprint) {
    std::uint64_t key = 0;
    const auto add = [&](double a, double b) {
        key = hashOf(key, std::bit_cast<std::int64_t>(a), std::bit_cast<std::int64_t>(b));
    };
    add(double{footprint.radius}, footprint.feature.height.value_or(-1e9));
    for (const FeaturePoint& point : footprint.feature.points) add(point.x, point.z);
    for (const Dab& dab : footprint.lumps) {
        add(dab.x, dab.z);
        add(dab.radius, dab.strength);
    }
    return {static_cast<std::int64_t>(key), 0};
}

}  // namespace ridgeline::terrain
