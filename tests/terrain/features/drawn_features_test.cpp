// Ranges, valleys, outlined lakes, routed roads, names and the mountain brush.
#include "ridgeline/places.hpp"
#include "support/catch.hpp"
#include "terrain/features/water_faults.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

Recipe lowland(std::uint64_t seed = 3) {
    return Recipe::fromSeed(seed, "plains").set("sea_level", -100).clearEarthworks();
}

Terrain slopeOf(double grade, const std::vector<Feature>& features) {
    return Terrain{[=](double x, double /*z*/) { return 2000 + grade * x; }, Recipe{}.setFeatures(features)};
}

const Feature diamond{FeatureKind::range, {{-3000, 0}, {0, -1500}, {3000, 0}, {0, 1500}}, {}, 1400};

/// How many times the ground along a line turns from falling to rising.
int valleysAlong(const Terrain& terrain, const Grid& line) {
    const std::vector<float> heights = heightsOf(terrain, line);
    int valleys = 0;
    for (std::size_t i = 1; i + 1 < heights.size(); ++i)
        valleys += heights[i] < std::min(heights[i - 1], heights[i + 1]) - 1 ? 1 : 0;
    return valleys;
}

}  // namespace

TEST_CASE("a range reaches its height, is cut by valleys with streams, and lets the land's own rivers through") {
    const std::uint64_t seed = GENERATE(3U, 14U);
    const Terrain terrain{lowland(seed).setFeatures({diamond})};
    CHECK(std::ranges::max(heightsOf(terrain, {-3000, -1500, 15, 401, 201})) == Approx(1400).epsilon(0.03));
    CHECK(valleysAlong(terrain, {-1800, -500, 30, 120, 1}) >= 4);
    const std::vector<RiverCourse> rivers = riversIn(terrain, {-3000, -1500, 3000, 1500});
    CHECK(std::ranges::count_if(rivers, [](const RiverCourse& river) { return river.points.front().level > 200; }) >=
          4);
    CHECK_THAT(riverFaults(terrain, {-3600, -2100, 3600, 2100}), Catch::Equals(std::vector<std::string>{}));
    // Most of its streams reach the land's own river, and the graph says so.
    CHECK(3 * std::ranges::count(rivers, -1, &RiverCourse::downstream) < std::ssize(rivers));
    CHECK(terrain.heightAt(0, 2110) == terrain.withEditsOf({}).heightAt(0, 2110));
}

TEST_CASE("a valley has its floor and its profile") {
    const auto valleyOf = [](ValleyProfile profile) {
        return slopeOf(0, {{.kind = FeatureKind::valley,
                            .points = {{0, 0}, {0, 1000}, {0, 2500}},
                            .radius = 400,
                            .profile = profile,
                            .heights = {1750, 1700, 1620}}});
    };
    // The mean share of the depth that is left, at some metres from the line.
    const auto sideAt = [](const Terrain& terrain, double metres) {
        double sum = 0;
        for (int i = -10; i <= 10; ++i) sum += double{terrain.heightAt(metres, 1000 + 20 * i)};
        return (sum / 21 - 1700) / 300;
    };
    for (const ValleyProfile profile : {ValleyProfile::v, ValleyProfile::u, ValleyProfile::canyon}) {
        const Terrain terrain = valleyOf(profile);
        CHECK(terrain.heightAt(0, 1000) == Approx(1700).margin(4));
        CHECK(terrain.heightAt(0, 1750) == Approx(1660).margin(4));
        CHECK(sideAt(terrain, 740) == Approx(1).margin(0.01));
    }
    CHECK(sideAt(valleyOf(ValleyProfile::u), 130) < 0.6 * sideAt(valleyOf(ValleyProfile::v), 130));
    // A canyon's sides have cliffs.
    const auto steepest = [&](ValleyProfile profile) {
        return largestStep(heightsOf(valleyOf(profile), {0, 1000, 5, 100, 1})) / 5;
    };
    CHECK(steepest(ValleyProfile::canyon) > 1.5f * steepest(ValleyProfile::v));
}

TEST_CASE("a valley through a ridge makes a pass") {
    const Feature ridge{FeatureKind::ridge, {{-2000, 0}, {2000, 0}}, 700, 2600};
    const Terrain terrain = slopeOf(0, {ridge, {FeatureKind::valley, {{0, -1200}, {0, 1200}}, 250}});
    const float saddle = std::ranges::max(heightsOf(terrain, {0, -1200, 20, 1, 121}));
    CHECK(saddle > 2020);
    CHECK(saddle < std::ranges::max(heightsOf(slopeOf(0, {ridge}), {0, -1200, 20, 1, 121})) - 150);
}

TEST_CASE("a lake fills its outline") {
    const Terrain terrain{lowland().setFeatures(
        {{FeatureKind::lake, {{0, 0}, {1500, 0}, {1500, 250}, {250, 250}, {250, 1200}, {0, 1200}}, {}, 30}})};
    for (const Vector wet : {Vector{125, 125}, {1300, 125}, {125, 1000}})
        CHECK(terrain.waterAt(wet.x, wet.z).level == 30);
    for (const Vector dry : {Vector{500, 500}, {-60, 600}, {700, -60}})
        CHECK(terrain.heightAt(dry.x, dry.z) > terrain.waterAt(dry.x, dry.z).level);
    CHECK(terrain.problemOf(0).empty());
    CHECK(wallsOfWater(terrain, {-300, -300, 1800, 1500}).empty());
}

TEST_CASE("a road finds its own switchbacks, and one that cannot be built says where") {
    const Terrain routed = slopeOf(0.35, {{.kind = FeatureKind::road, .points = {{0, 0}, {900, 0}}, .route = true}});
    REQUIRE(routed.problemOf(0).empty());
    const std::vector<RoadPoint> points = roadsNear(routed, 0, 0, 100).at(0).points;
    CHECK(points.back().height - points.front().height == Approx(315).margin(3));
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double run = Vector{points[i].x - points[i - 1].x, points[i].z - points[i - 1].z}.length();
        REQUIRE(double{std::abs(points[i].height - points[i - 1].height)} < 0.225 * run);
    }
    const Feature straight{FeatureKind::road, {{0, 0}, {900, 0}}};
    CHECK_THAT(slopeOf(0.7, {straight}).problemOf(0), mentions("steeper than 1 in 2"));
    const std::string cliff =
        Terrain{[](double x, double) { return x > 400 && x < 600 ? 200.0 : 100.0; }, Recipe{}.setFeatures({straight})}
            .problemOf(0);
    CHECK_THAT(cliff, mentions("cutting") && mentions("at 40"));
}

TEST_CASE("a feature's name is its place's, and it has no other") {
    const auto named = [](Feature feature, std::string name) {
        feature.name = std::move(name);
        return feature;
    };
    const Terrain terrain{lowland().setFeatures({named({FeatureKind::peak, {{0, 0}}, 800, 700}, "Pic d'Été"),
                                                 named({FeatureKind::lake, {{2500, 0}}}, "%s {0}"),
                                                 named({FeatureKind::village, {{0, 2500}}}, "Ōhara"),
                                                 named({FeatureKind::forest, {{-2500, 0}}}, "The Chase")})};
    const auto only = [&](double x, double z, PlaceKind kind) {
        std::vector<Place> places = placesNear(terrain, x, z, 70);
        std::erase_if(places, [&](const Place& place) { return place.kind != kind; });
        return places.size() == 1 ? places[0].name : std::to_string(places.size());
    };
    CHECK(only(0, 0, PlaceKind::summit) == "Pic d'Été");
    CHECK(only(2500, 0, PlaceKind::lake) == "%s {0}");
    CHECK(only(0, 2500, PlaceKind::village) == "Ōhara");
    CHECK(only(-2500, 0, PlaceKind::locality) == "The Chase");
}

TEST_CASE("a stroke of the mountain brush grows an eroded range, the same however it came to be painted") {
    std::vector<Dab> stroke;
    for (int i = 0; i < 60; ++i) stroke.push_back({Brush::mountain, 9e8 - 1200 + 40 * i, 0, 700, 0.6});
    const Terrain plain{lowland()};
    const Terrain painted{lowland().addDabs(stroke)};
    const Grid line{9e8 - 1200, -250, 25, 97, 1};
    CHECK(mean(heightsOf(painted, line)) > mean(heightsOf(plain, line)) + 100);
    CHECK(valleysAlong(painted, line) >= 4);
    CHECK(painted.heightAt(9e8, 1450) == plain.heightAt(9e8, 1450));
    const std::vector<RiverCourse> rivers = riversIn(painted, {9e8 - 2000, -700, 9e8 + 2000, 700});
    CHECK(std::ranges::any_of(rivers, [&](const RiverCourse& river) {
        return river.points[0].level > plain.heightAt(river.points[0].x, river.points[0].z) + 30;
    }));

    const Terrain half = plain.withEditsOf(Recipe{}.addDabs(std::span{stroke}.first(30)));
    CHECK(heightsOf(half, line) != heightsOf(painted, line));
    CHECK(heightsOf(half.withEditsOf(painted.recipe()), line) == heightsOf(painted, line));
}

TEST_CASE("a bad outline, valley, name or dab is refused with its key") {
    const auto refusal = [](const Feature& feature) {
        try {
            std::ignore = Recipe{}.setFeatures({feature});
        } catch (const InputError& error) {
            return std::string{error.what()};
        }
        return std::string{};
    };
    CHECK_THAT(refusal({FeatureKind::range, {{0, 0}, {900, 0}}}), mentions("takes 3 to 200"));
    CHECK_THAT(refusal({FeatureKind::range, {{0, 0}, {900, 900}, {900, 0}, {0, 900}}}), mentions("crosses itself"));
    CHECK_THAT(refusal({FeatureKind::lake, {{0, 0}, {900, 0}, {450, 0}}}), mentions("too thin"));
    CHECK_THAT(refusal({FeatureKind::lake, {{0, 0}, {900, 0}, {450, 400}}, 100}), mentions("radius"));
    CHECK_THAT(refusal({.kind = FeatureKind::valley, .points = {{0, 0}, {900, 0}}, .heights = {1}}),
               mentions("heights"));
    CHECK_THAT(refusal({.points = {{0, 0}}, .route = true}), mentions("route"));
    CHECK_THAT(refusal({.points = {{0, 0}}, .name = "a\nb"}), mentions("name"));
    CHECK(refusal({FeatureKind::lake, {{0, 0}, {900, 0}, {450, 400}, {0, 0}}}).empty());
    CHECK_THROWS_WITH(Recipe{}.addDabs(std::array{Dab{Brush::mountain, 0, 0, 10}}), mentions("radius"));
    CHECK_THROWS_WITH(Recipe{}.addDabs(std::vector<Dab>(mostMountainDabs + 1, {Brush::mountain, 0, 0, 100})),
                      mentions("20000"));
}
