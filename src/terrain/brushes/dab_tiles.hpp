// Any number of dabs, composed into tiles, so that sampling costs the same however many there are.
//
// A dab is one touch of a brush. It maps a height to `scale * height + offset`, and tree cover likewise. Such maps
// compose into one of the same form, which does not depend on the land.
#pragma once

#include <array>
#include <mutex>

#include "core/cache.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::terrain {

/// The composed maps at the nodes of one square, for the ground's height and for tree cover.
struct DabTile {
    static constexpr int cells = 32;
    static constexpr std::size_t side = cells + 1;

    struct LinearMap {
        float scale = 1;
        float offset = 0;

        [[nodiscard]] float operator()(float value) const { return scale * value + offset; }
    };

    using LinearMaps = std::array<LinearMap, side * side>;

    LinearMaps ground;
    LinearMaps trees;
};

/// The last few states of each tile, so that a list with more dabs can continue from one. It is thread-safe, and is
/// shared by every version of a list.
class DabCheckpoints {
public:
    /// The tile with all of `dabs` applied, or null if none touches it. Its nodes are 2^`level` metres apart.
    [[nodiscard]] std::shared_ptr<const DabTile> tileOf(const DabList& dabs, int level, Cell cell) const;

private:
    /// Identifies the first `count` dabs of a list.
    struct Prefix {
        std::size_t count = 0;
        std::uint64_t digest = 0;

        [[nodiscard]] bool isPrefixOf(const DabList& dabs) const {
            return count <= dabs.size() && dabs.digest(count) == digest;
        }
    };

    struct Checkpoint {
        std::shared_ptr<const DabTile> tile;
        Prefix applied;  ///< Up to the last dab that touched it.
        Prefix scanned;  ///< Up to the last dab that was checked. Those after `applied` do not touch it.
    };

    struct Slot {
        mutable std::mutex mutex;
        mutable std::vector<Checkpoint> checkpoints;  ///< Oldest first.
    };

    Cache<Slot> slots_{768};
};

/// One key for a tile of any level.
[[nodiscard]] inline Cell dabTileKey(int level, Cell cell) { return {cell.i * 32 + level, cell.j}; }

}  // namespace ridgeline::terrain
