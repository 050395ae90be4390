#include "game/movement/ground.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "core/assert.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {

using terrain::Channel;

constexpr std::int64_t patchCacheSide =
    8;  ///< Patches along a side of the cache, which wraps around in both directions.

Ground::Ground(const Terrain& terrain, const Wind& wind)
    : Ground(terrain, wind,
             std::make_shared<const Ground>(Ground{terrain::withoutEarthworks(terrain), wind, nullptr})) {}

Ground::Ground(Terrain terrain, const Wind& wind, std::shared_ptr<const Ground> fromAfar)
    : terrain_(std::move(terrain)),
      fromAfar_(std::move(fromAfar)),
      obstacles_(terrain_),
      solids_(terrain_),
      updrafts_(terrain_, wind),
      patches_(patchCacheSide * patchCacheSide) {}

const Ground::Patch& Ground::patchAt(Cell cell) const {
    const auto wrapped = [](std::int64_t index) { return (index % patchCacheSide + patchCacheSide) % patchCacheSide; };
    Patch& patch = patches_[static_cast<std::size_t>(wrapped(cell.j) * patchCacheSide + wrapped(cell.i))];
    if (patch.filled && patch.cell == cell) return patch;
    terrain::Planes planes{};
    planes[Channel::height] = patch.height.data();
    planes[Channel::water] = patch.water.data();
    planes[Channel::flowX] = patch.flowX.data();
    planes[Channel::flowZ] = patch.flowZ.data();
    // The grid is {west, north, step, columns, rows}. The 0 in the call below asks for full detail.
    const Grid grid{static_cast<double>(cell.i * patchCells), static_cast<double>(cell.j * patchCells), 1, patchSide,
                    patchSide};
    terrain::sampleGrid(*terrain::landOf(terrain_).ground, grid, 0, planes);
    patch.filled = true;
    patch.cell = cell;
    return patch;
}

const Ground& Ground::seenFrom(const glm::dvec3& eye) const {
    constexpr double highUp = 120;  // Metres.
    return fromAfar_ && eye.y > fromAfar_->at({eye.x, eye.z}).height + highUp ? *fromAfar_ : *this;
}

Ground::Contact Ground::at(glm::dvec2 place) const {
    const glm::dvec2 corner = glm::floor(place);
    const glm::dvec2 cell = glm::floor(corner / double{patchCells});
    const Patch& patch = patchAt({static_cast<std::int64_t>(cell.x), static_cast<std::int64_t>(cell.y)});
    const glm::dvec2 within = corner - cell * double{patchCells};
    const std::size_t nw = static_cast<std::size_t>(within.y) * patchSide + static_cast<std::size_t>(within.x);
    const std::size_t ne = nw + 1;
    const std::size_t sw = nw + patchSide;
    const std::size_t se = sw + 1;
    const glm::vec2 across{place - corner};
    const auto blend = [&](const Corners& values) {
        return double{terrain::heightInCell(values[nw], values[ne], values[sw], values[se], across.x, across.y)};
    };
    const Corners& heights = patch.height;
    // Each 1 m cell is two triangles, split from north-west to south-east. Use the slope of the one that holds `place`.
    const glm::dvec2 slope = across.x >= across.y ? glm::dvec2{heights[ne] - heights[nw], heights[se] - heights[ne]}
                                                  : glm::dvec2{heights[se] - heights[sw], heights[sw] - heights[nw]};
    return {.height = blend(heights),
            .slope = slope,
            .waterLevel = blend(patch.water),
            .flow = {blend(patch.flowX), blend(patch.flowZ)}};
}

Footing footingOf(const FootingCover& cover) {
    constexpr float looseDeposit = 0.3f;          // Share of the ground that is loose sediment.
    constexpr double screeSlopeOnDeposit = 0.45;  // Rise over run.
    constexpr double screeSlope = 0.75;           // Rise over run.
    if (cover.snow > 0.5f) return Footing::snow;
    if (cover.sand > 0.5f) return Footing::sand;
    return cover.slope > (cover.deposit > looseDeposit ? screeSlopeOnDeposit : screeSlope) ? Footing::scree
                                                                                           : Footing::turf;
}

Footing Ground::footingAt(glm::dvec2 place) const {
    constexpr double square = 6;  // Metres.
    if (snowCovered_) return Footing::snow;
    const Cell cell = cellAt({place.x, place.y}, square);
    if (std::exchange(footingCell_, cell) == cell) return footing_;
    const Vector middle = squareOf(cell, square).middle();
    constexpr bool withCoverChannels = true;
    const auto cover = terrain::samplePoint(*terrain::landOf(terrain_).ground, middle.x, middle.z, withCoverChannels);
    footing_ = footingOf({glm::length(at({middle.x, middle.z}).slope), cover[Channel::deposit], cover[Channel::desert],
                          std::max(cover[Channel::snow], cover[Channel::glacier])});
    return footing_;
}

double Ground::highestNear(glm::dvec2 place, double halfWidth, Water water) const {
    RIDGELINE_ASSERT(halfWidth >= 0 && halfWidth <= 0.5);
    // The surface is flat between the mesh's edges, so it peaks where they cross each other or the square's sides.
    const glm::dvec2 low = place - halfWidth;
    const glm::dvec2 high = place + halfWidth;
    const glm::dvec2 lattice = glm::clamp(glm::round(place), low, high);
    double highest = -1e9;
    const auto visit = [&](double x, double z) {
        const Contact contact = at(glm::clamp({x, z}, low, high));
        highest = std::max({highest, contact.height, water == Water::counted ? contact.waterLevel : highest});
    };
    for (const double x : {low.x, lattice.x, high.x}) {
        for (const double z : {low.y, lattice.y, high.y}) visit(x, z);
    }
    // These are the points where the cells' diagonals cross the square's sides.
    for (const glm::dvec2 side : {low, high}) {
        visit(side.x, side.x + std::round(place.y - side.x));
        visit(side.y + std::round(place.x - side.y), side.y);
    }
    return highest;
}

}  // namespace ridgeline::game
