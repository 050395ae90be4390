#include <random>

#include "../stream/rig.hpp"
#include "godot/land/collision_tile.hpp"
#include "godot/land/land_streams.hpp"
#include "ridgeline/contents.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using godot::CollisionTile;

TEST_CASE("a collision tile has the exact ground and every trunk, even 1000 km out") {
    const Terrain terrain{Recipe::fromSeed(11)};
    std::mt19937 random{1};
    std::uniform_real_distribution<double> across{0, CollisionTile::metres};
    std::size_t posts = 0;
    for (std::int64_t step = 0; step < 12; ++step) {
        const Cell cell{31250 + 17 * step, -5 * step};
        const Box box = squareOf(cell, CollisionTile::metres);
        const CollisionTile tile = godot::buildCollisionTile(terrain, cell);
        for (int probe = 0; probe < 20; ++probe) {
            const double x = across(random);
            const double z = across(random);
            REQUIRE(std::abs(tile.groundAt(x, z) - terrain.groundHeight(box.west + x, box.north + z)) < 0.001f);
        }
        const std::vector<Plant> plants = plantsIn(terrain, {box.west, box.north, box.east, box.south});
        REQUIRE(std::ssize(tile.posts) == std::ranges::count_if(plants, &Plant::solidRadius));
        posts += tile.posts.size();
    }
    REQUIRE(posts > 0);
}

TEST_CASE("a house gives its collision tile faces up to its roof") {
    const Terrain terrain{Recipe::fromSeed(4)};
    const std::vector<PlacedStructure> built = placedStructuresIn(terrain, {6200, 2800, 6400, 3000});
    const auto house = std::ranges::max_element(built, {}, &PlacedStructure::roof);
    const CollisionTile tile = godot::buildCollisionTile(terrain, cellAt({house->x, house->z}, CollisionTile::metres));
    REQUIRE_FALSE(tile.faces.empty());
    REQUIRE(std::ranges::max(tile.faces, {}, [](glm::vec3 corner) { return corner.y; }).y > house->y + house->walls);
}

TEST_CASE("a node's parameters outlast a change of preset, and bad settings leave the last good land") {
    jobs::Scheduler scheduler{2};
    godot::LandSource source{scheduler};
    source.change() = {.seed = "fjord", .preset = "classic", .parameters = {{"ridge", 0.25}}};
    source.wait();
    source.change().preset = "alpine";
    const Recipe expected = Recipe::fromSeed(Recipe::seedFromText("fjord"), "alpine").set("ridge", 0.25);
    REQUIRE(source.wait().world.recipe == expected);

    source.change().world = "absent.toml";
    REQUIRE_THROWS_AS(source.wait(), InputError);
    REQUIRE(source.problem().find("absent.toml") != std::string::npos);
    REQUIRE(source.poll().value().world.recipe == expected);
    source.change().world.clear();
    source.wait();
    REQUIRE(source.problem().empty());
}

TEST_CASE("a node's streams leave no hole and keep within their meshes, through travel, dabs and sliders") {
    constexpr double viewDistance = 1000;
    RememberingStore store;
    jobs::Scheduler scheduler{2};
    godot::LandSource source{scheduler};
    source.change().preset = "classic";
    godot::LandStreams streams{store, scheduler, viewDistance};
    glm::dvec3 eye{0, source.wait().terrain.groundHeight(0, 0) + 2, 0};
    const auto frame = [&] {
        scheduler.waitUntilIdle();
        streams.update(source.wait(), eye, {}, 1.0 / 60);
        REQUIRE(store.meshes.size() <= godot::LandStreams::mostMeshes(viewDistance));
    };
    while (!streams.hasSettledOn(source.wait())) frame();
    for (int step = 0; step < 120; ++step) {
        eye.x += 5;
        const Dab dab{Brush::raise, eye.x, eye.z, 100, 1};
        if (step % 20 == 0) source.change().edits.addDabs({&dab, 1});
        if (step % 50 == 25) source.change().parameters["ridge"] = step / 100.0;
        frame();
        REQUIRE_FALSE(streams.chunks().hasHole());
    }
    while (!streams.hasSettledOn(source.wait())) frame();
    REQUIRE(streams.chunks().scene()->terrain().groundHeight(500, 0) == source.wait().terrain.groundHeight(500, 0));
}
