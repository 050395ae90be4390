// The last layer: what the brushes have done to the ground and the trees.
//
// A dab is one touch of a brush. Dabs are composed into square tiles (dab_tiles.hpp), whose nodes each hold a "map"
// from the old height or tree cover to the new. A tile's `level` is its level of detail: its nodes are 2^level metres
// apart.
#pragma once

#include "terrain/brushes/dab_tiles.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

/// Applies the dabs, except on rivers, lakes, their banks and anything built. It is thread-safe.
class BrushLayer {
public:
    BrushLayer(DabList dabs, float seaLevel, std::shared_ptr<const DabCheckpoints> checkpoints)
        : dabs_(std::move(dabs)), seaLevel_(seaLevel), checkpoints_(std::move(checkpoints)) {}

    /// A layer for another list of dabs, which reuses this one's tiles as far as the two lists agree.
    [[nodiscard]] std::shared_ptr<const BrushLayer> withDabs(DabList dabs) const {
        return std::make_shared<const BrushLayer>(std::move(dabs), seaLevel_, checkpoints_);
    }

    /// If `built` is not null, the ground under its stones, posts and towers is left alone.
    void apply(const Points& points, const Detail& detail, const PlaceIndex* built, Samples& out) const;

    /// Whether the trees have been cleared from a place, and whether they have been planted there.
    [[nodiscard]] bool isClearing(Vector place) const;
    [[nodiscard]] bool isPlanted(Vector place) const;

private:
    /// What the brushes make of the tree cover at a place.
    [[nodiscard]] DabTile::LinearMap treesAt(Vector place) const;
    [[nodiscard]] std::shared_ptr<const DabTile> tileAt(int level, Cell cell) const;

    DabList dabs_;
    float seaLevel_;
    std::shared_ptr<const DabCheckpoints> checkpoints_;
    Cache<DabTile> tiles_{512};
};

}  // namespace ridgeline::terrain
