#include "terrain/drain/grid_lakes.hpp"

#include <algorithm>

#include "core/smoothstep.hpp"
#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {
namespace {

constexpr int tenthsPerCell = 10;  ///< Distances are stored as whole tenths of a cell.
constexpr int tenthsPerDiagonal = 14;
constexpr std::size_t mostLakes = 60000;  ///< A lake's number must fit in 16 bits.
constexpr float levelTolerance = 0.3f;    ///< Metres.
constexpr float leastMeanDepth = 2;       ///< Metres. A shallower hollow is not a lake.
constexpr float sureMeanDepth = 20;       ///< Metres. No bridge or wood makes so deep a hollow, so it is a lake.

/// Tenths of a cell from each marked cell to the nearest that is not: a chamfer transform.
std::vector<std::int16_t> distancesWithin(const FlowGrid& flow, const std::vector<bool>& marked) {
    constexpr int farthest = 30000;
    std::vector<std::int16_t> distances(flow.size());
    for (CellIndex cell = 0; cell < flow.size(); ++cell)
        distances[cell] = marked[cell] && !flow.isOnEdge(cell) ? farthest : 0;
    const auto relax = [&](CellIndex cell) {
        if (distances[cell] == 0) return;
        int least = distances[cell];
        flow.forNeighbours(cell, [&](CellIndex other, int di, int dj) {
            least = std::min(least, distances[other] + (di != 0 && dj != 0 ? tenthsPerDiagonal : tenthsPerCell));
        });
        distances[cell] = static_cast<std::int16_t>(least);
    };
    for (CellIndex cell = 0; cell < flow.size(); ++cell) relax(cell);
    for (CellIndex cell = flow.size(); cell-- > 0;) relax(cell);
    return distances;
}

/// Tenths of a cell from the middle of the smallest lake to its shore.
int narrowestLake(const FlowGrid& flow) {
    // 50 m, but at least 3 cells.
    return static_cast<int>(std::clamp(50 / flow.grid.step, 3.0, 2000.0) * tenthsPerCell);
}

/// The one of `cells` that lies farthest from the edge of its region.
CellIndex widestOf(const std::vector<CellIndex>& cells, const std::vector<std::int16_t>& distances) {
    return *std::ranges::max_element(cells, {}, [&](CellIndex cell) { return distances[cell]; });
}

/// Whether a level area is mostly surrounded by higher ground. That tells a lake from a plateau or a terrace.
bool isEnclosed(const FlowGrid& flow, const std::vector<CellIndex>& cells, float level) {
    std::size_t higher = 0;
    std::size_t lower = 0;
    for (const CellIndex cell : cells) {
        // The neighbours that are missing beyond the grid's edge count as three lower ones.
        if (flow.isOnEdge(cell)) lower += 3;
        flow.forNeighbours(cell, [&](CellIndex other, int, int) {
            higher += flow.heights[other] > level + levelTolerance ? 1U : 0U;
            lower += flow.heights[other] < level - levelTolerance ? 1U : 0U;
        });
    }
    return higher > 5 * lower;
}

/// How many cells, up to `enough`, water from `deepest` would have to cut through to halve its hollow's depth.
int thicknessOfRim(const FlowGrid& flow, CellIndex deepest, int enough) {
    const float level = flow.spill[deepest];
    const float lowered = (level + flow.heights[deepest]) / 2;
    int cut = 0;
    for (CellIndex cell = deepest; flow.receiver[cell] != cell && cut < enough; cell = flow.receiver[cell]) {
        if (flow.spill[cell] < lowered) break;
        cut += flow.heights[cell] > lowered ? 1 : 0;
    }
    return cut;
}

}  // namespace

GridLakes::GridLakes(const FlowGrid& flow, const Settings& settings, Hollows hollows)
    : grid_(flow.grid),
      seaLevel_(settings.seaLevel),
      shoreNoise_(gridNoise(settings, "shores", /*wavelength=*/2.5 * grid_.step, /*octaves=*/3)) {
    if (settings.lakes == 0) return;
    std::vector<bool> claimed(flow.size());
    if (hollows == Hollows::doubtful) findLevelSurfaces(flow, claimed);
    findHollows(flow, hollows, claimed);
    if (!lakes_.empty()) measureShores(flow);
}

/// Adds a lake for each flat area above the sea that is wide enough and enclosed by higher ground.
void GridLakes::findLevelSurfaces(const FlowGrid& flow, std::vector<bool>& claimed) {
    // A cell is flat if it is over a metre above the sea, and within 2 mm of the next cells to the east and south.
    std::vector<bool> level(flow.size());
    for (CellIndex cell = 0; cell + flow.columns() < flow.size(); ++cell) {
        const auto isLevelWith = [&](CellIndex other) {
            return std::abs(flow.heights[other] - flow.heights[cell]) < 0.002f;
        };
        level[cell] = flow.heights[cell] > seaLevel_ + 1 && isLevelWith(cell + 1) && isLevelWith(cell + flow.columns());
    }
    const std::vector<std::int16_t> distances = distancesWithin(flow, level);
    const int narrowest = narrowestLake(flow);
    std::vector<bool> seen(flow.size());
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        if (seen[cell] || distances[cell] < narrowest) continue;
        const float height = flow.heights[cell];
        const std::vector<CellIndex> cells = regionFrom(flow, cell, seen, [&](CellIndex other) {
            return std::abs(flow.heights[other] - height) <= levelTolerance;
        });
        if (isEnclosed(flow, cells, height))
            add(flow, cells, {flow.placeOf(widestOf(cells, distances)), height}, claimed);
    }
}

/// Adds a lake for each depression that is wide, deep and compact enough, and has a thick rim.
void GridLakes::findHollows(const FlowGrid& flow, Hollows hollows, std::vector<bool>& claimed) {
    std::vector<bool> sunken(flow.size());
    for (CellIndex cell = 0; cell < flow.size(); ++cell)
        sunken[cell] = flow.heights[cell] < flow.spill[cell] - riverBankHeight && flow.spill[cell] > seaLevel_ + 2;
    const std::vector<std::int16_t> distances = distancesWithin(flow, sunken);
    const int narrowest = narrowestLake(flow);
    std::vector<bool> seen(flow.size());
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        if (seen[cell] || distances[cell] < narrowest) continue;
        const float spill = flow.spill[cell];
        std::vector<CellIndex> cells =
            regionFrom(flow, cell, seen, [&](CellIndex other) { return sunken[other] && flow.spill[other] == spill; });
        double depths = 0;
        for (const CellIndex each : cells) depths += double{spill - flow.heights[each]};
        const CellIndex widest = widestOf(cells, distances);
        const CellIndex deepest =
            *std::ranges::min_element(cells, {}, [&](CellIndex each) { return flow.heights[each]; });
        const int radius = distances[widest] / tenthsPerCell;
        // Reject a hollow that is much larger than a round lake of its width. It is probably a valley behind a false
        // dam.
        const bool compact = std::ssize(cells) < std::ptrdiff_t{14} * (radius + 1) * (radius + 1);
        const double meanDepth = depths / static_cast<double>(cells.size());
        const bool isSure = hollows == Hollows::allLakes || meanDepth >= double{sureMeanDepth};
        // A level lake at a hollow's outlet takes only its own share of the hollow. One deep inside takes its place.
        const auto isClaimed = [&](CellIndex each) { return claimed[each]; };
        if (isSure && !claimed[widest] && !claimed[deepest]) std::erase_if(cells, isClaimed);
        if (depths >= double{leastMeanDepth} * static_cast<double>(cells.size()) &&
            (isSure || (compact && thicknessOfRim(flow, deepest, radius) >= radius)))
            add(flow, cells, {flow.placeOf(widest), spill - riverBankHeight}, claimed);
    }
}

/// Records a lake over `cells`, unless another has claimed any of them or there are `mostLakes` already.
void GridLakes::add(const FlowGrid& flow, const std::vector<CellIndex>& cells, Lake lake, std::vector<bool>& claimed) {
    if (lakes_.size() == mostLakes || std::ranges::any_of(cells, [&](CellIndex cell) { return claimed[cell]; })) return;
    lakes_.push_back(lake);
    owners_.resize(flow.size());
    inside_.resize(flow.size());
    for (const CellIndex cell : cells) inside_[cell] = 1;
    // A lake owns two rings of cells around it, for its rim, and claims two more, so that two rims never meet.
    const auto owner = static_cast<std::uint16_t>(lakes_.size());
    std::vector<CellIndex> ring = cells;
    for (int rings = 1; rings <= 4; ++rings) {
        std::vector<CellIndex> next;
        for (const CellIndex cell : ring) {
            flow.forNeighbours(cell, [&](CellIndex other, int, int) {
                if (owners_[other] == owner || (rings > 2 && claimed[other])) return;
                if (rings <= 2) owners_[other] = owner;
                claimed[other] = true;
                next.push_back(other);
            });
        }
        ring = std::move(next);
    }
}

/// Turns `inside_` from a mask of the lakes' cells into a signed distance from their shores.
void GridLakes::measureShores(const FlowGrid& flow) {
    std::vector<bool> wet(flow.size());
    for (CellIndex cell = 0; cell < flow.size(); ++cell) wet[cell] = inside_[cell] > 0;
    const std::vector<std::int16_t> distances = distancesWithin(flow, wet);
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        int inside = distances[cell] > 0 ? distances[cell] - tenthsPerCell / 2 : -2 * tenthsPerCell;
        if (owners_[cell] != 0 && distances[cell] <= tenthsPerCell) {
            // Beside a shore, estimate the distance from how many neighbours are wet, which rounds off the grid's
            // steps.
            int neighbours = distances[cell] > 0 ? 2 : 0;
            flow.forNeighbours(cell, [&](CellIndex other, int, int) { neighbours += distances[other] > 0 ? 1 : 0; });
            // The cell itself counts twice, so the count is out of 10, and 5 puts it on the shore.
            if (neighbours > 0) inside = 3 * neighbours - 15;
        }
        inside_[cell] = static_cast<std::int16_t>(inside);
    }
}

std::optional<float> GridLakes::levelAt(CellIndex cell) const {
    if (lakes_.empty() || owners_[cell] == 0 || inside_[cell] <= -2 * tenthsPerCell) return std::nullopt;
    return lakes_[owners_[cell] - 1U].level;
}

void GridLakes::fill(const Points& points, Samples& out) const {
    if (lakes_.empty()) return;
    const auto columns = static_cast<std::size_t>(grid_.columns);
    const auto cell = static_cast<float>(grid_.step);
    std::optional<Block<float>> shoreOffsets;
    for (std::size_t k = 0; k < points.count; ++k) {
        const Vector at = Vector{points.x[k] - grid_.x, points.z[k] - grid_.z} * (1 / grid_.step);
        if (at.x < 0 || at.z < 0 || at.x >= grid_.columns - 1 || at.z >= grid_.rows - 1) continue;
        const std::size_t first = static_cast<std::size_t>(at.z) * columns + static_cast<std::size_t>(at.x);
        const auto east = static_cast<float>(at.x - std::floor(at.x));
        const auto south = static_cast<float>(at.z - std::floor(at.z));
        // The lake of the nearest of the four cells around the point.
        const std::uint16_t owner = owners_[first + (east < 0.5f ? 0 : 1) + (south < 0.5f ? 0 : columns)];
        if (owner == 0) continue;
        if (!shoreOffsets) terrain::fill(shoreNoise_, points, /*detail=*/{}, shoreOffsets.emplace());
        const auto row = [&](std::size_t from) {
            return static_cast<float>(inside_[from]) * (1 - east) + static_cast<float>(inside_[from + 1]) * east;
        };
        // Cells inside the shore, interpolated bilinearly, with noise to make the shore irregular.
        const float inside =
            (row(first) * (1 - south) + row(first + columns) * south) / tenthsPerCell + 0.5f * (*shoreOffsets)[k];
        fillBasin(inside * cell, lakes_[owner - 1U].level, /*margin=*/0.9f * cell, k, out);
    }
}

void fillBasin(float inside, float level, float margin, std::size_t index, Samples& out) {
    if (inside <= -margin) return;
    float& height = out[Channel::height][index];
    // The basin has the profile of `lakeBasin` in hydrology/water_carving-inl.hpp.
    constexpr float shelfSlope = 0.075f;
    constexpr float inverseMaxDepth = 0.045f;
    const float shelf = inside * shelfSlope;
    if (inside > 0) {
        const float bed = level - shelf / (1 + shelf * inverseMaxDepth);
        height = bed + std::min(height - bed, 0.0f) * smoothstep(0, margin, inside);
    } else {
        height += (level + std::min(-shelf, riverBankHeight) - height) * smoothstep(-margin, -0.12f * margin, inside);
    }
    float& water = out[Channel::water][index];
    water = std::max(water, inside > 0 ? level : std::min(level, height + inside * 0.03f));
    out[Channel::damp][index] = std::max(out[Channel::damp][index], smoothstep(-0.9f * margin, 0, inside));
    out[Channel::shore][index] = std::max(out[Channel::shore][index], smoothstep(-margin, -0.1f * margin, inside));
}

}  // namespace ridgeline::terrain
