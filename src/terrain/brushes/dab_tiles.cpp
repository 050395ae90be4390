#include "terrain/brushes/dab_tiles.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "core/smoothstep.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t checkpointsKept = 4;  ///< For each tile.
constexpr float risePerDab = 0.02f;         ///< In radii, at full strength.
constexpr float smoothingPerDab = 0.3f;     ///< The share of the way to its plane, at full strength.

/// Calls `change(map, east, south, squareDistance)` for each node in the dab's bounds. `east` and `south` are metres
/// from its centre, and `squareDistance` is the squared distance in radii, capped at 1.
template <class Change>
void forNodesOf(const Dab& dab, const Box& square, double cell, DabTile::LinearMaps& maps, const Change& change) {
    const auto nodeFrom = [&](double metres) {
        return static_cast<std::size_t>(std::clamp(std::ceil(metres / cell), 0.0, double{DabTile::side}));
    };
    const Box box = boundsOf(dab);
    const std::size_t first = nodeFrom(box.west - square.west);
    const std::size_t end = nodeFrom(box.east - square.west);
    std::array<float, DabTile::side> east{};
    for (std::size_t i = first; i < end; ++i)
        east[i] = static_cast<float>(square.west + static_cast<double>(i) * cell - dab.x);
    const auto inverseSquareRadius = static_cast<float>(1 / (dab.radius * dab.radius));
    for (std::size_t j = nodeFrom(box.north - square.north); j < nodeFrom(box.south - square.north); ++j) {
        const auto south = static_cast<float>(square.north + static_cast<double>(j) * cell - dab.z);
        for (std::size_t i = first; i < end; ++i) {
            const float squareDistance = std::min((east[i] * east[i] + south * south) * inverseSquareRadius, 1.0f);
            change(maps[j * DabTile::side + i], east[i], south, squareDistance);
        }
    }
}

/// Composes a map with a blend toward `target`.
void blendToward(DabTile::LinearMap& map, float target, float weight) {
    constexpr float negligibleValue = 1e-12f;
    // Many dabs would leave a denormal, which is slow.
    map.scale = map.scale < negligibleValue ? 0 : map.scale * (1 - weight);
    map.offset = map.offset * (1 - weight) + target * weight;
    if (std::abs(map.offset) < negligibleValue) map.offset = 0;
}

/// Composes one dab into the tile that covers `square`, whose nodes are `cell` metres apart.
void applyDab(const Dab& dab, const Box& square, double cell, DabTile& tile) {
    // Its dabs are applied with the features, before rivers are routed.
    if (dab.brush == Brush::mountain) return;
    const auto strength = static_cast<float>(dab.strength);
    // The height in metres that smoothing and flattening draw the ground toward.
    const auto targetHeight = static_cast<float>(dab.height);
    const auto falloff = [](float squareDistance) { return (1 - squareDistance) * (1 - squareDistance); };
    if (dab.brush == Brush::raise || dab.brush == Brush::lower) {
        const float rise =
            strength * static_cast<float>(dab.radius) * (dab.brush == Brush::raise ? 1 : -1) * risePerDab;
        forNodesOf(dab, square, cell, tile.ground, [&](DabTile::LinearMap& map, float, float, float squareDistance) {
            map.offset += rise * falloff(squareDistance);
        });
    } else if (dab.brush == Brush::smooth) {
        forNodesOf(dab, square, cell, tile.ground,
                   [&](DabTile::LinearMap& map, float east, float south, float squareDistance) {
                       blendToward(map,
                                   targetHeight + east * static_cast<float>(dab.slopeX) +
                                       south * static_cast<float>(dab.slopeZ),
                                   strength * smoothingPerDab * falloff(squareDistance));
                   });
    } else {
        // Flattening, planting and clearing have their full effect out to a little over half the radius.
        const float targetCover = dab.brush == Brush::plant ? 1 : 0;
        const bool flattens = dab.brush == Brush::flatten;
        forNodesOf(dab, square, cell, flattens ? tile.ground : tile.trees,
                   [&](DabTile::LinearMap& map, float, float, float squareDistance) {
                       blendToward(map, flattens ? targetHeight : targetCover,
                                   strength * smoothstep(1, 0.3f, squareDistance));
                   });
    }
}

}  // namespace

std::shared_ptr<const DabTile> DabCheckpoints::tileOf(const DabList& dabs, int level, Cell cell) const {
    RIDGELINE_ASSERT(level >= 0 && level < 31);
    const auto slot = slots_.get(dabTileKey(level, cell), [] { return std::make_shared<const Slot>(); });
    const std::scoped_lock lock{slot->mutex};
    std::vector<Checkpoint>& checkpoints = slot->checkpoints;
    // Start from the latest checkpoint whose dabs begin this list, and apply only the dabs after it.
    Checkpoint state;
    for (const Checkpoint& each : checkpoints) {
        if (each.applied.count >= state.applied.count && each.applied.isPrefixOf(dabs)) state = each;
    }

    const auto metres = static_cast<double>(1 << level);
    const Box square = squareOf(cell, DabTile::cells * metres);
    std::size_t next =
        dabs.nextTouching(square, (state.scanned.isPrefixOf(dabs) ? state.scanned : state.applied).count);
    if (next < dabs.size()) {
        const auto tile = state.tile ? std::make_shared<DabTile>(*state.tile) : std::make_shared<DabTile>();
        for (; next < dabs.size(); next = dabs.nextTouching(square, next + 1)) {
            applyDab(dabs[next], square, metres, *tile);
            state.applied.count = next + 1;
        }
        state.tile = tile;
        state.applied.digest = dabs.digest(state.applied.count);
    }
    state.scanned = {dabs.size(), dabs.digest(dabs.size())};
    std::erase_if(checkpoints, [&](const Checkpoint& each) { return each.tile == state.tile; });
    if (checkpoints.size() == checkpointsKept) checkpoints.erase(checkpoints.begin());
    checkpoints.push_back(state);
    return state.tile;
}

}  // namespace ridgeline::terrain
