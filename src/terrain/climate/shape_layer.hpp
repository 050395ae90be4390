// The lowest layer of a land, which puts a shape on top of the biomes.
#pragma once

#include <memory>

#include "terrain/climate/biomes.hpp"

namespace ridgeline::terrain {

/// The ground and its water, which may differ by biome.
class ShapeLayer final : public HeightSource {
public:
    /// `biomes` must outlive it.
    ShapeLayer(const Biomes& biomes, std::unique_ptr<const HeightSource> shape)
        : biomes_(&biomes), shape_(std::move(shape)) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        biomes_->fillShares(points, detail, out);
        shape_->sample(points, detail, out);
    }

private:
    const Biomes* biomes_;
    std::unique_ptr<const HeightSource> shape_;
};

}  // namespace ridgeline::terrain
