// Whole-grid operations for reshaping: resampling, blurring, slopes and noise.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/vector.hpp"
#include "terrain/heightmap/height_grid.hpp"

namespace ridgeline::terrain::reshape {

/// One value for each node of a lattice. It need not be a height.
using Field = HeightGrid;

/// A field's values, in memory that belongs to someone else.
struct FieldView {
    FieldView() = default;
    FieldView(std::span<const float> rowMajor, int across, int down) : values(rowMajor), columns(across), rows(down) {}
    FieldView(const Field& field) : FieldView(field.values, field.columns, field.rows) {}

    std::span<const float> values;
    int columns = 0;
    int rows = 0;
};

/// Along each side of a lattice: the widest SIMD vector, and a node at each end.
inline constexpr int fewestNodes = 18;

/// A grid of nodes over the sketch. Every lattice has the same four corners, however fine it is.
struct NodeLattice {
    int columns = 0;
    int rows = 0;
    float cell = 1;  ///< Metres between nodes.
    Vector corner;   ///< The world position of the north-west node. It anchors the noise.

    [[nodiscard]] Field field(float value = 0) const { return {columns, rows, value}; }
    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }
    [[nodiscard]] NodeLattice doubled() const { return {2 * columns - 1, 2 * rows - 1, cell / 2, corner}; }

    [[nodiscard]] NodeLattice resized(int across, int down) const {
        return {across, down, cell * static_cast<float>(columns - 1) / static_cast<float>(across - 1), corner};
    }

    /// Cells from one node to another.
    [[nodiscard]] float distance(std::size_t a, std::size_t b) const {
        const auto stride = static_cast<std::uint32_t>(columns);
        const auto [rowA, rowB] =
            std::pair{static_cast<std::uint32_t>(a) / stride, static_cast<std::uint32_t>(b) / stride};
        const float east =
            static_cast<float>(a - std::size_t{rowA} * stride) - static_cast<float>(b - std::size_t{rowB} * stride);
        const float south = static_cast<float>(rowA) - static_cast<float>(rowB);
        return std::sqrt(east * east + south * south);
    }

    /// Calls `visit(node, squaredCells)` for each node within `radius` cells of the node `middle`.
    template <class Visit>
    void forDisc(std::size_t middle, float radius, const Visit& visit) const {
        const auto column = static_cast<int>(middle % static_cast<std::size_t>(columns));
        const auto row = static_cast<int>(middle / static_cast<std::size_t>(columns));
        const auto reach = static_cast<int>(radius);
        for (int j = std::max(row - reach, 0); j <= std::min(row + reach, rows - 1); ++j) {
            const int south = j - row;
            const auto half = static_cast<int>(std::sqrt(radius * radius - static_cast<float>(south * south)));
            const std::size_t first = static_cast<std::size_t>(j) * static_cast<std::size_t>(columns);
            for (int i = std::max(column - half, 0); i <= std::min(column + half, columns - 1); ++i)
                visit(first + static_cast<std::size_t>(i),
                      static_cast<float>((i - column) * (i - column) + south * south));
        }
    }
};

/// Sets each value of `field` to `change(value, other...)`, where the others are the same node's values in `others`.
template <class Change, class... Others>
void update(Field& field, const Change& change, const Others&... others) {
    const auto apply = [&](float* values, std::size_t count, const auto*... inputs) {
        for (std::size_t node = 0; node < count; ++node) values[node] = change(values[node], inputs[node]...);
    };
    apply(field.values.data(), field.values.size(), others.values.data()...);
}

/// From `from` when `share` is 0, to `to` when it is 1. It differs from std::lerp in having no branches.
[[nodiscard]] inline float mix(float from, float to, float share) { return from + (to - from) * share; }

/// A field that has the edges of `field`, and `inside` everywhere else.
[[nodiscard]] Field withOnlyEdges(const Field& field, float inside);

/// The field with another number of nodes and the same corners. It is averaged along an axis that shrinks, and follows
/// Catmull and Rom's cubic along one that grows.
[[nodiscard]] Field resampled(FieldView field, int columns, int rows);
[[nodiscard]] inline Field resampled(FieldView field, const NodeLattice& lattice) {
    return resampled(field, lattice.columns, lattice.rows);
}

/// Filters the field by (1, 2, 1) along each axis. A plane is left as it is, up to its edges.
void smooth(Field& field);

/// About a Gaussian blur, with a standard deviation of `nodes`, or of 1 if that is less.
[[nodiscard]] Field blurred(const Field& field, float nodes);

/// The rise over run at each node.
[[nodiscard]] Field slopesOf(const Field& heights, float cell);

/// Bilinear interpolation at a position in nodes, which is clamped to the field.
[[nodiscard]] inline float interpolated(const Field& field, float i, float j) {
    const float across = std::clamp(i, 0.0f, static_cast<float>(field.columns - 1));
    const float down = std::clamp(j, 0.0f, static_cast<float>(field.rows - 1));
    const int west = std::min(static_cast<int>(across), field.columns - 2);
    const int north = std::min(static_cast<int>(down), field.rows - 2);
    const float* upper = &field.values[field.index(west, north)];
    const float* lower = upper + field.columns;
    const float east = across - static_cast<float>(west);
    const float top = upper[0] + (upper[1] - upper[0]) * east;
    return top + (lower[0] + (lower[1] - lower[0]) * east - top) * (down - static_cast<float>(north));
}

/// Simplex fBm from about -1 to 1, whose first octave has a wavelength of `metres`.
[[nodiscard]] Field noiseOver(const NodeLattice& lattice, std::uint64_t seed, std::string_view purpose, float metres,
                              int octaves = 1);

}  // namespace ridgeline::terrain::reshape
