// A journey, from its plan to its fire.
#include "game/expedition/journey_plan.hpp"
#include "ridgeline/error.hpp"
#include "support/catch.hpp"
#include "support/journey_pilot.hpp"
#include "support/lands.hpp"
#include "support/pilot.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

TEST_CASE("a journey begins in sight of its mountain with no gift, and ends at a fire that needs them") {
    test::JourneyPilot pilot{world::newWorld(23)};
    REQUIRE(pilot.begin());
    const Journey begun = *pilot.logbook().journey;
    CHECK(glm::distance(pilot.state.here(), flatOf(begun.mountain)) > 11'000);
    CHECK(isPeakInSight(pilot.terrain, pilot.state.player().eye(), begun.mountain));
    CHECK_FALSE(pilot.state.player().tuning().abilities.climb);
    CHECK_THROWS_AS(pilot.state.apply(commands::Travel{flatOf(begun.mountain)}), InputError);
    pilot.frame({.toggleFlight = true});
    CHECK_FALSE(pilot.state.player().flying());

    const Place first = pilot.state.journal().nextBeacon.value();
    REQUIRE(pilot.reachNextBeacon());
    CHECK(pilot.longestSwim == 0);
    CHECK(pilot.state.player().tuning().abilities.climb);
    CHECK_FALSE(pilot.state.player().tuning().abilities.boat);
    CHECK(pilot.logbook().route.size() > 8);
    CHECK_NOTHROW(pilot.state.apply(commands::Travel{flatOf(first)}));
    pilot.settle();
    CHECK(glm::distance(flatOf(pilot.state.journal().nextBeacon.value()), flatOf(begun.mountain)) <
          glm::distance(flatOf(first), flatOf(begun.mountain)) + 1500);

    // The sandbox opens everything, and the journey waits.
    pilot.state.apply(commands::SetJourneyActive{false});
    CHECK_NOTHROW(pilot.state.apply(commands::Travel{flatOf(begun.mountain)}));
    pilot.settle();
    CHECK(pilot.state.player().tuning().abilities.flaps == 2);
    const auto tryFireWith = [&](int lit) {
        Journal journal = pilot.state.journal();
        journal.logbook.journey->lit = lit;
        journal.logbook.journey->active = false;
        pilot.state.apply(commands::RestoreJournal{journal});
        pilot.state.apply(commands::SetJourneyActive{true});
        std::ignore = pilot.state.takeDestination();
        pilot.state.enterLand({{pilot.state.world(), pilot.state.document().opening()},
                               pilot.terrain,
                               Placement{flatOf(begun.mountain) + glm::dvec2{0, 2}}});
        return pilot.lightFire();
    };
    CHECK_FALSE(tryFireWith(4));
    CHECK(pilot.body().feet.y < double{begun.mountain.height + models::shrineHearth.y});
    REQUIRE(tryFireWith(Journey::beacons));
    pilot.settle();
    pilot.wait(endingSeconds);
    const Journey& ended = *pilot.logbook().journey;
    CHECK(ended.climbed == std::vector{begun.mountain});
    CHECK(glm::distance(flatOf(ended.mountain), flatOf(begun.mountain)) > 6000);
    CHECK(std::abs(std::remainder(pilot.state.player().look().yaw - yawOf(flatOf(ended.mountain) - pilot.state.here()),
                                  360)) < 5);
    CHECK(ended.giftsEarned() == Journey::beacons);
}

TEST_CASE("a saved journey goes on only on the land that it was begun on") {
    const bool sameLand = GENERATE(false, true);
    const world::World world{Recipe::fromSeed(3, "plains"), "plains"};
    jobs::Scheduler scheduler{1};
    GameState state{scheduler, {.world = world}};
    state.enterLand({{world, state.document().opening()}, Terrain{world.recipe}, Placement{}});
    const LandId land = landIdOf(Recipe{world.recipe}.set("ridge", sameLand ? world.recipe.get("ridge") : 2));
    state.apply(commands::RestoreJournal{{.logbook = {.journey = Journey{.land = land, .lit = 3}}}});
    CHECK(state.journal().logbook.onJourney() == sameLand);
    CHECK(state.journal().logbook.journey->lit == 3);
}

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

TEST_CASE("a fall returns a player to the camp that they pitched, unless the journey is gentle") {
    const world::World world{Recipe::fromSeed(1)};
    test::HeadlessGame game{world, {}};
    game.terrain = test::shaped([](double x, double) { return x < 30 ? 160.0 : 100.0; }, world.recipe);
    game.state.enterLand({{world, game.state.document().opening()}, game.terrain, Placement{{0, 0}, {90, 0}}});
    Journal journal;
    journal.logbook.journey = Journey{.land = landIdOf(world.recipe), .start = {-50, 0}, .mountain = {.x = 9000}};
    game.state.apply(commands::RestoreJournal{journal});
    const bool gentle = GENERATE(false, true);
    game.state.apply(commands::ChangeSettings{{.cameraFollows = false, .gentle = gentle}});
    game.settle();
    game.wait(1, {.move = {0, 1}});
    game.wait(0.5);
    game.frame({.talk = true});
    const glm::dvec2 camp = game.state.here();
    game.wait(4.5, {.move = {0, 1}});
    game.wait(4);

    const Journey& journey = game.logbook().journey.value();
    CHECK(journey.falls == (gentle ? 0 : 1));
    CHECK((glm::distance(game.state.here(), camp) < 0.5) == !gentle);
    CHECK(journey.seconds() == Approx(game.seconds).margin(0.2));
    CHECK(journey.secondsByPace.at(static_cast<std::size_t>(Pace::still)) > 1);
}
