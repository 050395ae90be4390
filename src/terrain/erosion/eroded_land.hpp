// The layer that adds simulated erosion to any land, and leaves its water where it was.
// Between nodes it follows the quartic box spline of Loop, "Smooth Subdivision Surfaces Based on Triangles" (1987).
#pragma once

#include "terrain/erosion/erosion_pyramid.hpp"

namespace ridgeline::terrain {

class ErodedLand final : public HeightSource {
public:
    ErodedLand(const Settings& settings, std::unique_ptr<const HeightSource> land)
        : seaLevel_(settings.seaLevel),
          kept_(keptShare(settings)),
          land_(std::move(land)),
          pyramid_(settings, *land_) {}

    /// With the cover, it also fills `drainage`, `wear`, `deposit` and `glacier`.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    [[nodiscard]] std::optional<Box> extent() const override { return land_->extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return land_->riverNetwork(); }

private:
    float seaLevel_;
    float kept_;
    std::unique_ptr<const HeightSource> land_;
    ErosionPyramid pyramid_;
};

}  // namespace ridgeline::terrain
