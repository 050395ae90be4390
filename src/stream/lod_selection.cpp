// A chunk is a square of land with one mesh. A level is a level of detail: 0 is the finest, and each next one has
// chunks twice as wide. The focus is the point on the map that the levels are centred on: the character's, or the
// camera's when it flies. A chunk's parent is the chunk that covers it on the next coarser level.
//
// A chunk is drawn in 4 by 4 patches, and a PatchMask has a bit for each. They are numbered in Morton order, so each
// run of four is a quarter of the chunk, and covers one patch of its parent.
#include "stream/lod_selection.hpp"

#include <algorithm>
#include <bit>
#include <numbers>

#include "core/assert.hpp"

namespace ridgeline::stream {
namespace {

// These three are measured in chunk widths of the level concerned.
/// How far a level can be drawn past its range: the diagonal of a patch of its parent.
constexpr double overhang = std::numbers::sqrt2 / 2;
constexpr double narrowestMorph = 0.125;  // The least width of the zone in which a level morphs.
constexpr double chunkLead = 0.25;        ///< How much sooner a chunk is asked for than it is drawn.

constexpr double bandGrowth = 10;  ///< Chunks a second.
constexpr double unlimited = 1e12;

const Band& bandOf(const Selection& selection, int level) { return selection.bands[static_cast<std::size_t>(level)]; }

Square patchOf(const Square& chunk, std::size_t patch) {
    const double size = chunk.size / patchesAcross;
    return {chunk.corner + glm::dvec2{patchPlace(patch)} * size, size};
}

/// The visible patches of a chunk that its own level draws: those that its parent leaves to it, less those that are
/// near enough for the next finer level.
PatchMask ownPatches(const Selection& selection, const ChunkKey& key, const Chunk& chunk, const Frustum& frustum) {
    const Square square = squareOf(key, selection.layout);
    const double inner = key.level == 0 ? 0 : bandOf(selection, key.level - 1).range;
    PatchMask mask = 0;
    for (std::size_t quarter = 0; quarter < patchCount; quarter += 4) {
        const Square parentPatch{patchOf(square, quarter).corner, square.size / 2};
        if (parentPatch.distanceTo(selection.focus) >= bandOf(selection, key.level).range) continue;
        for (std::size_t patch = quarter; patch < quarter + 4; ++patch) {
            const Square part = patchOf(square, patch);
            const double distance = part.distanceTo(selection.focus);
            if (distance < inner || distance >= selection.layout.viewDistance) continue;
            if (frustum.sees(part, chunk.bounds.patches[patch])) mask |= static_cast<PatchMask>(1U << patch);
        }
    }
    return mask;
}

}  // namespace

int Selection::finestLevelAtFocus() const {
    return static_cast<int>(std::ranges::find_if(bands, [](const Band& band) { return band.range > 0; }) -
                            bands.begin());
}

std::size_t Selection::triangles(const Draw& draw) const {
    const int patches = std::popcount(draw.ground) + std::popcount(draw.water);
    return static_cast<std::size_t>(patches * 2 * layout.cells * layout.cells) / patchCount;
}

std::size_t Selection::triangles() const {
    std::size_t total = 0;
    for (const Draw& draw : draws) total += triangles(draw);
    return total;
}

std::size_t Selection::drawCalls() const {
    return draws.size() +
           static_cast<std::size_t>(std::ranges::count_if(draws, [](const Draw& draw) { return draw.water != 0; }));
}

void adjustBands(Selection& selection, const Scene& scene, const Viewpoint& viewpoint, std::span<const Missing> missing,
                 double seconds) {
    RIDGELINE_ASSERT(seconds >= 0);
    const Layout& layout = scene.layout();
    const auto count = static_cast<std::size_t>(scene.levels());
    // The distance to each level's nearest missing chunk in view.
    std::vector<double> firstGap(count, unlimited);
    for (const Missing& chunk : missing) {
        double& gap = firstGap[static_cast<std::size_t>(chunk.key.level)];
        if (chunk.inView && chunk.distance < layout.viewDistance) gap = std::min(gap, chunk.distance);
    }
    selection.layout = layout;
    selection.focus = viewpoint.focus;
    selection.growing = false;
    // A new scene has no earlier ranges to ease from.
    selection.bands.resize(count, {.morphStart = unlimited, .range = unlimited});
    // The coarsest level has no parent to morph into, and is drawn at any distance.
    selection.bands.back() = {.morphStart = unlimited, .range = 2 * unlimited};

    // From coarse to fine, limit each range by the load radius, the first gap, and the parent's range. A range shrinks
    // at once, but grows gradually.
    for (std::size_t level = count - 1; level-- > 0;) {
        const double size = layout.chunkSize(static_cast<int>(level));
        const double underParent = selection.bands[level + 1].range - (overhang + 2 * narrowestMorph) * size;
        const double withinLoaded = viewpoint.groundRadiusWithin((layout.loadRadius - chunkLead) * size);
        const double goal = std::min({withinLoaded, firstGap[level], underParent});
        const double eased = selection.bands[level].range + bandGrowth * size * seconds;
        selection.growing = selection.growing || eased < goal;
        selection.bands[level].range = std::max(0.0, std::min(goal, eased));
    }
    constexpr double morphStartShare = 0.7;
    // A level morphs over the outer part of its range. It starts later if the finer level reaches that far, but always
    // leaves itself `narrowestMorph`.
    for (std::size_t level = 0; level + 1 < count; ++level) {
        const double size = layout.chunkSize(static_cast<int>(level));
        const double pastChild = level == 0 ? 0 : selection.bands[level - 1].range + overhang * size / 2;
        Band& band = selection.bands[level];
        band.morphStart =
            std::min(std::max(morphStartShare * band.range, pastChild), band.range - narrowestMorph * size);
    }
}

void chooseDraws(Selection& selection, const Scene& scene, const Camera& camera) {
    RIDGELINE_ASSERT(std::ssize(selection.bands) == scene.levels());
    const Frustum frustum{camera};
    selection.culling = camera;
    selection.draws.clear();
    for (int level = 0; level < scene.levels(); ++level) {
        for (const auto& [cell, chunk] : scene.chunks(level)) {
            const ChunkKey key{level, cell};
            if (!frustum.maySee(squareOf(key, selection.layout))) continue;
            const PatchMask ground = ownPatches(selection, key, chunk, frustum);
            if (ground == 0) continue;
            const Chunk* parent = scene.find(key.parent());
            selection.draws.push_back({.key = key,
                                       .mesh = chunk.mesh,
                                       .parent = parent != nullptr ? parent->mesh : chunk.mesh,
                                       .ground = ground,
                                       .water = static_cast<PatchMask>(ground & chunk.bounds.patchesWithWater)});
        }
    }
    // Near before far, so that the depth test spares the shading of hidden land.
    std::ranges::sort(selection.draws, {}, [&](const Draw& draw) {
        return std::tuple{draw.key.level, squareOf(draw.key, selection.layout).distanceTo(selection.focus),
                          draw.key.cell.i, draw.key.cell.j};
    });
}

bool hasHole(const Selection& selection, const Scene& scene) {
    struct Unchecked {
        ChunkKey key;
        std::size_t firstPatch;
        std::size_t patches;
        terrain::HeightRange heights;  ///< As the nearest ancestor that has arrived gives them.
    };
    const Frustum frustum{selection.culling};
    const Layout& layout = scene.layout();
    std::vector<std::unordered_map<Cell, PatchMask, CellHash>> drawn(static_cast<std::size_t>(scene.levels()));
    for (const Draw& draw : selection.draws)
        drawn[static_cast<std::size_t>(draw.key.level)][draw.key.cell] = draw.ground;

    // Each patch in view must be drawn by its own level, or else by a quarter of a chunk on the next finer one.
    std::vector<Unchecked> unchecked;
    const int last = scene.levels() - 1;
    forEachCell(Box::around({selection.focus.x, selection.focus.y}, layout.viewDistance), layout.chunkSize(last),
                [&](Cell cell) {
                    unchecked.push_back(
                        {.key = {last, cell}, .firstPatch = 0, .patches = patchCount, .heights = unknownHeightRange});
                });
    while (!unchecked.empty()) {
        const Unchecked part = unchecked.back();
        unchecked.pop_back();
        const Chunk* chunk = scene.find(part.key);
        const PatchMask mask = drawn[static_cast<std::size_t>(part.key.level)][part.key.cell];
        for (std::size_t patch = part.firstPatch; patch < part.firstPatch + part.patches; ++patch) {
            if ((mask >> patch & 1U) != 0) continue;
            const Square square = patchOf(squareOf(part.key, layout), patch);
            const terrain::HeightRange heights = chunk != nullptr ? chunk->bounds.patches[patch] : part.heights;
            if (square.distanceTo(selection.focus) >= layout.viewDistance || !frustum.sees(square, heights)) continue;
            if (part.key.level == 0) return true;
            // Check the quarter of the child chunk that covers this patch. In Morton order it is four consecutive
            // patches.
            const glm::ivec2 half = patchPlace(patch) / 2;
            const ChunkKey child{part.key.level - 1, {2 * part.key.cell.i + half.x, 2 * part.key.cell.j + half.y}};
            unchecked.push_back({.key = child, .firstPatch = patch % 4 * 4, .patches = 4, .heights = heights});
        }
    }
    return false;
}

std::optional<double> standInHeight(const Selection& selection, const Scene& scene) {
    const int level = selection.finestLevelAtFocus();
    // The true ground is drawn if level 0 is unmorphed for more than this far round the focus.
    constexpr double unmorphedMetres = 3;
    if (level == 0 && selection.bands.front().morphStart > unmorphedMetres) return std::nullopt;
    const Layout& layout = scene.layout();
    const ChunkKey key{level, chunkAt(selection.focus, layout.chunkSize(level))};
    const Chunk* chunk = scene.find(key);
    if (chunk == nullptr) return std::nullopt;
    // Morphing keeps a vertex within its parent's cell.
    const glm::ivec2 first =
        glm::ivec2{(selection.focus - squareOf(key, layout).corner) / Layout::cellSize(level + 1)} * 2;
    float top = -1e9f;
    for (int j = first.y; j <= std::min(first.y + 2, layout.cells); ++j) {
        const float* row = chunk->topHeights.data() + static_cast<std::ptrdiff_t>(j) * (layout.cells + 1);
        for (int i = first.x; i <= std::min(first.x + 2, layout.cells); ++i) top = std::max(top, row[i]);
    }
    return double{top};
}

}  // namespace ridgeline::stream
