// The alpine valley in assets/worlds, which the manual's guide makes.
#include <algorithm>

#include "ridgeline/contents.hpp"
#include "ridgeline/places.hpp"
#include "support/catch.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;

TEST_CASE("the alpine valley has all its parts on ten seeds") {
    const std::uint64_t seed = GENERATE(range(1U, 11U));
    CAPTURE(seed);
    const Terrain terrain{
        world::openWorld(RIDGELINE_SOURCE_DIR "/assets/worlds/valley.toml").world.recipe.setSeed(seed)};
    for (std::size_t i = 0; i < terrain.recipe().features().size(); ++i) CHECK(terrain.problemOf(i).empty());

    CHECK(terrain.heightAt(0, -3600) > 2600);
    CHECK(terrain.waterAt(-100, 800).level == 578);
    CHECK(std::ranges::count(placesNear(terrain, 380, -480, 50), "Hornfoot", &Place::name) == 1);
    const std::vector<Road> roads = roadsNear(terrain, 2200, -700, 80);
    REQUIRE(roads.size() == 1);
    CHECK(std::ranges::max(roads[0].points, {}, &RoadPoint::height).height > roads[0].points.back().height + 150);

    // The hanging valley's stream falls at least 50 m, more steeply than 35 degrees.
    float fall = 0;
    for (const RiverCourse& river : riversIn(terrain, {-1200, -1600, 0, -300})) {
        for (std::size_t i = 1; i < river.points.size(); ++i) {
            const auto [from, to] = std::pair{river.points[i - 1], river.points[i]};
            if (double{from.level - to.level} > 0.7 * std::hypot(to.x - from.x, to.z - from.z))
                fall += from.level - to.level;
        }
    }
    CHECK(fall > 50);
    const float canyonFloor = terrain.heightAt(250, 2700);
    CHECK(std::min(terrain.heightAt(-150, 2700), terrain.heightAt(650, 2700)) > canyonFloor + 60);
    CHECK(!riversIn(terrain, {0, 2500, 500, 2900}).empty());
}
