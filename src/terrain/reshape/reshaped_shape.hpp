// The key `reshape`: erodes land that was given by a file or a caller, as `ridgeline erode` does.
#pragma once

#include "core/lazy.hpp"
#include "terrain/reshape/reshaped_ground.hpp"

namespace ridgeline::terrain::reshape {

/// Its first use solves the whole area, which may take half a second.
class ReshapedShape final : public HeightSource {
public:
    /// Whether an area has a shape that can be solved.
    [[nodiscard]] static bool suits(const Box& area);

    /// `given` has samples `givenCell` metres apart. If `goesOn`, it continues beyond `area`, so erosion fades out
    /// toward the edge.
    ReshapedShape(const Settings& settings, std::unique_ptr<const HeightSource> given, const Box& area,
                  double givenCell, bool goesOn);

    /// With the cover, it also fills `drainage`, `wear`, `deposit` and `glacier`.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    /// The nodes on which it is solved.
    [[nodiscard]] Grid nodes() const;

private:
    [[nodiscard]] std::unique_ptr<const ReshapedGround> solve() const;

    Settings settings_;
    std::unique_ptr<const HeightSource> given_;
    Sketch sketch_;  ///< It has no heights, which are sampled only when it is solved.
    NodeLattice lattice_;
    bool goesOn_;
    Lazy<std::unique_ptr<const ReshapedGround>> ground_;
};

/// A land's heights at the nodes of a lattice, without the detail that it cannot show. `size` is its extent in metres.
[[nodiscard]] Field sampledOn(const HeightSource& land, const NodeLattice& lattice, Vector size);

}  // namespace ridgeline::terrain::reshape
