// The result of `erode` as a layer of the land, so that it can be written in any format that land is exported in.
#pragma once

#include "ridgeline/erode.hpp"
#include "terrain/reshape/fields.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain::reshape {

/// It passes exactly through every sample, and is bilinear between them. Its only water is the sea.
class ErodedSamples final : public HeightSource {
public:
    ErodedSamples(ErodedHeights eroded, Vector middle, float seaLevel)
        : eroded_(std::move(eroded)), middle_(middle), seaLevel_(seaLevel) {}

    /// With the cover, it also fills `drainage`, `wear`, `deposit` and `glacier`.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    ErodedHeights eroded_;
    Vector middle_;
    float seaLevel_;
};

}  // namespace ridgeline::terrain::reshape
