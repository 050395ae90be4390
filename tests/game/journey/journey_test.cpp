// A journey, from its plan to the flight home.
#include "game/expedition/splits.hpp"
#include "game/journey/mountain.hpp"
#include "game/modes/daily.hpp"
#include "ridgeline/error.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/naive_pilot.hpp"
#include "support/planning_pilot.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

/// Puts a game on a meadow of that shape, and on a journey there.
void beginOn(test::HeadlessGame& game, const test::Shape& shape, Journey journey) {
    const world::World world = game.state.world();
    game.terrain = test::shaped(shape, world.recipe);
    game.state.enterLand({{world, game.state.document().opening()}, game.terrain, Placement{{0, 0}, {90, 0}}});
    journey.land = landIdOf(world.recipe);
    game.state.apply(commands::RestoreJournal{{.logbook = {.journey = journey}}});
    game.settle();
}

double levelGround(double /*x*/, double /*z*/) { return 100; }

}  // namespace

TEST_CASE("a journey leads from the sight of its raised mountain, by a choice of beacons, to its fire and home") {
    test::PlanningPilot pilot{world::newWorld(23)};
    const Terrain natural = pilot.terrain;
    REQUIRE(pilot.beginJourney());
    const Place mountain = pilot.journey().mountain;
    const double distance = glm::distance(pilot.state.here(), flatOf(mountain));
    CHECK(glm::degrees(std::atan2(double{mountain.height} - pilot.body().feet.y, distance)) > 8);
    CHECK(isPeakInSight(pilot.terrain, pilot.state.player().eye(), mountain, 1200));
    CHECK(pilot.terrain.heightAt(mountain.x, mountain.z) == Approx(mountain.height).margin(0.1));
    CHECK(mountain.height > natural.heightAt(mountain.x, mountain.z) + 1000);
    CHECK_FALSE(pilot.state.player().tuning().abilities.climb);
    CHECK_THROWS_AS(pilot.state.apply(commands::Travel{flatOf(mountain)}), InputError);
    pilot.frame({.toggleFlight = true});
    CHECK_FALSE(pilot.state.player().flying());

    // The first beacon asks for no skill, and then there is a choice.
    REQUIRE(pilot.journey().offers.size() == 1);
    const Place first = pilot.journey().offers.front().goal;
    REQUIRE(test::playNaively(pilot, flatOf(first), 240, [&] { return pilot.journey().lit == 1; }));
    const Place bold = pilot.chooseGoal().value();
    REQUIRE(goalsOf(pilot.state.journal()).size() == 2);
    CHECK(pilot.journey().offers.front().prize == Tool::feather);
    CHECK(pilot.journey().tools == std::vector{Tool::lantern});
    const double par = pilot.journey().offers.back().par;
    const double glideRatio = pilot.state.player().tuning().glideRatio;
    REQUIRE(pilot.reachBeacon(bold));
    CHECK(pilot.state.player().tuning().glideRatio > glideRatio);
    const std::vector<Split> splits = pilot.journey().run.splits;
    REQUIRE(splits.size() == 2);
    CHECK(splits[1].par == par);
    CHECK(splits[1].seconds - splits[0].seconds == Approx(par).epsilon(0.35));
    CHECK_NOTHROW(pilot.state.apply(commands::Travel{flatOf(first)}));

    // The mountain can be climbed with no tool, but not straight up.
    Journal journal = pilot.state.journal();
    journal.logbook.journey->lit = Journey::beacons;
    journal.logbook.journey->tools.clear();
    journal.logbook.journey->offers.clear();
    journal.nextBeacon.reset();
    const std::vector<SummitRoute> ridges = summitRoutesOf(pilot.terrain.recipe(), mountain);
    REQUIRE(ridges.size() == 3);
    const glm::dvec2 foot = flatOf(mountain) + 700.0 * glm::normalize(flatOf(mountain) - flat(ridges[1].foot()));
    journal.logbook.journey->camp = {foot.x, 0, foot.y};
    pilot.state.apply(commands::RestoreJournal{journal});
    std::ignore = pilot.state.takeDestination();
    pilot.state.enterLand({{pilot.state.world(), pilot.state.document().opening()}, pilot.terrain, Placement{foot}});
    CHECK_FALSE(test::playNaively(pilot, flatOf(mountain), 420, [&] { return pilot.journey().isFireLit(); }));
    REQUIRE(pilot.lightFire());
    CHECK(goalsOf(pilot.state.journal()).empty());
    REQUIRE(pilot.flyHome());
    CHECK(glm::distance(pilot.state.here(), pilot.journey().start) < 200);
    CHECK(static_cast<double>(pilot.journey().run.trace.size()) == Approx(pilot.journey().seconds()).margin(1.5));
}

TEST_CASE("each ridge of a horn can be climbed with what it asks for, and the steep one not without") {
    const auto [ridge, tools, succeeds] = GENERATE(table<std::size_t, std::vector<Tool>, bool>(
        {{0, {}, true}, {1, {}, false}, {1, {Tool::rope, Tool::coat}, true}, {2, {Tool::feather}, true}}));
    const Place mountain{PlaceKind::summit, "Ben Odd", GENERATE(-2345.0, 4321.0), 3000, 3000};
    const Recipe recipe = Recipe::fromSeed(1).setFeatures({featuresRaising(mountain, 0).back()});
    const SummitRoute route = summitRoutesOf(recipe, mountain).at(ridge);
    test::WalkingPilot pilot{{recipe}};
    pilot.terrain = Terrain{[](double, double) { return 2100.0; }, recipe};
    pilot.state.enterLand({{{recipe}, pilot.state.document().opening()}, pilot.terrain, Placement{flat(route.foot())}});
    const Journey journey{.land = landIdOf(recipe),
                          .mountain = mountain,
                          .lit = Journey::beacons,
                          .camp = route.foot(),
                          .offers = {{mountain}},
                          .tools = tools};
    pilot.state.apply(commands::RestoreJournal{{.logbook = {.journey = journey}}});
    pilot.frame();
    CAPTURE(ridge, mountain.x);
    CHECK(route.suits(pilot.state.player().tuning()) == succeeds);
    CHECK(pilot.climbRidge(route) == succeeds);
    if (succeeds) CHECK(pilot.journey().falls == 0);
    Route par{{{route.foot()}}};
    route.appendTo(par, pilot.state.player().tuning());
    if (succeeds) CHECK(pilot.journey().seconds() == Approx(par.seconds()).epsilon(0.25));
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

TEST_CASE("a fall returns a player to the camp that they pitched, unless the journey is gentle") {
    const bool gentle = GENERATE(false, true);
    test::HeadlessGame game{{Recipe::fromSeed(1)}, {}};
    game.state.apply(commands::ChangeSettings{{.cameraFollows = false, .gentle = gentle}});
    beginOn(game, [](double x, double) { return x < 30 ? 160.0 : 100.0; },
            {.start = {-50, 0}, .mountain = {.x = 9000}});
    game.wait(1, {.move = {0, 1}});
    game.wait(0.5);
    game.frame({.talk = true});
    const glm::dvec2 camp = game.state.here();
    game.wait(4.5, {.move = {0, 1}});
    game.wait(4);

    CHECK(game.journey().falls == (gentle ? 0 : 1));
    CHECK((glm::distance(game.state.here(), camp) < 0.5) == !gentle);
    CHECK(game.journey().seconds() == Approx(game.seconds).margin(0.2));
    CHECK(game.journey().secondsByPace.at(static_cast<std::size_t>(Pace::still)) > 1);
}

TEST_CASE("a base camp is made on the mountain, for a player whose last camp is far behind") {
    const double summit = GENERATE(1000.0, 3000.0);
    test::HeadlessGame game{{Recipe::fromSeed(1)}, {}};
    beginOn(game, levelGround, {.start = {-5000, 0}, .mountain = {.x = summit}});
    CHECK(game.journey().camp.has_value() == (summit == 1000));
}

TEST_CASE("sitting in camp sleeps the evening and the night away, but not the day") {
    const double hours = GENERATE(12.0, 17.0, 2.0);
    test::HeadlessGame game{{Recipe::fromSeed(1)}, {}};
    beginOn(game, levelGround, {.mountain = {.x = 9000}});
    game.state.apply(commands::SetTime{hours});
    game.frame({.talk = true});
    game.wait(10);
    CHECK(game.state.environment().hours == Approx(hours == 12 ? hours : morning).margin(0.2));
    CHECK(game.state.environment().day == (hours == 17 ? 1 : 0));
}

TEST_CASE("once six beacons are lit, a camp sleeps the night away but not the afternoon") {
    const double hours = GENERATE(16.0, 22.0);
    test::HeadlessGame game{{Recipe::fromSeed(1)}, {}};
    beginOn(game, levelGround, {.mountain = {.x = 9000}, .lit = Journey::beacons});
    game.state.apply(commands::SetTime{hours});
    game.frame({.talk = true});
    game.wait(10);
    CHECK(game.state.environment().hours == Approx(hours == 16 ? hours : morning).margin(0.2));
}

TEST_CASE("a ghost retraces the recorded run, and each split says who leads") {
    test::HeadlessGame recorded{{Recipe::fromSeed(1)}, {}};
    beginOn(recorded, levelGround, {.start = {-7, 3}, .mountain = {.x = 9000}});
    recorded.wait(4, {.move = {0, 1}});
    const glm::dvec2 passed = recorded.state.here();
    recorded.wait(3, {.move = {0, 1}});

    test::HeadlessGame race{{Recipe::fromSeed(1)}, {}};
    beginOn(race, levelGround, {.start = {-7, 3}, .mountain = {.x = 9000}, .ghost = recorded.journey().run});
    race.wait(4);
    CHECK(glm::distance(flat(race.state.local().guide.rival().body().value().feet), passed) < 1);

    Journey journey{
        .secondsByPace = {100}, .offers = {{{.name = "Elm"}, LegMove::walk, 115}}, .ghost = {{{"Elm", 91}}}};
    std::vector<Event> events;
    finishLeg({.name = "Elm"}, journey, events);
    CHECK(events.at(0).words == "This leg took 1:40, 0:15 under par. You are 0:09 behind the ghost");
}

TEST_CASE("a bold leg pays its tool only within its deadline, and a safe one pays whenever it ends") {
    const double seconds = GENERATE(290.0, 310.0);
    const std::string goal = GENERATE(as<std::string>{}, "Safe", "Bold");
    Journey journey{.secondsByPace = {seconds},
                    .offers = {{.goal = {.name = "Safe"}, .par = 100, .prize = Tool::feather},
                               {.goal = {.name = "Bold"}, .par = 200, .prize = Tool::rope, .deadline = 300}}};
    std::vector<Event> events;
    finishLeg({.name = goal}, journey, events);
    CHECK(journey.has(Tool::rope) == (goal == "Bold" && seconds < 300));
    CHECK(journey.has(Tool::feather) == (goal == "Safe"));
}

TEST_CASE("a find gives a bold leg more time, and leaves a safe one without a deadline") {
    Journey journey{.offers = {{.par = 100}, {.par = 200, .deadline = 300}}};
    std::vector<Event> events;
    extendDeadline(journey, events);
    CHECK_FALSE(journey.offers.front().isBold());
    CHECK(journey.offers.back().deadline == 480);
}

TEST_CASE("each date has a daily journey of its own, and each grade a taller climb") {
    CHECK(dailyJourney("2027-01-02").world == dailyJourney("2027-01-02").world);
    CHECK(dailyJourney("2027-01-02").world != dailyJourney("2027-01-03").world);
    CHECK(summitClimbOf(0) == 600);
    CHECK(summitClimbOf(1) == 660);
    CHECK_NOTHROW(Recipe{}.setFeatures(featuresRaising({.name = "Ben Odd", .height = 4000}, Journey::hardestGrade)));
}
