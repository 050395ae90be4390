// Heights from a caller's function.
#pragma once

#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// The shape that a user's own function gives, at every level of detail.
class FunctionShape final : public HeightSource {
public:
    FunctionShape(HeightFunction height, float seaLevel);

    /// Leaves the cover's channels alone.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    HeightFunction height_;
    float seaLevel_;
};

}  // namespace ridgeline::terrain
