// Imported land comes from a file or a caller as a grid of heights, instead of being generated. A whole tile holds the
// fields that the next finer level inherits, and also its surface, which is the result that callers read. The wide
// levels are the `wideLevels` coarsest, whose tiles are 12 km across or more, so that a view needs few of them.
#include "terrain/erosion/erosion_pyramid.hpp"

#include <algorithm>
#include <span>

#include "core/assert.hpp"
#include "core/per_thread.hpp"
#include "terrain/erosion/subdivision.hpp"

namespace ridgeline::terrain {
namespace {

/// Cache capacities, for each level. A whole tile is 320 KB, of which its surface is 80.
constexpr std::size_t wholeTilesKept = 60;
constexpr std::size_t wideTilesKept = 32;
constexpr std::size_t surfacesKept = 80;
constexpr std::size_t finestSurfacesKept = 256;  ///< A large export needs two rows of them.

/// Division by `tileCore` that rounds down, for negative nodes too.
std::int64_t tileHolding(std::int64_t node) { return (node >= 0 ? node : node - (tileCore - 1)) / tileCore; }

/// How a field is interpolated from the level above: smoothly for heights and dip, and linearly for the rest.
Scheme schemeFor(ErosionField field, const WindowContext& context) {
    // Where imported land is not weathered, its heights must be subdivided just as their base is, or the two drift
    // apart.
    const bool followsBase = context.importedSpacing > 0 && !context.isWeatheredImport();
    if (field == ErosionField::height) return followsBase ? Scheme::butterfly : Scheme::draining;
    return field == ErosionField::unerodedHeight || field == ErosionField::bedOffset ? Scheme::butterfly
                                                                                     : Scheme::linear;
}

/// The first of the nodes of the level above that a tile's window is subdivided from.
Cell firstParentNode(Cell cell) {
    return {windowCorner(cell).i / 2 - ParentWindow::margin, windowCorner(cell).j / 2 - ParentWindow::margin};
}

/// The tiles of the level above that this tile's window is subdivided from, row by row.
std::vector<Cell> parentsOf(Cell cell) {
    const Cell first = firstParentNode(cell);
    std::vector<Cell> parents;
    for (std::int64_t j = tileHolding(first.j); j <= tileHolding(first.j + ParentWindow::side - 1); ++j) {
        for (std::int64_t i = tileHolding(first.i); i <= tileHolding(first.i + ParentWindow::side - 1); ++i)
            parents.push_back({i, j});
    }
    return parents;
}

/// Copies one field of the tile at `cell` to where it lies in a window that begins at the node `first`.
void unpackField(const ErosionTile& from, Cell cell, ErosionField field, Cell first, ParentWindow& window) {
    const Cell corner{cell.i * tileCore, cell.j * tileCore};
    const Cell end = first + Cell{ParentWindow::side, ParentWindow::side};
    const std::int64_t west = std::max(first.i, corner.i);
    const std::int64_t columns = std::min(end.i, corner.i + tileCore) - west;
    for (std::int64_t j = std::max(first.j, corner.j); j < std::min(end.j, corner.j + tileCore); ++j) {
        const auto source = static_cast<std::size_t>((j - corner.j) * tileCore + (west - corner.i));
        float* to = window.values.data() + (j - first.j) * ParentWindow::side + (west - first.i);
        if (isHeight(field)) {
            std::copy_n(&from.heights.at(static_cast<std::size_t>(field))[source], columns, to);
        } else {
            const std::int16_t* steps = &from.packed[field][source];
            std::transform(steps, steps + columns, to,
                           [step = packedStep(field)](std::int16_t count) { return static_cast<float>(count) * step; });
        }
    }
}

/// Fills a window's fields by subdividing those of the level above. `parents` are in the order of parentsOf.
void inheritFields(const WindowContext& context, Cell cell, std::span<const std::shared_ptr<const ErosionTile>> parents,
                   LevelWindow& window) {
    const std::vector<Cell> cells = parentsOf(cell);
    ParentWindow parent;
    ParentWindow heights;
    for (std::size_t index = 0; index < fieldCount; ++index) {
        const auto field = static_cast<ErosionField>(index);
        // These levels take `erodible` from the land's patches instead.
        if (context.level <= lastSampledLevel && field == ErosionField::erodible) continue;
        for (std::size_t k = 0; k < parents.size(); ++k)
            unpackField(*parents[k], cells[k], field, firstParentNode(cell), parent);
        if (field == ErosionField::height) heights = parent;
        if (field == ErosionField::sqrtArea) {
            subdivideFlow(heights, parent, window.fields[field]);
        } else {
            subdivide(parent, schemeFor(field, context), window.fields[field]);
        }
    }
}

}  // namespace

ErosionPyramid::ErosionPyramid(const Settings& settings, const HeightSource& land,
                               const std::optional<GivenGrid>& given)
    : settings_(settings),
      // finest() is the smaller of the grid's two spacings. An empty grid gives 0, which stands for generated land.
      importedSpacing_(static_cast<float>(given.value_or(GivenGrid{}).finest())),
      beds_(settings),
      warp_(settings),
      patches_(contextOf(/*level=*/0, /*cell=*/{}), land, warp_) {
    for (int level = 0; level < erosionLevels; ++level) {
        const std::size_t kept = level < wideLevels ? wideTilesKept : wholeTilesKept;
        // The finest level is no level's parent, and only its surfaces are read, so it keeps just 4 whole tiles.
        tiles_.emplace_back(level + 1 < erosionLevels ? kept : 4);
        surfaces_.emplace_back(level + 1 < erosionLevels ? surfacesKept : finestSurfacesKept);
    }
}

int ErosionPyramid::firstLevel() const {
    int level = 0;
    while (level < erosionLevels && contextOf(level, {}).isTooCoarseForImport()) ++level;
    return level;
}

std::shared_ptr<const ErodedSurface> ErosionPyramid::surface(int level, Cell cell) const {
    RIDGELINE_ASSERT(level >= 0 && level < erosionLevels);
    return surfaces_[static_cast<std::size_t>(level)].get(cell,
                                                          [&] { return tile(level, cell, IfBusy::wait)->surface; });
}

// NOLINTBEGIN(misc-no-recursion): one call deep for each level
std::shared_ptr<const ErosionTile> ErosionPyramid::tile(int level, Cell cell, IfBusy ifBusy) const {
    const Cache<ErosionTile>& tiles = tiles_[static_cast<std::size_t>(level)];
    if (std::shared_ptr<const ErosionTile> found = tiles.find(cell)) return found;
    const std::vector<Cell> above = level > 0 ? parentsOf(cell) : std::vector<Cell>{};
    // getTogether fetches each of a count of values, and shares the work with other threads that want them.
    const Parents parents = getTogether<ErosionTile>(
        above.size(), [&](std::size_t k, IfBusy busy) { return tile(level - 1, above[k], busy); });
    const Patches patches =
        getTogether<LandPatch>(level <= lastSampledLevel ? LandPatches::inWindow : 0,
                               [&](std::size_t k, IfBusy busy) { return patches_.patch(level, cell, k, busy); });
    return tiles.getOnce(cell, [&] { return makeTile(level, cell, parents, patches); }, ifBusy);
}
// NOLINTEND(misc-no-recursion)

/// Fills a window from the parents and patches, erodes it, and packs the result. Level 0 has no parents, so it starts
/// from the patches alone, with each node draining only itself.
ErosionTile ErosionPyramid::makeTile(int level, Cell cell, const Parents& parents, const Patches& patches) const {
    auto& window = perThread<std::unique_ptr<LevelWindow>>();
    if (!window) window = std::make_unique<LevelWindow>();
    const WindowContext context = contextOf(level, cell);
    if (level > 0) {
        inheritFields(context, cell, parents, *window);
    } else {
        for (const ErosionField field : {ErosionField::height, ErosionField::unerodedHeight, ErosionField::deposit})
            window->fields[field].values.fill(0);
        window->fields[ErosionField::sqrtArea].values.fill(1);
        window->fields[ErosionField::metresInsideFloor].values.fill(farFromAnyFloor);
    }
    for (std::size_t k = 0; k < patches.size(); ++k) patches_.addTo(*window, level, k, *patches[k]);
    prepareLevel(context, *window);
    erode(window->simulation, roundRatesOn(level));
    return finishLevel(context, *window);
}

}  // namespace ridgeline::terrain
