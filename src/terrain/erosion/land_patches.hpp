// The land before erosion, sampled in patches, each of which has the nodes of one tile. Windows that overlap share
// them.
//
// A level is one of erosion's lattices, with 0 the coarsest, and a window is the set of its nodes that is
// simulated at once (erosion_lattice.hpp).
#pragma once

#include <deque>

#include "core/cache.hpp"
#include "terrain/bedrock/volcanoes.hpp"
#include "terrain/erosion/lattice_warp.hpp"
#include "terrain/erosion/level_window.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// The first levels, whose tiles are 2 km across or more. A view needs few of those, so their caches are smaller.
inline constexpr int wideLevels = 3;

struct LandPatch {
    static constexpr int side = tileSide;
    static constexpr std::size_t nodes = std::size_t{side} * side;

    /// What only the first level samples.
    struct Rock {
        float maxCutDepth;    ///< The most metres that erosion may cut.
        float spurs;          ///< Noise about 0. It scales the rise of the land before erosion, by 0 to 2 times.
        float softness;       ///< About -1 to 1: from hard rock to rock that is easily cut.
        float soil;           ///< About -1 to 1: from bare and gullied to deep and rounded.
        float glaciation;     ///< 0 to 1: how far glaciers have worked here.
        float bedOffset;      ///< Metres, not an angle, by which the rock's beds lie lower here. Negative is higher.
        float bedVisibility;  ///< 0 to 1: how strongly the rock's beds show as cliffs and benches.
    };

    // In rows.
    std::array<float, nodes> height{};
    std::array<float, nodes> erosionProtection{};  ///< Channel::shore: 0 to 1, and 1 beside a river or lake.
    std::vector<Rock> rock;
};

/// Samples patches where they are asked for, and keeps a bounded number. It is thread-safe.
class LandPatches {
public:
    /// `land` and `warp` must outlive it. `first` describes any window of level 0, and supplies the settings.
    LandPatches(const WindowContext& first, const HeightSource& land, const LatticeWarp& warp);

    [[nodiscard]] std::shared_ptr<const LandPatch> patch(int level, Cell tile, IfBusy ifBusy) const;

    /// Merges a patch into a window that already holds the fields inherited from the level above. `first` is the index
    /// there of its first node.
    void addTo(LevelWindow& window, int level, std::size_t first, const LandPatch& patch) const;

private:
    /// Samples the land at the nodes of the patch whose first node is `corner`.
    [[nodiscard]] LandPatch sample(int level, Cell corner) const;
    /// The rock at each node, in rows. `points` and `land` are in the order of `nodeOfPoint`.
    [[nodiscard]] std::vector<LandPatch::Rock> sampleRock(const Points& points, const Samples& land) const;
    /// The most metres that erosion may cut below the land's own shape.
    [[nodiscard]] float deepestCutAt(Vector place) const;

    Settings settings_;
    const HeightSource* land_;
    const LatticeWarp* warp_;
    float importedSpacing_;
    float bedsShown_;  ///< 0 to 1: scales Rock::bedVisibility.
    Volcanoes volcanoes_;
    noise::Octaves softness_;
    noise::Octaves soil_;
    noise::Octaves dip_;
    noise::Octaves bedded_;
    noise::Octaves spurs_;
    std::deque<Cache<LandPatch>> patches_;  ///< For each level that samples the land.
};

}  // namespace ridgeline::terrain
