// The layer that adds simulated erosion to any land, and leaves its water where it was.
// Between nodes it follows the quartic box spline of Loop, "Smooth Subdivision Surfaces Based on Triangles" (1987).
#pragma once

#include "terrain/erosion/cell_means.hpp"
#include "terrain/erosion/erosion_pyramid.hpp"

namespace ridgeline::terrain {

/// Generated land is reshaped at every scale. Imported land, from a file or a caller, gains only detail finer than its
/// cells.
class ErodedLand final : public HeightSource {
public:
    /// `given` is the grid that the land came in, or nothing for generated land.
    ErodedLand(const Settings& settings, std::unique_ptr<const HeightSource> land,
               const std::optional<GivenGrid>& given);

    /// With the cover, it also fills `drainage`, `wear`, `deposit` and `glacier`.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    [[nodiscard]] const HeightSource& uneroded() const { return *land_; }

    /// Samples `fresh`, and adds the change that erosion makes to this land, times `strength`. That costs no new
    /// simulation where this land has been seen, and so stands in for the erosion of a land that is much like it.
    void lendErosion(const HeightSource& fresh, float strength, float seaLevel, const Points& points,
                     const Detail& detail, Samples& out) const;

private:
    /// Adds erosion to samples of the uneroded land.
    void erodeSamples(const Points& points, const Detail& detail, Samples& out) const;

    /// The metres that a level would add to imported land, before cell means are restored and water is protected.
    void changeAt(int level, const Points& points, Block<float>& out) const;

    float seaLevel_;
    std::unique_ptr<const HeightSource> land_;
    ErosionPyramid pyramid_;
    std::deque<CellMeans> means_;  ///< On imported land: of the change, for each level.
};

}  // namespace ridgeline::terrain
