#include "terrain/features/river_crossings.hpp"

#include <set>

#include "core/cell.hpp"
#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double searchedSquare = 1024;  ///< Metres.
constexpr float joiningWidth = 150;      ///< Metres beyond a footprint.

/// The squares, as row and column, that the edge of some footprint may cross. The set keeps them in a fixed order.
std::set<std::pair<std::int64_t, std::int64_t>> squaresAbout(const Landforms& land) {
    std::set<std::pair<std::int64_t, std::int64_t>> squares;
    for (const Footprint& footprint : land.footprints()) {
        if (footprint.coversArea()) {
            // The rivers that a range leaves alone may cross any part of it.
            forEachCell(footprint.reach, searchedSquare, [&](Cell cell) { squares.emplace(cell.j, cell.i); });
            continue;
        }
        const double outer = double{footprint.width + joiningWidth} + 200;
        for (const Vector point : footprint.line) {
            forEachCell(Box::around(point, outer), searchedSquare, [&](Cell cell) {
                const double distance = (squareOf(cell, searchedSquare).middle() - point).length();
                if (distance < outer + searchedSquare && distance > double{footprint.width} - searchedSquare)
                    squares.emplace(cell.j, cell.i);
            });
        }
    }
    return squares;
}

/// Adds the ends of `reaches` to the lists of `crossings`. Points 2k and 2k + 1 are the start and end of reach k.
void classifyReaches(const Landforms& land, std::span<const Reach> reaches, RiverCrossings& crossings) {
    Points ends;
    for (const Reach& reach : reaches) {
        ends.add(reach.start.x, reach.start.z);
        ends.add(reach.start.x + double{reach.dx}, reach.start.z + double{reach.dz});
    }
    ends.seal();
    const Block<float> beyond = land.nearnessOf(ends).beyond;
    // Erosion does not move rivers, so its coarse levels give the same water.
    Samples samples;
    land.context().ground->sample(ends, {.coarseErosion = true}, samples);
    for (std::size_t i = 0; i < ends.count; ++i) {
        const bool runs = samples[Channel::water][i] > samples[Channel::height][i] &&
                          (samples[Channel::flowX][i] != 0 || samples[Channel::flowZ][i] != 0);
        if (!runs || beyond[i] < fadeWidth) continue;
        const Reach& reach = reaches[i / 2];
        const bool isStart = i % 2 == 0;
        const CoursePoint point{
            {ends.x[i], ends.z[i]}, samples[Channel::water][i], reach.halfWidth + (isStart ? 0 : reach.widening)};
        // `i ^ 1` is the reach's other end. If that lies where rivers are removed, this reach crosses the boundary.
        if (beyond[i ^ 1U] < fadeWidth) {
            (isStart ? crossings.entering : crossings.leaving).push_back(point);
            continue;
        }
        if (isStart && beyond[i] < joiningWidth) crossings.outside.push_back(point);
        if (isStart && beyond[i] < detourWidth) {
            const CoursePoint end{
                {ends.x[i + 1], ends.z[i + 1]}, samples[Channel::water][i + 1], reach.halfWidth + reach.widening};
            crossings.passing.push_back({point, end});
        }
    }
}

}  // namespace

RiverCrossings findCrossings(const Landforms& land) {
    RiverCrossings crossings;
    const RiverNetwork* network = land.context().rivers;
    if (network == nullptr) return crossings;
    for (const auto& [j, i] : squaresAbout(land)) {
        const Box square = squareOf({i, j}, searchedSquare);
        std::vector<Reach> reaches = network->reachesIn(square);
        // Keep each reach only in the square where it starts, so that none is counted twice.
        std::erase_if(reaches, [&](const Reach& reach) { return !square.holds(reach.start); });
        constexpr std::size_t batch = 24;
        for (std::size_t first = 0; first < reaches.size(); first += batch)
            classifyReaches(land, std::span{reaches}.subspan(first, std::min(batch, reaches.size() - first)),
                            crossings);
    }
    std::ranges::stable_sort(crossings.entering, std::greater{}, &CoursePoint::halfWidth);
    return crossings;
}

}  // namespace ridgeline::terrain
