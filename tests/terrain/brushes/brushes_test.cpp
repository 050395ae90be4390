#include "terrain/pipeline.hpp"
#include "terrain/water_checks.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

double bumpySlope(double x, double z) { return 100 + x / 10 + std::sin(z); }

Terrain dabbedSlope(const Dab& dab, std::size_t times = 1) {
    return Terrain{bumpySlope, Recipe{}.addDabs(std::vector<Dab>(times, dab))};
}

std::vector<Dab> randomDabs(Random& random, Vector near, int count) {
    std::vector<Dab> dabs;
    dabs.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        dabs.push_back({static_cast<Brush>(random.bits() % 6), near.x + random.between(-80, 80),
                        near.z + random.between(-80, 80), random.between(1, 60), random.between(0, 1),
                        random.between(-20, 400), random.between(-1, 1), random.between(-1, 1)});
    }
    return dabs;
}

}  // namespace

TEST_CASE("each brush does what its name says, and nothing beyond its radius") {
    CHECK(dabbedSlope({Brush::raise, 0, 0, 50, 1}, 3).heightAt(0, 0) == Approx(103));
    CHECK(dabbedSlope({Brush::lower, 0, 0, 50, 0.5}).heightAt(0, 0) == Approx(99.5));
    CHECK(dabbedSlope({Brush::flatten, 0, 0, 50, 1, 90}).heightAt(20, 3) == 90);
    CHECK(dabbedSlope({Brush::smooth, 0, 0, 50, 1, 100, 0.1, 0}, 40).heightAt(10, 1.5) == Approx(101).margin(0.01));
    for (const Brush brush : {Brush::plant, Brush::clear}) {
        const Terrain terrain = dabbedSlope({brush, 0, 0, 50, 1});
        CHECK(terrain.heightAt(0, 0) == 100);
        CHECK(terrain::samplePoint(*terrain::landOf(terrain).ground, 5, 5, true)[terrain::Channel::forest] ==
              (brush == Brush::plant ? 1 : 0));
    }
    CHECK(dabbedSlope({Brush::raise, 0, 0, 50, 1}, 99).heightAt(50, 0) == 105);
}

TEST_CASE("dabs that come and go one by one leave the bits that a fresh land has") {
    Random random{174};
    const std::vector<Dab> dabs = randomDabs(random, {0, 0}, 600);
    const Grid grid{-100, -100, 5, 41, 41};
    Terrain growing{bumpySlope};
    for (const std::size_t count : {1U, 2U, 300U, 301U, 299U, 600U, 20U, 599U}) {
        const Recipe recipe = Recipe{growing.recipe()}.clearEdits().addDabs(std::span{dabs}.first(count));
        growing = terrain::reedited(growing, recipe).value();
        CHECK(heightsOf(growing, grid) == heightsOf(Terrain{bumpySlope, recipe}, grid));
    }
}

TEST_CASE("no brush leaves water floating, or a river dry") {
    Random random{175};
    for (int trial = 0; trial < 8; ++trial) {
        Recipe recipe = Recipe::fromSeed(random.bits()).clearEarthworks();
        const auto reaches = terrain::landOf(Terrain{recipe}).rivers->reachesIn(Box::around({0, 0}, 4000));
        REQUIRE_FALSE(reaches.empty());
        const Vector place = reaches[reaches.size() / 2].start;
        recipe.addDabs(randomDabs(random, place, 200));
        CHECK(checkRiversIn(Terrain{recipe}, Box::around(place, 150)) > 0);
    }
}

TEST_CASE("a recipe refuses a bad dab, and more than it can hold") {
    Recipe recipe;
    CHECK_THROWS_WITH(recipe.addDabs(std::vector<Dab>{{}, {Brush::raise, 0, 0, 501}}), mentions("radius"));
    CHECK(recipe.dabs().empty());
    recipe.addDabs(std::vector<Dab>(mostDabs));
    CHECK_THROWS_WITH(recipe.addDabs(std::vector<Dab>(1)), mentions("200000"));
}
