#include "terrain/brushes/brush_layer.hpp"

#include "core/smoothstep.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::terrain {
namespace {

/// Interpolates a tile's maps bilinearly. Among nodes that no dab has touched, the result is exactly the identity.
/// A map turns an old value into `scale * old + offset`. A tile has `side` nodes each way, which are `metres` apart.
DabTile::LinearMap mapAt(const DabTile::LinearMaps& maps, Vector place, double metres, Cell tile) {
    const Vector nodes =
        place * (1 / metres) - Vector{static_cast<double>(tile.i), static_cast<double>(tile.j)} * DabTile::cells;
    const auto i = std::min(static_cast<std::size_t>(nodes.x), DabTile::side - 2);
    const auto j = std::min(static_cast<std::size_t>(nodes.z), DabTile::side - 2);
    const auto mixed = [](DabTile::LinearMap a, DabTile::LinearMap b, double share) {
        const auto t = static_cast<float>(share);
        return DabTile::LinearMap{a.scale + (b.scale - a.scale) * t, a.offset + (b.offset - a.offset) * t};
    };
    const auto row = [&](std::size_t at) {
        return mixed(maps[at * DabTile::side + i], maps[at * DabTile::side + i + 1], nodes.x - static_cast<double>(i));
    };
    return mixed(row(j), row(j + 1), nodes.z - static_cast<double>(j));
}

/// 1 where a brush may move the ground, and 0 under something that stands on it.
float movableShareAt(Vector place, const std::vector<GroundCircle>& footings) {
    float movable = 1;
    for (const GroundCircle& footing : footings) {
        const auto beyond = static_cast<float>((place - footing.middle).length()) - footing.radius;
        movable = std::min(movable, smoothstep(0, PlaceIndex::footingReach, beyond));
    }
    return movable;
}

}  // namespace

std::shared_ptr<const DabTile> BrushLayer::tileAt(int level, Cell cell) const {
    return tiles_.get(dabTileKey(level, cell), [&] { return checkpoints_->tileOf(dabs_, level, cell); });
}

void BrushLayer::apply(const Points& points, const Detail& detail, const PlaceIndex* built, Samples& out) const {
    // Use the finest tiles whose nodes are farther apart than `detail.spacing`.
    constexpr int coarsestTileLevel = 20;
    int level = 0;
    while (level < coarsestTileLevel && (1 << level) <= detail.spacing) ++level;
    const auto metres = static_cast<double>(1 << level);
    if (!dabs_.bounds() || !dabs_.bounds()->grown(metres).overlaps(points.bounds)) return;

    std::vector<std::pair<Cell, std::shared_ptr<const DabTile>>> held;
    // Footings are the circles of ground under stones, posts and towers. They are looked up only once a height changes,
    // and not at all where the samples are too coarse to show anything built.
    std::optional<std::vector<GroundCircle>> footings;
    if (built == nullptr || detail.spacing > Settlements::coarsestSpacing) footings.emplace();
    for (std::size_t i = 0; i < points.count; ++i) {
        const Vector place{points.x[i], points.z[i]};
        const Cell cell = cellAt(place, DabTile::cells * metres);
        const auto found = std::ranges::find_if(held, [&](const auto& each) { return each.first == cell; });
        const DabTile* tile =
            (found != held.end() ? *found : held.emplace_back(cell, tileAt(level, cell))).second.get();
        if (tile == nullptr) continue;

        float& height = out[Channel::height][i];
        const float brushed = mapAt(tile->ground, place, metres, cell)(height);
        if (brushed != height) {
            if (!footings) footings = built->footingsIn(points.bounds);
            // Channel::shore is 1 on water, its banks and earthworks, which brushes leave alone.
            const float change = (std::clamp(brushed, float{lowestEdit}, float{highestEdit}) - height) *
                                 (1 - out[Channel::shore][i]) * movableShareAt(place, *footings);
            height += change;
            // Past a shore the water's surface runs on below the ground, and must stay below it.
            out[Channel::water][i] = std::max(out[Channel::water][i] + std::min(change, 0.0f), seaLevel_);
        }
        if (detail.cover) out[Channel::forest][i] = mapAt(tile->trees, place, metres, cell)(out[Channel::forest][i]);
    }
}

DabTile::LinearMap BrushLayer::treesAt(Vector place) const {
    if (!dabs_.bounds() || !dabs_.bounds()->holds(place)) return {};
    const Cell cell = cellAt(place, DabTile::cells);
    const std::shared_ptr<const DabTile> tile = tileAt(/*level=*/0, cell);
    return tile ? mapAt(tile->trees, place, /*metres=*/1, cell) : DabTile::LinearMap{};
}

// A fifth of a full forest is the least that counts as trees.
bool BrushLayer::isClearing(Vector place) const { return treesAt(place)(1) < 0.2f; }
bool BrushLayer::isPlanted(Vector place) const { return treesAt(place)(0) >= 0.2f; }

}  // namespace ridgeline::terrain
