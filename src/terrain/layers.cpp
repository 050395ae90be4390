#include "terrain/layers.hpp"

#include "terrain/arenas.hpp"
#include "terrain/classic.hpp"
#include "terrain/drained.hpp"
#include "terrain/regions.hpp"

namespace ridgeline::terrain {
namespace {

std::unique_ptr<const Land> makeShape(const Settings& settings) {
    if (settings.rivers > 0) return std::make_unique<DrainedLand>(settings);
    return std::make_unique<ClassicLand>(settings);
}

class Wilds final : public Land {
public:
    explicit Wilds(const Settings& settings) : regions_(settings), shape_(makeShape(settings)) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        regions_.weigh(points, detail, out);
        shape_->sample(points, detail, out);
        if (detail.cover) regions_.cover(points, detail, out);
    }

private:
    Regions regions_;
    std::unique_ptr<const Land> shape_;
};

class World final : public Land {
public:
    explicit World(const Settings& settings) : wilds_(settings), arenas_(settings, wilds_) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        wilds_.sample(points, detail, out);
        arenas_.level(points, detail, out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override { return arenas_.covers(x, z); }

private:
    Wilds wilds_;
    Arenas arenas_;
};

}  // namespace

std::shared_ptr<const Land> makeLand(const Settings& settings) { return std::make_shared<const World>(settings); }

}  // namespace ridgeline::terrain
