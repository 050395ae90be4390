#include "terrain/pipeline.hpp"

#include "terrain/climate/biomes.hpp"
#include "terrain/erosion/eroded_land.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/settlements/arenas.hpp"
#include "terrain/shape/noise_shape.hpp"
#include "terrain/shape/valley_shape.hpp"

namespace ridgeline::terrain {
namespace {

std::unique_ptr<const HeightSource> makeShape(const Settings& settings) {
    if (settings.rivers > 0) return std::make_unique<ValleyShape>(settings);
    return std::make_unique<NoiseShape>(settings);
}

/// The ground and its water, which may differ by biome.
class ShapeLayer final : public HeightSource {
public:
    ShapeLayer(const Biomes& biomes, std::unique_ptr<const HeightSource> shape)
        : biomes_(&biomes), shape_(std::move(shape)) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        biomes_->fillShares(points, detail, out);
        shape_->sample(points, detail, out);
    }

    [[nodiscard]] std::optional<Box> extent() const override { return shape_->extent(); }
    [[nodiscard]] std::optional<GivenGrid> givenGrid() const override { return shape_->givenGrid(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return shape_->riverNetwork(); }

private:
    const Biomes* biomes_;
    std::unique_ptr<const HeightSource> shape_;
};

/// Erodes the shape, and covers it.
class BiomeLayer final : public HeightSource {
public:
    BiomeLayer(const Settings& settings, std::unique_ptr<const HeightSource> shape)
        : biomes_(settings),
          eroded_(settings.weathering > 0 || settings.strata > 0 || settings.glaciers > 0),
          ground_(std::make_unique<ShapeLayer>(biomes_, std::move(shape))) {
        if (eroded_) ground_ = std::make_unique<ErodedLand>(settings, std::move(ground_));
    }

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        ground_->sample(points, detail, out);
        if (!detail.cover) return;
        if (!eroded_) clearErosion(points.count, out);
        biomes_.fillCover(points, detail, out);
    }

    [[nodiscard]] std::optional<Box> extent() const override { return ground_->extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return ground_->riverNetwork(); }

private:
    Biomes biomes_;
    bool eroded_;
    std::unique_ptr<const HeightSource> ground_;
};

class ArenaLayer final : public HeightSource {
public:
    ArenaLayer(const Settings& settings, std::unique_ptr<const HeightSource> shape)
        : biomeLayer_(settings, std::move(shape)), arenas_(settings, biomeLayer_) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        biomeLayer_.sample(points, detail, out);
        arenas_.level(points, detail, out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override { return arenas_.covers(x, z); }
    [[nodiscard]] std::optional<Box> extent() const override { return biomeLayer_.extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return biomeLayer_.riverNetwork(); }

    [[nodiscard]] const Arenas& arenas() const { return arenas_; }

private:
    BiomeLayer biomeLayer_;
    Arenas arenas_;
};

class EarthworksLayer final : public HeightSource {
public:
    EarthworksLayer(const Settings& settings, std::unique_ptr<const HeightSource> shape)
        : arenaLayer_(settings, std::move(shape)), placeIndex_(settings, arenaLayer_, arenaLayer_.arenas()) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        arenaLayer_.sample(points, detail, out);
        placeIndex_.settlements().level(points, detail, out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override {
        return arenaLayer_.isClearing(x, z) || placeIndex_.isClearing({x, z});
    }
    [[nodiscard]] std::optional<Box> extent() const override { return arenaLayer_.extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return arenaLayer_.riverNetwork(); }
    [[nodiscard]] const PlaceIndex* placeIndex() const override { return &placeIndex_; }

private:
    ArenaLayer arenaLayer_;
    PlaceIndex placeIndex_;
};

}  // namespace

std::shared_ptr<const HeightSource> makeLand(const Settings& settings) {
    return makeLand(settings, makeShape(settings));
}

std::shared_ptr<const HeightSource> makeLand(const Settings& settings, std::unique_ptr<const HeightSource> shape) {
    return std::make_shared<const EarthworksLayer>(settings, std::move(shape));
}

}  // namespace ridgeline::terrain
