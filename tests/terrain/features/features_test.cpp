#include <algorithm>

#include "ridgeline/places.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/water_checks.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

/// Gentle and dry, with nothing built on it.
Recipe plainRecipe(std::uint64_t seed = 3) {
    return Recipe::fromSeed(seed, "plains").set("sea_level", -100).clearEarthworks();
}

Feature randomFeature(Random& random, Spot near) {
    Feature feature{static_cast<FeatureKind>(random.bits() % 6)};
    const bool isLine = feature.kind == FeatureKind::ridge || feature.kind == FeatureKind::river;
    FeaturePoint point{near.x + random.between(-1200, 1200), near.z + random.between(-1200, 1200)};
    for (int i = 0; i < (isLine ? 3 : 1); ++i) {
        feature.points.push_back(point);
        point = {point.x + random.between(100, 400), point.z + random.between(-400, 400)};
    }
    if (feature.kind != FeatureKind::river) feature.radius = random.between(60, 600);
    return feature;
}

Recipe withRandomFeatures(int trial, Random& random, Spot& place) {
    Recipe recipe = Recipe::fromSeed(random.bits(), trial % 4 == 3 ? "continent" : "default").clearEarthworks();
    place = trial % 5 == 4 ? Spot{9e8, -9e8} : Spot{random.between(-9000, 9000), random.between(-9000, 9000)};
    std::vector<Feature> features;
    for (int i = 0; i <= trial % 4; ++i) features.push_back(randomFeature(random, place));
    return recipe.setFeatures(features);
}

float treeCoverAt(const Terrain& terrain, double x, double z) {
    return terrain::samplePoint(*terrain::landOf(terrain).ground, x, z, true)[terrain::Channel::forest];
}

}  // namespace

TEST_CASE("a peak has the height that was asked for, is gullied, and sheds streams") {
    const Terrain terrain{plainRecipe().setFeatures({{FeatureKind::peak, {{500, -300}}, 1500, 900}})};
    const std::vector<float> heights = heightsOf(terrain, {-500, -1300, 20, 101, 101});
    CHECK(terrain.heightAt(500, -300) == Approx(900).margin(1));
    CHECK(*std::ranges::max_element(heights) == Approx(900).margin(1));

    std::vector<float> ring;
    for (int step = 0; step < 360; ++step)
        ring.push_back(terrain.heightAt(500 + 700 * std::cos(step / 57.3), -300 + 700 * std::sin(step / 57.3)));
    int gullies = 0;
    for (std::size_t i = 1; i + 1 < ring.size(); ++i) gullies += ring[i] < std::min(ring[i - 1], ring[i + 1]) ? 1 : 0;
    CHECK(gullies >= 8);
    CHECK(checkRiversIn(terrain, Box::around({500, -300}, 1200)) > 50);
}

TEST_CASE("a lake, a bay and a flat have their levels") {
    const Terrain terrain{Recipe::fromSeed(8).setFeatures({{FeatureKind::lake, {{0, 0}}, 200, 150},
                                                           {FeatureKind::bay, {{3000, 0}}, 400},
                                                           {FeatureKind::flat, {{0, 3000}}, 100, 77}})};
    for (const double offset : {-70.0, 0.0, 70.0}) {
        CHECK(terrain.waterAt(offset, offset).level == 150);
        CHECK(terrain.waterAt(offset, offset).depth > 0);
        CHECK(terrain.waterAt(3000 + offset, offset).level == 0);
        CHECK(terrain.waterAt(3000 + offset, offset).depth > 1);
        CHECK(terrain.heightAt(offset, 3000 + offset) == 77);
    }
    CHECK(stepOutOfWater(terrain, {0, 0}, 400) < 0.25f);
}

TEST_CASE("a placed road joins two placed villages, and woods are planted and cleared") {
    const Terrain terrain{plainRecipe().setFeatures({{FeatureKind::village, {{0, 0}}},
                                                     {FeatureKind::village, {{1200, 0}}},
                                                     {FeatureKind::road, {{0, 0}, {600, 200}, {1200, 0}}},
                                                     {FeatureKind::forest, {{0, 2000}}, 500},
                                                     {FeatureKind::clearing, {{100, 2000}}, 50}})};
    CHECK(std::ranges::count(placesNear(terrain, 600, 0, 900), PlaceKind::village, &Place::kind) == 2);
    const std::vector<Road> roads = roadsNear(terrain, 600, 200, 30);
    REQUIRE(roads.size() == 1);
    CHECK(roads[0].from.x == 0);
    CHECK(roads[0].to.x == 1200);
    CHECK(treeCoverAt(terrain, -150, 2000) > 0.8f);
    CHECK(treeCoverAt(terrain, 100, 2000) == 0);
}

TEST_CASE("an impossible feature is left out, and says why") {
    const Terrain terrain{plainRecipe().setFeatures({{FeatureKind::peak, {{0, 0}}, 800, 900},
                                                     {FeatureKind::river, {{0, 2000}, {0, 30}}},
                                                     {FeatureKind::lake, {{9000, 0}}, 100, -150},
                                                     {FeatureKind::bay, {{-9000, 0}}},
                                                     {FeatureKind::village, {{-9000, 0}}, 100, -140}})};
    CHECK(terrain.problemOf(0).empty());
    CHECK_THAT(terrain.problemOf(1), mentions("climb"));
    CHECK_THAT(terrain.problemOf(2), mentions("not above the sea"));
    CHECK_THAT(terrain.problemOf(4), mentions("under water"));
}

TEST_CASE("a bad feature is refused, and the recipe stays as it was") {
    Recipe recipe;
    CHECK_THROWS_WITH(recipe.setFeatures({{FeatureKind::peak, {}}}), mentions("one place"));
    CHECK_THROWS_WITH(recipe.setFeatures({{FeatureKind::peak, {{0, std::nan("")}}}}), mentions("at"));
    CHECK_THROWS_WITH(recipe.setFeatures({{FeatureKind::river, {{0, 0}, {1, 1}}}}), mentions("long"));
    CHECK_THROWS_WITH(recipe.setFeatures(std::vector<Feature>(mostFeatures + 1, {FeatureKind::peak, {{0, 0}}})),
                      mentions("2000"));
    CHECK(recipe == Recipe{});
}

TEST_CASE("features change no ground beyond their reach") {
    Random random{171};
    for (int trial = 0; trial < 8; ++trial) {
        Spot place{};
        const Recipe recipe = withRandomFeatures(trial, random, place);
        const Grid grid{place.x - 4000, place.z - 4000, 125, 65, 65};
        const std::vector<float> edited = heightsOf(Terrain{recipe}, grid);
        const std::vector<float> plain = heightsOf(Terrain{Recipe{recipe}.clearEdits()}, grid);
        for (std::size_t i = 0; i < edited.size(); ++i) {
            if (edited[i] == plain[i]) continue;
            const std::size_t row = i / 65;
            const Vector at{grid.x + 125.0 * static_cast<double>(i % 65), grid.z + 125.0 * static_cast<double>(row)};
            CHECK(std::ranges::any_of(recipe.features(), [&](const Feature& feature) {
                return std::ranges::any_of(terrain::lineOf(feature, 10), [&](Vector point) {
                    return (point - at).length() < 1.5 * terrain::radiusOf(feature) + 510;
                });
            }));
        }
    }
}

TEST_CASE("among features, water never rises, runs dry or floats") {
    Random random{172};
    std::size_t reaches = 0;
    for (int trial = 0; trial < 20; ++trial) {
        Spot place{};
        const Recipe recipe = withRandomFeatures(trial, random, place);
        CAPTURE(trial);
        reaches += checkRiversIn(Terrain{recipe}, Box::around({place.x, place.z}, 2500));
    }
    CHECK(reaches > 5000);
}

TEST_CASE("edited land has the same bits however it is asked, and whatever it was edited from") {
    Random random{173};
    for (int trial = 0; trial < 6; ++trial) {
        Spot place{};
        const Recipe recipe = withRandomFeatures(trial, random, place);
        const Grid grid{place.x - 1600, place.z - 1600, 50, 65, 65};
        const std::vector<float> heights = heightsOf(Terrain{recipe}, grid);
        const Terrain earlier{Recipe{recipe}.setFeatures({randomFeature(random, place)})};
        std::ignore = heightsOf(earlier, grid);
        const Terrain reedited = terrain::reedited(earlier, recipe).value();
        for (int n = 0; n < 200; ++n) {
            const std::uint64_t i = random.bits() % 65;
            const std::uint64_t j = random.bits() % 65;
            REQUIRE(reedited.heightAt(grid.x + 50.0 * static_cast<double>(i), grid.z + 50.0 * static_cast<double>(j)) ==
                    heights[j * 65 + i]);
        }
    }
}
