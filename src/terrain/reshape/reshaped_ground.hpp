// A solved lattice as a layer of the land, which can be sampled anywhere and in any detail.
#pragma once

#include "terrain/climate/biomes.hpp"
#include "terrain/heightmap/heightmap_shape.hpp"
#include "terrain/reshape/reshape.hpp"

namespace ridgeline::terrain::reshape {

/// It is immutable. Its only water is the sea.
class ReshapedGround final : public HeightSource {
public:
    /// Solves `sketch` on a lattice of `columns` by `rows`. The detail that is finer than that comes from noise, and
    /// from the seed's own kind of erosion if `settings` have any weathering.
    ReshapedGround(const Settings& settings, const Sketch& sketch, int columns, int rows, float amount = 1);

    /// With the cover, it also fills `drainage`, `wear`, `deposit` and `glacier`.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    /// From 0 where the sketch's mask held the ground, or outside the sketch, to 1 where erosion was free.
    [[nodiscard]] Block<float> freedomAt(const Points& points) const;

    /// Where the highest node lies, among those that were free to erode.
    [[nodiscard]] Vector summit() const { return summit_; }

private:
    /// A value from 0 to 1 for each node, in a byte.
    using Shares = std::vector<std::uint8_t>;

    ReshapedGround(const Settings& settings, const Sketch& sketch, Reshaped land);

    /// Bilinear interpolation. Points outside the lattice get 0.
    void interpolate(const Shares& shares, const Points& points, Block<float>& out) const;

    Vector corner_;
    Vector nodesPerMetre_;
    int columns_;
    int rows_;
    Vector summit_;
    Shares drainage_;
    Shares wear_;
    Shares deposits_;
    Shares freedom_;
    std::unique_ptr<const Biomes> biomes_;  ///< They decide how it weathers. It is null if it does not.
    std::unique_ptr<const HeightSource> shape_;
};

/// The lattice on which to solve a sketch for sampling. It is the coarsest whose cell is at most `wantedCell` metres,
/// unless that would have more than `mostNodes`.
[[nodiscard]] NodeLattice samplingLattice(const Sketch& sketch, float wantedCell, std::size_t mostNodes);

}  // namespace ridgeline::terrain::reshape
