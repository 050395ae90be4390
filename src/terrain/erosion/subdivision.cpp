// Parent node (i, j) becomes node (2i, 2j). The three edges at the index offsets 1, `row` and `row - 1` each gain a
// midpoint.
#include "terrain/erosion/subdivision.hpp"

#include <algorithm>
#include <cmath>

namespace ridgeline::terrain {
namespace {

constexpr std::ptrdiff_t row = ParentWindow::stride;

/// The value half-way from `a` to its neighbour at the offset `Along`. Its neighbours at `Left` and `Right` flank that
/// edge.
template <Scheme Kind, std::ptrdiff_t Along, std::ptrdiff_t Left, std::ptrdiff_t Right>
float midpoint(const float* a) {
    const float mean = (a[0] + a[Along]) * 0.5f;
    if constexpr (Kind == Scheme::linear) return mean;
    // The butterfly weighs the edge's ends by 1/2, its flanks by 1/8, and the four nodes beyond those by -1/16.
    const float wings = (a[-Left] + a[-Right]) + (a[Along + Left] + a[Along + Right]);
    const float bulge = (a[Left] + a[Right]) * 0.125f - wings * 0.0625f;
    if constexpr (Kind == Scheme::butterfly) return mean + bulge;
    // Limit the bulge along a channel, where both flanks are high. Across a slope or on a crest, it can dam nothing.
    const float room = std::abs(a[0] - a[Along]) * 0.2f + std::max(0.0f, mean - std::min(a[Left], a[Right]));
    return mean + std::min(std::max(bulge, -room), room);
}

/// The first and the end of the parent's columns that are subdivided in its row `j`. Neither counts its margin.
std::array<std::ptrdiff_t, 2> parentColumns(const WindowShape& shape, std::ptrdiff_t j) {
    const WindowShape::Run run = shape.runOf(2 * static_cast<std::size_t>(j));
    return {static_cast<std::ptrdiff_t>(run.first / 2), static_cast<std::ptrdiff_t>(run.end / 2)};
}

template <Scheme Kind>
void subdivideBy(const ParentWindow& parent, const WindowShape& shape, Plane& out) {
    const auto rows = static_cast<std::ptrdiff_t>(shape.rows / 2);
    for (std::ptrdiff_t j = 0; j < rows; ++j) {
        const auto [begin, end] = parentColumns(shape, j);
        const float* from = parent.values.data() + (j + ParentWindow::margin) * row + ParentWindow::margin;
        float* even = out.data() + 2 * j * windowStride;
        float* odd = even + windowStride;
        for (std::ptrdiff_t i = begin; i < end; ++i) {
            even[2 * i] = from[i];
            even[2 * i + 1] = midpoint<Kind, 1, row, 1 - row>(from + i);
        }
        for (std::ptrdiff_t i = begin; i < end; ++i) {
            odd[2 * i] = midpoint<Kind, row, 1, row - 1>(from + i);
            odd[2 * i + 1] = midpoint<Kind, row - 1, row, -1>(from + i + 1);
        }
    }
}

/// A parent node's area equals four finer nodes: itself, and half of each of six midpoints. Those three count their own
/// area, so they are subtracted from what the parent passes on.
constexpr float ownMidpoints = 3;

/// The weight by which water is shared, as in the rounds: the fourth power of the fall.
float weightOf(float fall) {
    const float squared = std::max(fall, 0.0f) * std::max(fall, 0.0f);
    return squared * squared;
}

}  // namespace

void subdivideFlow(const ParentWindow& heights, const ParentWindow& sqrtArea, ParentWindow& perWeight,
                   const WindowShape& shape, Plane& out) {
    const auto rows = static_cast<std::ptrdiff_t>(shape.rows / 2);
    const float* height = heights.values.data();
    // Each parent's water over its sum of weights, so that one product gives the share that runs along an edge.
    for (std::ptrdiff_t j = 1; j < rows + 2; ++j) {
        // Each row is read when it is subdivided, and when the row above it is.
        const auto [begin, end] = parentColumns(shape, std::min(j - 1, rows - 1));
        const auto [beginAbove, endAbove] = parentColumns(shape, std::max<std::ptrdiff_t>(j - 2, 0));
        const std::ptrdiff_t last = j * row + std::max(end, endAbove) + 1;
        for (std::ptrdiff_t p = j * row + std::min(begin, beginAbove) + 1; p <= last; ++p) {
            float weights = 1e-18f;
            for (const std::ptrdiff_t step : {std::ptrdiff_t{1}, row, row - 1})
                weights += weightOf(height[p] - height[p + step]) + weightOf(height[p] - height[p - step]);
            const float root = sqrtArea.values[static_cast<std::size_t>(p)];
            perWeight.values[static_cast<std::size_t>(p)] = std::max(4 * root * root - ownMidpoints, 0.0f) / weights;
        }
    }
    const float* water = perWeight.values.data();
    // The root area of the midpoint of `a` and `b`: itself, and the water that the higher sends to the lower.
    const auto along = [&](std::ptrdiff_t a, std::ptrdiff_t b) {
        return std::sqrt(1 + water[a] * weightOf(height[a] - height[b]) + water[b] * weightOf(height[b] - height[a]));
    };
    for (std::ptrdiff_t j = 0; j < rows; ++j) {
        const auto [begin, end] = parentColumns(shape, j);
        const std::ptrdiff_t first = (j + ParentWindow::margin) * row + ParentWindow::margin;
        float* even = out.data() + 2 * j * windowStride;
        float* odd = even + windowStride;
        for (std::ptrdiff_t i = begin, p = first + begin; i < end; ++i, ++p) {
            const float root = sqrtArea.values[static_cast<std::size_t>(p)];
            even[2 * i] = std::sqrt(std::max(4 * root * root - ownMidpoints, 1.0f));
            even[2 * i + 1] = along(p, p + 1);
            odd[2 * i] = along(p, p + row);
            odd[2 * i + 1] = along(p + 1, p + row);
        }
    }
}

void subdivide(const ParentWindow& parent, Scheme scheme, const WindowShape& shape, Plane& out) {
    switch (scheme) {
    case Scheme::linear: subdivideBy<Scheme::linear>(parent, shape, out); break;
    case Scheme::butterfly: subdivideBy<Scheme::butterfly>(parent, shape, out); break;
    case Scheme::draining: subdivideBy<Scheme::draining>(parent, shape, out); break;
    }
}

}  // namespace ridgeline::terrain
