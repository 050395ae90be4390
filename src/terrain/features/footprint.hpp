// The ground that a feature may reshape, and how far a point is from it.
//
// A feature is something placed by hand, such as a peak or a river (recipe/feature_kinds.hpp). Its footprint is all the
// ground within `width` of its middle, or of its line if it is drawn through several points. A feature that covers an
// area is measured as if it were a disc: the area's edge counts as `radius` metres from the middle.
#pragma once

#include <vector>

#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Metres beyond a footprint in which rivers may be led round it. Further out, a feature changes no ground.
inline constexpr float detourWidth = 350;

struct Disc {
    Vector middle;
    float radius;  ///< Metres.
};

struct Footprint {
    explicit Footprint(const Feature& placed);

    /// A range that was painted. `dabs` are those of the mountain brush. Each has a disc of its own size in
    /// `covering`, whose middle is within a fifth of its radius.
    Footprint(std::vector<Dab> dabs, std::vector<Disc> covering);

    Feature feature;
    float radius;              ///< Metres: the feature's own, or the default for its kind.
    float width;               ///< Metres from its middle, or its line, to its edge.
    std::vector<Vector> line;  ///< One point, for a feature that has a middle. An outline ends where it began.
    Box reach;                 ///< Bounds the footprint, and `detourWidth` around it.
    std::vector<Dab> lumps;    ///< Of a painted range.
    std::vector<Disc> discs;   ///< The area of a painted range.

    [[nodiscard]] bool coversArea() const { return isOutline(feature) || !discs.empty(); }

    /// Its centre, the middle of its line, or the point that lies deepest within its outline.
    [[nodiscard]] Vector middle() const;

    /// Fills in each point's metres from the middle or the line, capped at `width` + `detourWidth`. Well inside a
    /// large area they are negative, and capped likewise.
    void measure(const Points& points, Block<float>& distances) const;
    [[nodiscard]] float distanceTo(Vector place) const;

    /// A weight for a point `distance` metres from the middle or the line: 1 within `inner`, easing to 0 at `width`.
    [[nodiscard]] float windowAt(float distance, float inner) const;

private:
    void measureFromLine(const Points& points, Block<float>& distances) const;
    void measureFromDiscs(const Points& points, Block<float>& distances) const;
};

/// Lowers each of `squaredDistances` to its point's squared metres from the segment between `from` and `to`.
void approachSegment(const Points& points, Vector from, Vector to, Block<float>& squaredDistances);

/// A sealed block that holds only `place`.
[[nodiscard]] Points pointsAt(Vector place);

/// Calls `visit(points, firstColumn, firstRow, columns)` for blocks that together cover a grid. Each is in rows.
template <class Visit>
void forBlocksOf(const Grid& grid, const Visit& visit) {
    constexpr int side = 16;
    static_assert(std::size_t{side} * side <= blockSize);
    for (int top = 0; top < grid.rows; top += side) {
        for (int left = 0; left < grid.columns; left += side) {
            const int columns = std::min(side, grid.columns - left);
            Points points;
            for (int j = top; j < std::min(top + side, grid.rows); ++j) {
                for (int i = left; i < left + columns; ++i) points.add(grid.x + i * grid.step, grid.z + j * grid.step);
            }
            points.seal();
            visit(points, left, top, columns);
        }
    }
}

/// For each sample of a grid, in rows, the value that `valuesAt(points)` gives it in its block.
template <class ValuesAt>
[[nodiscard]] std::vector<float> valuesOver(const Grid& grid, const ValuesAt& valuesAt) {
    std::vector<float> values(grid.count());
    forBlocksOf(grid, [&](const Points& points, int left, int top, int columns) {
        const Block<float> block = valuesAt(points);
        for (int first = 0; first < static_cast<int>(points.count); first += columns) {
            const std::ptrdiff_t row = top + first / columns;
            std::copy_n(block.begin() + first, columns, values.begin() + row * grid.columns + left);
        }
    });
    return values;
}

}  // namespace ridgeline::terrain
