// Beacons, and the first leg of a sandbox.
#include "game/expedition/start.hpp"
#include "support/catch.hpp"
#include "support/headless_game.hpp"
#include "support/pilot.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

TEST_CASE("a sandbox's first leg is nearly straight, and has no more than a river to cross") {
    const std::string seed = GENERATE(as<std::string>{}, "hike", "42", "amble", "7", "scree");
    const Terrain terrain{Recipe::fromSeed(Recipe::seedFromText(seed))};
    const Start start = findStart(terrain);
    test::Pilot pilot{terrain, {{start.x, start.z}, {double{start.yaw}, 0}}};
    const test::Pilot::Trip trip = pilot.reachNextBeacon().value();
    CAPTURE(seed);
    CHECK(pilot.framesSwimming < 12 * 30);
    CHECK(trip.seconds < 1.8 * glm::distance({start.x, start.z}, flatOf(trip.leg.beacon)) / Tuning{}.runSpeed + 15);
}

TEST_CASE("a beacon lights from 15 m, or from a glide past its tower") {
    const world::World world{Recipe::fromSeed(42), "default"};
    const Place beacon = terrain::placesIn(Terrain{world.recipe}, Box::around({}, 2000), {PlaceKind::beacon}).at(0);
    for (const double metres : {14, 17}) {
        test::HeadlessGame game{world, {flatOf(beacon) + glm::dvec2{metres, 0}}};
        game.settle();
        CHECK(game.state.journal().isLit(beacon) == (metres < 15));
    }
    jobs::Scheduler scheduler{1};
    Expedition expedition{scheduler};
    const Ground ground{Terrain{world.recipe}};
    Player player;
    player.restart({.feet = {beacon.x - 80, beacon.height + 50, beacon.z + 22},
                    .heading = 90,
                    .mode = MovementMode::gliding,
                    .glide = {.speed = 17, .ceiling = 1e4}},
                   ground);
    for (int frame = 0; frame < 200; ++frame) {
        player.update({}, 1.0 / 30, ground);
        scheduler.waitUntilIdle();
        std::ignore = expedition.update(player, ground);
    }
    CHECK(expedition.journal.isLit(beacon));
}

TEST_CASE("with distinct names, no two villages within 6 km begin alike") {
    const auto alike = [](double distinct) {
        const Terrain terrain{Recipe::fromSeed(5, "plains").set("regions", 0).set("distinct_names", distinct)};
        const std::vector<Place> villages = terrain::placesIn(terrain, Box::around({}, 14'000), {PlaceKind::village});
        int pairs = 0;
        for (const Place& a : villages) {
            for (const Place& b : villages)
                pairs +=
                    &a < &b && glm::distance(flatOf(a), flatOf(b)) < 6000 && a.name.compare(0, 4, b.name, 0, 4) == 0
                        ? 1
                        : 0;
        }
        return pairs;
    };
    CHECK(alike(0) > 0);
    CHECK(alike(1) == 0);
}
