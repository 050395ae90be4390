#include <algorithm>
#include <map>

#include "support/catch.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/wild_scatter.hpp"

using namespace ridgeline;
using terrain::ScatterLayer;
using terrain::Species;

TEST_CASE("wild things keep off roads and out of deep water, and crags to ground that no footpath takes") {
    std::map<Species, int> counts;
    int gentleCrags = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Terrain terrain{Recipe::fromSeed(seed)};
        std::vector<terrain::Prop> props;
        for (const ScatterLayer layer : {ScatterLayer::thicket, ScatterLayer::heath, ScatterLayer::crags}) {
            for (std::int64_t plot = -12; plot < 12; ++plot)
                terrain::scatter(terrain, layer, cellAt({static_cast<double>(plot) * 300, 0}, cellSizeOf(layer)), 32,
                                 props);
        }
        for (const terrain::Prop& prop : props) {
            if (++counts[prop.species] > 400) continue;
            const auto at = terrain::samplePoint(*terrain::landOf(terrain).ground, prop.x, prop.z, true);
            REQUIRE(at[terrain::Channel::road] < 0.5f);
            REQUIRE(at[terrain::Channel::water] - at[terrain::Channel::height] < 0.5f);
            REQUIRE(prop.y <= at[terrain::Channel::height]);
            const auto rise = [&](double x, double z) {
                return (terrain.heightAt(prop.x + x, prop.z + z) - terrain.heightAt(prop.x - x, prop.z - z)) / 16;
            };
            gentleCrags += prop.species == Species::crag && std::hypot(rise(8, 0), rise(0, 8)) < 0.8f ? 1 : 0;
        }
    }
    CHECK(counts.size() >= 10);
    CHECK(counts[Species::crag] > 50);
    CHECK(gentleCrags < counts[Species::crag] / 20);
}

TEST_CASE("wild things are the same however their cells are grouped") {
    const Terrain terrain{Recipe::fromSeed(2, "alpine")};
    for (const ScatterLayer layer : {ScatterLayer::thicket, ScatterLayer::heath, ScatterLayer::crags}) {
        std::vector<terrain::Prop> whole;
        std::vector<terrain::Prop> pieces;
        terrain::scatter(terrain, layer, {0, 0}, 96, whole);
        for (std::int64_t i = 0; i < 9; ++i) terrain::scatter(terrain, layer, {i % 3 * 32, i / 3 * 32}, 32, pieces);
        for (std::vector<terrain::Prop>* props : {&whole, &pieces})
            std::ranges::sort(*props, {}, [](const terrain::Prop& prop) { return std::pair{prop.x, prop.z}; });
        CHECK(whole == pieces);
    }
}

namespace {

/// The props of one species, from plots spread over 12 km of land.
std::vector<terrain::Prop> sampleOf(const Terrain& terrain, ScatterLayer layer, Species species) {
    std::vector<terrain::Prop> props;
    for (int plot = 0; plot < 144; ++plot) {
        const int row = plot / 12;
        terrain::scatter(terrain, layer, cellAt({plot % 12 * 1000.0, row * 1000.0}, cellSizeOf(layer)), 16, props);
    }
    std::erase_if(props, [&](const terrain::Prop& prop) { return prop.species != species; });
    return props;
}

float channelUnder(const Terrain& terrain, const terrain::Prop& prop, terrain::Channel channel) {
    return terrain::samplePoint(*terrain::landOf(terrain).ground, prop.x, prop.z, true)[channel];
}

}  // namespace

TEST_CASE("firs stand on open upland, and creosote in the desert") {
    const Terrain alps{Recipe::fromSeed(5, "alpine")};
    const std::vector<terrain::Prop> firs = sampleOf(alps, ScatterLayer::thicket, Species::fir);
    const auto isInOpen = [&](const terrain::Prop& fir) {
        return channelUnder(alps, fir, terrain::Channel::forest) < 0.1f;
    };
    CHECK(std::ranges::count_if(firs, isInOpen) > 100);

    const Terrain mesas{Recipe::fromSeed(5, "mesas")};
    const std::vector<terrain::Prop> shrubs = sampleOf(mesas, ScatterLayer::thicket, Species::creosote);
    REQUIRE(shrubs.size() > 100);
    for (const terrain::Prop& shrub : shrubs) REQUIRE(channelUnder(mesas, shrub, terrain::Channel::desert) > 0.3f);
}

TEST_CASE("a crag faces down its slope") {
    const Terrain terrain{Recipe::fromSeed(5, "alpine")};
    const std::vector<terrain::Prop> crags = sampleOf(terrain, ScatterLayer::crags, Species::crag);
    REQUIRE(crags.size() > 50);
    const auto facesUphill = [&](const terrain::Prop& crag) {
        // As the shaders turn a model's z axis.
        const double radians = 6.2832 * double{crag.turn};
        const Vector front = Vector{-std::sin(radians), std::cos(radians)} * 8;
        return terrain.heightAt(crag.x + front.x, crag.z + front.z) >
               terrain.heightAt(crag.x - front.x, crag.z - front.z) - 8;
    };
    CHECK(std::ranges::count_if(crags, facesUphill) <= std::ssize(crags) / 20);
}
