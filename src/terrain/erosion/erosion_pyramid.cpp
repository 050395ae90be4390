// Imported land comes from a file or a caller as a grid of heights, instead of being generated. The wide levels are the
// `wideLevels` coarsest, of which a view needs few tiles.
#include "terrain/erosion/erosion_pyramid.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "core/assert.hpp"
#include "core/per_thread.hpp"
#include "terrain/erosion/subdivision.hpp"

namespace ridgeline::terrain {
namespace {

/// Cache capacities, for each level. A tile is 11 KB, or 3 KB on the finest level, where it is only a surface. Most
/// levels are sampled for far ground, and must last until the eye is near enough to need their children.
constexpr std::size_t tilesKeptOn(int level) {
    if (level + 1 == erosionLevels) return 6500;
    return level < wideLevels ? 700 : 1700;
}

/// How a field is interpolated from the level above: smoothly for heights and dip, and linearly for the rest.
Scheme schemeFor(ErosionField field, const WindowContext& context) {
    // Where imported land is not weathered, its heights must be subdivided just as their base is, or the two drift
    // apart.
    const bool followsBase = context.importedSpacing > 0 && !context.isWeatheredImport();
    if (field == ErosionField::height) return followsBase ? Scheme::butterfly : Scheme::draining;
    return field == ErosionField::unerodedHeight || field == ErosionField::bedOffset ? Scheme::butterfly
                                                                                     : Scheme::linear;
}

/// The first of the nodes of the level above that a window is subdivided from.
Cell firstParentNode(const TileRegion& core) {
    return {core.windowCorner().i / 2 - ParentWindow::margin, core.windowCorner().j / 2 - ParentWindow::margin};
}

/// The tiles of the level above that a window is subdivided from. Its margin is wider than it need be, so the outermost
/// nodes of the parent, which could change only the margin, are left out.
TileRegion parentsOf(const TileRegion& core) {
    static_assert(windowMargin - (1 + erosionReach + 1 + ErodedSurface::apronBefore) >= 2);
    const auto above = [](Cell tile) { return tileHolding({tile.i * (tileSide / 2), tile.j * (tileSide / 2)}); };
    TileRegion parents;
    core.forEachRow([&](Cell first, Cell last) { parents.add(above(first + Cell{-1, -1}), above(last + Cell{2, 2})); });
    return parents;
}

/// Copies one field of the tile at `cell` to where it lies in the parent of a window.
void unpackField(const TileFields& from, Cell cell, ErosionField field, const TileRegion& core, ParentWindow& window) {
    const Cell corner{cell.i * tileSide, cell.j * tileSide};
    const Cell first = firstParentNode(core);
    const Cell end = first + Cell{ParentWindow::stride, ParentWindow::stride};
    const auto index = static_cast<std::size_t>(field);
    const std::int64_t west = std::max(first.i, corner.i);
    const std::int64_t columns = std::min(end.i, corner.i + tileSide) - west;
    const float step = packedStep(field);
    const auto unpack = [&](auto count, std::size_t source, float* to) {
        if (isHeight(field)) {
            std::copy_n(&from.heights[index][source], count, to);
        } else {
            const std::int16_t* steps = &from.packed[index - TileFields::heightCount][source];
            for (std::int64_t i = 0; i < count; ++i) to[i] = static_cast<float>(steps[i]) * step;
        }
    };
    for (std::int64_t j = std::max(first.j, corner.j); j < std::min(end.j, corner.j + tileSide); ++j) {
        const auto source = static_cast<std::size_t>((j - corner.j) * tileSide + (west - corner.i));
        float* to = window.values.data() + (j - first.j) * ParentWindow::stride + (west - first.i);
        // A constant length lets the compiler unroll the usual case.
        columns == tileSide ? unpack(std::integral_constant<std::int64_t, tileSide>{}, source, to)
                            : unpack(columns, source, to);
    }
}

/// Fills a window's fields by subdividing those of the level above. `parents` are the tiles of parentsOf.
void inheritFields(const WindowContext& context, std::span<const std::shared_ptr<const ErosionTile>> parents,
                   LevelWindow& window) {
    const std::vector<Cell> cells = parentsOf(*context.core).tiles();
    auto& [heights, other, scratch] = window.parents;
    for (std::size_t index = 0; index < fieldCount; ++index) {
        const auto field = static_cast<ErosionField>(index);
        // These levels take `erodible` from the land's patches instead.
        if (context.level <= lastSampledLevel && field == ErosionField::erodible) continue;
        ParentWindow& parent = field == ErosionField::height ? heights : other;
        for (std::size_t k = 0; k < parents.size(); ++k)
            unpackField(*parents[k]->fields, cells[k], field, *context.core, parent);
        if (field == ErosionField::sqrtArea) {
            subdivideFlow(heights, parent, scratch, context.shape, window.fields[field]);
        } else {
            subdivide(parent, schemeFor(field, context), context.shape, window.fields[field]);
        }
    }
}

/// This thread's working memory. It comes from calloc, so that the rows which only large windows use take up no memory
/// until one is made.
LevelWindow& ownWindow() {
    constexpr auto release = [](void* memory) { std::free(memory); };  // NOLINT(*-no-malloc,*-owning-memory)
    auto& memory = perThread<std::unique_ptr<void, decltype(release)>>();
    std::size_t space = sizeof(LevelWindow) + alignof(LevelWindow);
    if (!memory) memory.reset(std::calloc(1, space));  // NOLINT(*-no-malloc,*-owning-memory)
    void* start = memory.get();
    if (start == nullptr) throw std::bad_alloc{};
    return *static_cast<LevelWindow*>(std::align(alignof(LevelWindow), sizeof(LevelWindow), start, space));
}

}  // namespace

ErosionPyramid::Level::Level(int level) : tiles(tilesKeptOn(level)), planner(level) {}

ErosionPyramid::ErosionPyramid(const Settings& settings, const HeightSource& land,
                               const std::optional<GivenGrid>& given)
    : settings_(settings),
      // finest() is the smaller of the grid's two spacings. An empty grid gives 0, which stands for generated land.
      importedSpacing_(static_cast<float>(given.value_or(GivenGrid{}).finest())),
      beds_(settings),
      warp_(settings),
      patches_(contextOf(/*level=*/0), land, warp_) {
    for (int level = 0; level < erosionLevels; ++level) levels_.emplace_back(level);
}

int ErosionPyramid::firstLevel() const {
    int level = 0;
    while (level < erosionLevels && contextOf(level).isTooCoarseForImport()) ++level;
    return level;
}

std::vector<Cell> ErosionPyramid::missingUnder(const Box& box, int level, Cell tile) const {
    const double tileMetres = tileSide * erosionCell(level);
    // The lattice's axes are slanted, so a square spans this many times its side along each.
    constexpr double slant = 1.5;
    const double longerSide = std::max(box.east - box.west, box.south - box.north);
    const auto reach = static_cast<std::int64_t>(std::min<double>(slant * longerSide / tileMetres + 1, widestCore));
    const std::vector<Cell> near = TileRegion{tile + Cell{-reach, -reach}, tile + Cell{reach, reach}}.tiles();
    // A tile that overlaps the box has its middle within this one.
    constexpr double warpError = 10;  // Metres.
    const Box middles = box.grown(tileMetres * (cos15 + sin15) / 2 + warpError);
    std::vector<Cell> missing;
    Points points;
    for (std::size_t first = 0; first < near.size(); first += blockSize) {
        points.count = 0;
        for (const Cell each : std::span{near}.subspan(first, std::min(blockSize, near.size() - first))) {
            const Vector middle = nodePlace({2 * each.i + 1, 2 * each.j + 1}, tileMetres / 2);
            points.add(middle.x, middle.z);
        }
        points.seal();
        warp_.toWorld(points);
        for (std::size_t k = 0; k < points.count; ++k) {
            if (middles.holds({points.x[k], points.z[k]}) &&
                !levels_[static_cast<std::size_t>(level)].tiles.holds(near[first + k]))
                missing.push_back(near[first + k]);
        }
    }
    return missing;
}

// NOLINTNEXTLINE(misc-no-recursion): one call deep for each level
ErosionPyramid::Tiles ErosionPyramid::tiles(int level, std::span<const Cell> cells,
                                            const std::optional<Box>& swept) const {
    RIDGELINE_ASSERT(level >= 0 && level < erosionLevels);
    const Level& own = levels_[static_cast<std::size_t>(level)];
    const auto isMissing = [&](Cell cell) { return !own.tiles.holds(cell); };
    Tiles found(cells.size());
    while (true) {
        std::vector<Cell> missing;
        for (std::size_t k = 0; k < cells.size(); ++k) {
            if (!found[k]) found[k] = own.tiles.find(cells[k]);
            if (!found[k]) missing.push_back(cells[k]);
        }
        if (missing.empty()) return found;
        // Threads that want the same tiles share the work, and wait only when nothing else is left.
        const auto idle = std::ranges::find_if(missing, [&](Cell cell) { return !own.planner.isBusy(cell); });
        const Cell wanted = idle == missing.end() ? missing.front() : *idle;
        if (swept) std::ranges::copy(missingUnder(*swept, level, wanted), std::back_inserter(missing));
        const TileRegion core = own.planner.plan(wanted, missing, isMissing);
        const Tiles parents = level > 0 ? tiles(level - 1, parentsOf(core).tiles(), /*swept=*/{}) : Tiles{};
        const std::vector<Cell> sampled = level <= lastSampledLevel ? core.withMargin().tiles() : std::vector<Cell>{};
        const Patches patches = getTogether<LandPatch>(
            sampled.size(), [&](std::size_t k, IfBusy busy) { return patches_.patch(level, sampled[k], busy); });
        own.planner.runAlone(core, [&] {
            if (!isMissing(wanted)) return;
            const Tiles made = simulate(level, core, parents, patches);
            for (const Cell cell : core.tiles()) own.tiles.get(cell, [&] { return made[core.indexOf(cell)]; });
            for (std::size_t k = 0; k < cells.size(); ++k) {
                if (core.holds(cells[k])) found[k] = made[core.indexOf(cells[k])];
            }
        });
    }
}

/// Fills a window from the parents and patches, erodes it, and packs the result. Level 0 has no parents, so it starts
/// from the patches alone, with each node draining only itself.
ErosionPyramid::Tiles ErosionPyramid::simulate(int level, const TileRegion& core, const Tiles& parents,
                                               const Patches& patches) const {
    WindowContext context = contextOf(level);
    context.core = &core;
    context.shape = core.windowShape();
    LevelWindow& window = ownWindow();
    if (context.level > 0) {
        inheritFields(context, parents, window);
    } else {
        for (const ErosionField field : {ErosionField::height, ErosionField::unerodedHeight, ErosionField::deposit})
            context.shape.fill(window.fields[field], 0);
        context.shape.fill(window.fields[ErosionField::sqrtArea], 1);
        context.shape.fill(window.fields[ErosionField::metresInsideFloor], farFromAnyFloor);
    }
    const std::vector<Cell> cells = core.withMargin().tiles();
    for (std::size_t k = 0; k < patches.size(); ++k)
        patches_.addTo(window, context.level, core.firstNodeOf(cells[k]), *patches[k]);
    prepareLevel(context, window);
    erode(window.simulation, context.shape, roundRatesOn(context.level));
    return finishLevel(context, window);
}

}  // namespace ridgeline::terrain
