#include "map/contour_heights.hpp"

#include <fmt/format.h>

#include "core/assert.hpp"
#include "core/cell.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::map {
namespace {

/// Searches along a line from north to south, so that the contour that it finds runs roughly the same way as the text.
std::optional<ContourHeight> heightNear(const Terrain& land, Vector middle, double cell, double interval) {
    constexpr int samples = 49;
    constexpr int middleSample = samples / 2;
    constexpr double leastPixelsApart = 13;  // Closer contours leave no room for the text.
    const double step = 2 * cell;
    terrain::Raster column;
    column.sample(*terrain::landOf(land).ground, Grid{middle.x, middle.z - middleSample * step, step, 1, samples}, cell,
                  {terrain::Channel::height, terrain::Channel::water});
    std::optional<ContourHeight> best;
    double bestScore = 0;
    for (int j = 1; j < samples; ++j) {
        // Heights in contour intervals, so that a contour lies at each whole number.
        const double north = double{column.at(terrain::Channel::height, 0, j - 1)} / interval;
        const double south = double{column.at(terrain::Channel::height, 0, j)} / interval;
        const double line = std::floor(std::max(north, south));
        if (line <= std::min(north, south) || line * interval <= double{column.at(terrain::Channel::water, 0, j)})
            continue;
        // Every fifth contour is bold. Samples are two pixels apart, which gives the spacing of lines of this kind.
        const bool bold = std::fmod(line, 5) == 0;
        const double pixelsApart = (bold ? 10 : 2) / std::abs(south - north);
        // A bold line always wins, and after that the line nearest to the middle.
        const double score = (bold ? 100 : 30) - std::abs(j - middleSample);
        if (pixelsApart < leastPixelsApart || score <= bestScore) continue;
        bestScore = score;
        best = {{middle.x, column.grid().z(j - 1) + step * (line - north) / (south - north)},
                fmt::format("{:g}", line * interval + 0.0)};  // Adding 0.0 turns -0 into 0.
    }
    return best;
}

}  // namespace

std::vector<ContourHeight> contourHeightsIn(const Terrain& terrain, const Box& box, double cell, double interval) {
    RIDGELINE_ASSERT(cell > 0);
    const Terrain land = terrain::withoutEarthworks(terrain);
    const double size = pixelsBetweenHeights * cell;
    std::vector<ContourHeight> heights;
    forEachCell(box, size, [&](Cell square) {
        // Alternate rows are staggered, so that the labels do not line up in columns.
        const Vector middle = squareOf(square, size).middle() + Vector{square.j % 2 == 0 ? size / 4 : -size / 4, 0};
        if (!box.holds(middle) || !Box::around({}, worldReach - size).holds(middle)) return;
        if (std::optional<ContourHeight> found = heightNear(land, middle, cell, interval))
            heights.push_back(std::move(*found));
    });
    return heights;
}

}  // namespace ridgeline::map
