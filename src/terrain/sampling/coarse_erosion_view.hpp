// A view of a land without its finest erosion, for choosing routes and sites quickly.
#pragma once

#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// It sets Detail::coarseErosion. `land` must outlive it.
class CoarseErosionView final : public HeightSource {
public:
    explicit CoarseErosionView(const HeightSource& land) : land_(&land) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        Detail coarse = detail;
        coarse.coarseErosion = true;
        land_->sample(points, coarse, out);
    }

private:
    const HeightSource* land_;
};

}  // namespace ridgeline::terrain
