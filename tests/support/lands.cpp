#include "support/lands.hpp"

#include <utility>

#include "terrain/pipeline.hpp"

namespace ridgeline::test {
namespace {

using terrain::Channel;

class ShapedLand final : public terrain::HeightSource {
public:
    ShapedLand(Shape shape, float seaLevel) : shape_(std::move(shape)), seaLevel_(seaLevel) {}

    void sample(const terrain::Points& points, const terrain::Detail& /*detail*/,
                terrain::Samples& out) const override {
        out = {};
        for (std::size_t i = 0; i < points.count; ++i) {
            out[Channel::height][i] = static_cast<float>(shape_(points.x[i], points.z[i]));
        }
        terrain::floodWithSea(seaLevel_, points.count, out);
    }

private:
    Shape shape_;
    float seaLevel_;
};

class WoodedLand final : public terrain::HeightSource {
public:
    explicit WoodedLand(Terrain inner) : inner_(std::move(inner)) {}

    void sample(const terrain::Points& points, const terrain::Detail& detail, terrain::Samples& out) const override {
        terrain::landOf(inner_).ground->sample(points, detail, out);
        out[Channel::forest].fill(1);
    }

private:
    Terrain inner_;
};

class GatedLand final : public terrain::HeightSource {
public:
    GatedLand(Terrain inner, Gate& gate) : inner_(std::move(inner)), gate_(&gate) {}

    void sample(const terrain::Points& points, const terrain::Detail& detail, terrain::Samples& out) const override {
        gate_->pass();
        terrain::landOf(inner_).ground->sample(points, detail, out);
    }

private:
    Terrain inner_;
    Gate* gate_;
};

}  // namespace

Terrain wooded(const Terrain& terrain) {
    return terrain::makeTerrain(
        terrain.recipe(), terrain::withGround(terrain::landOf(terrain), std::make_shared<const WoodedLand>(terrain)));
}

Terrain shaped(Shape shape, const Recipe& recipe) {
    const auto seaLevel = static_cast<float>(recipe.get("sea_level"));
    terrain::Land land = terrain::bareLand(recipe, std::make_shared<ShapedLand>(std::move(shape), seaLevel));
    land.isClearing = [](Vector /*place*/) { return true; };
    return terrain::makeTerrain(recipe, std::move(land));
}

Terrain gated(const Terrain& terrain, Gate& gate) {
    const terrain::Land& inner = terrain::landOf(terrain);
    terrain::Land land = terrain::withGround(inner, std::make_shared<GatedLand>(terrain, gate));
    land.isClearing = inner.isClearing;
    return terrain::makeTerrain(terrain.recipe(), std::move(land));
}

Gate::Pause Gate::pause(int threads) {
    const std::scoped_lock lock{mutex_};
    room_ = threads;
    return Pause{this};
}

void Gate::Opener::operator()(Gate* gate) const {
    const std::scoped_lock lock{gate->mutex_};
    gate->room_ = 0;
    gate->changed_.notify_all();
}

void Gate::awaitHeld(int threads) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return held_ >= threads; });
}

void Gate::pass() {
    if (std::this_thread::get_id() == owner_) return;
    std::unique_lock lock{mutex_};
    if (held_ >= room_) return;
    ++held_;
    changed_.notify_all();
    changed_.wait(lock, [&] { return room_ == 0; });
    --held_;
}

}  // namespace ridgeline::test
