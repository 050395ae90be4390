// What company changes on a journey, and in a race.
#include "game/movement/moves.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/party.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using namespace ridgeline::game;

namespace {

const world::World meadow{Recipe::fromSeed(42, "classic"), "classic"};

/// Level ground, with a wall 60 m high to the north.
Terrain walledLand() {
    return test::shaped([](double, double z) { return 50 + std::clamp(-4 * (z + 20), 0.0, 60.0); });
}

Place beaconAt(const std::string& name, double x) { return {PlaceKind::beacon, name, x, 500, 50}; }

void beginJourney(test::Party& party, const std::string& day = {}) {
    Journal journal{.logbook = {.journey = Journey{.land = landIdOf(meadow.recipe),
                                                   .start = {40, 40},
                                                   .mountain = {PlaceKind::summit, "Ben Odd", 9000, 9000, 3000},
                                                   .lit = 1,
                                                   .day = day}}};
    journal.note(beaconAt("First", 500), Discovery::lit);
    party.hostSeat.game.apply(commands::RestoreJournal{journal});
}

template <class Change>
void changeJournal(test::Seat& seat, const Change& change) {
    Journal journal = seat.game.journal();
    change(journal, *journal.logbook.journey);
    seat.game.apply(commands::RestoreJournal{journal});
}

void put(test::Seat& seat, glm::dvec2 place) {
    seat.game.enterLand({seat.game.document().contents().open, seat.land, Placement{place}});
}

const Journey& journeyOf(const test::Seat& seat) { return seat.game.journal().logbook.journey.value(); }

}  // namespace

TEST_CASE("a guest joins a journey where it is, and a beacon that anyone lights is lit for all") {
    test::Party party{meadow};
    beginJourney(party);
    test::Seat& ann = party.join("Ann", {.delay = 0.1});
    const test::Seat& bob = party.join("Bob");
    party.play(1);
    REQUIRE(ann.game.journal().logbook.onJourney());
    CHECK(journeyOf(ann).lit == 1);
    CHECK(ann.game.player().tuning().abilities.climb);
    CHECK_THROWS_WITH(ann.game.apply(commands::SetJourneyActive{false}), mentions("Only the host"));

    const std::vector<Offer> offers{{beaconAt("Gold", 900), LegMove::soar, 200, Tool::feather},
                                    {beaconAt("Red", 1900), LegMove::sail, 300, Tool::wing, true, 400}};
    changeJournal(ann, [&](Journal& journal, Journey& journey) {
        journal.note(beaconAt("Second", 700), Discovery::lit);
        journal.nextBeacon = offers.front().goal;
        journey.lit = 2;
        journey.offers = offers;
        journey.tools.push_back(Tool::rope);
    });
    party.play(2);
    for (const test::Seat* seat : {&std::as_const(party.hostSeat), &bob}) {
        CHECK(journeyOf(*seat).lit == 2);
        CHECK(seat->game.player().tuning().abilities.boat);
        CHECK(journeyOf(*seat).offers == offers);
        CHECK_FALSE(journeyOf(*seat).has(Tool::rope));
    }

    party.host.reset();
    party.play(1);
    CHECK(ann.guest->ending().value().words == "The host has ended the game");
    ann.guest.reset();
    party.play(1);
    CHECK(ann.game.journal().logbook.onJourney());
    CHECK(journeyOf(ann).has(Tool::rope));
}

TEST_CASE("the daily journey is a race, which each begins at the start") {
    test::Party party{meadow};
    beginJourney(party, "2027-01-02");
    const test::Seat& ann = party.join("Ann");
    party.play(1);
    CHECK(journeyOf(ann).day == "2027-01-02");
    CHECK(journeyOf(ann).lit == 0);
    CHECK(glm::distance(ann.game.here(), {40, 40}) < 1);
    changeJournal(party.hostSeat, [](Journal& journal, Journey& journey) {
        journal.lastBeacon = {PlaceKind::beacon, "Near", 0, 0, 50};
        journey.run.splits.push_back({"Near", 125});
    });
    party.play(1);
    CHECK(ann.wasTold("Hedda lit Near at 2:05"));
}

TEST_CASE("all who stand on a summit start its ring course together, and each time is told") {
    const world::World world{Recipe::fromSeed(12)};
    const Terrain terrain{world.recipe};
    std::optional<Course> course;
    for (const Place& summit : terrain::placesIn(terrain, Box::around({}, 4000), {PlaceKind::summit})) {
        if (!course) course = courseFrom(terrain, summit);
    }
    test::Party party{world, terrain};
    put(party.hostSeat, flatOf(course.value().summit) + glm::dvec2{2, 0});
    test::Seat& ann = party.join("Ann");
    test::Seat& bob = party.join("Bob");
    put(bob, flatOf(course->summit) + glm::dvec2{300, 0});
    party.play(2);
    ann.input.talk = true;
    party.play(0.3);
    const Racing& hosts = party.hostSeat.game.local().encounters.racing;
    REQUIRE(hosts.run());
    CHECK(hosts.run()->seconds == Approx(ann.game.local().encounters.racing.run().value().seconds).margin(0.15));
    CHECK_FALSE(bob.game.local().encounters.racing.run());
    CHECK(bob.wasTold("Ann is racing the rings of " + course->summit.name));
    CHECK_FALSE(bob.wasTold("Hedda is racing"));

    // The host chases the rings, and circles in a thermal when too low.
    for (const double end = party.now + 600; hosts.run() && party.now < end; party.frame()) {
        const GameState& game = party.hostSeat.game;
        const glm::dvec3 feet = game.player().position();
        const glm::dvec3 ring = course->rings.at(hosts.run()->rings).middle;
        const double spare = feet.y - ring.y - glm::distance(flat(ring), game.here()) / 9;
        double yaw = yawOf(flat(ring) - game.here());
        if (spare < 0 && game.ground().updrafts().thermalAt(feet) > 3) {
            const Cell cell = cellAt(toVector(game.here()), models::thermalCell);
            yaw = yawOf(fromVector(models::thermalIn(terrain, cell).value().place) - game.here()) - 30;
        }
        party.hostSeat.game.apply(commands::SetLook{{yaw, 0}});
        party.hostSeat.input = {.move = {0, 1}, .sprint = spare > 12};
    }
    party.play(0.3);
    CHECK(bob.wasTold("Hedda flew the rings of " + course->summit.name));
}

TEST_CASE("a wall that is too tall alone is climbed on a friend's rope") {
    const bool hasRope = GENERATE(false, true);
    test::Party party{meadow, walledLand()};
    beginJourney(party);
    if (hasRope) changeJournal(party.hostSeat, [](Journal&, Journey& journey) { journey.tools = {Tool::rope}; });
    test::Seat& ann = party.join("Ann");
    party.play(1);
    put(party.hostSeat, {0, -37});
    put(ann, {0, -18});
    party.play(2);
    ann.input.move = {0, 1};
    party.play(1);
    ann.input.use = true;
    CHECK(party.playUntil([&] { return ann.game.player().position().y > 109; }, 40) == hasRope);
}

TEST_CASE("stamina returns faster side by side") {
    const auto restedIn = [](double apart) {
        test::Party party{meadow, walledLand()};
        beginJourney(party);
        test::Seat& ann = party.join("Ann");
        party.play(1);
        put(party.hostSeat, {apart, -15});
        put(ann, {0, -18});
        ann.input.move = {0, 1};
        party.play(1);
        ann.input.use = true;
        party.play(3);
        ann.input = {.use = true};
        party.playUntil([&] { return ann.game.player().character().mode == MovementMode::standing; });
        const double began = party.now;
        REQUIRE(ann.game.player().character().staminaUsedSeconds > 2);
        party.playUntil([&] { return ann.game.player().character().staminaUsedSeconds == 0; });
        return party.now - began;
    };
    CHECK(restedIn(5) == Approx(restedIn(50) / 2).epsilon(0.15));
}

TEST_CASE("a fall ends at a friend's camp if that is nearer, and the night passes only when all sit down") {
    test::Party party{meadow, walledLand()};
    beginJourney(party);
    test::Seat& ann = party.join("Ann");
    party.play(1);
    put(party.hostSeat, {30, 0});
    party.hostSeat.game.apply(commands::SetTime{20});
    party.play(0.5);
    party.hostSeat.input.talk = true;
    party.play(10);
    CHECK(ann.game.environment().hours == Approx(20).margin(0.5));

    put(ann, {0, -40});
    ann.input.move = {0, -1};
    REQUIRE(party.playUntil([&] { return journeyOf(ann).falls == 1; }));
    ann.input = {};
    party.play(1);
    CHECK(glm::distance(ann.game.here(), {30, 0}) < 1);
    ann.input.talk = true;
    party.play(10);
    CHECK(party.hostSeat.game.environment().hours == Approx(8.6).margin(0.3));
    CHECK(ann.game.environment().hours == Approx(party.hostSeat.game.environment().hours).margin(0.02));
}

TEST_CASE("a marker and a chirp reach the others") {
    test::Party party;
    test::Seat& ann = party.join("Ann");
    const test::Seat& bob = party.join("Bob");
    const commands::Mark mark{{.eye = {100, 90, 0}, .direction = {0, -1, 0}}};
    ann.game.apply(mark);
    ann.game.apply(commands::Chirp{});
    party.play(1);
    const Companion& seen = bob.game.company().companions.at(1);
    CHECK(glm::distance(seen.profile.marker.value(), {100, 50, 0}) < 0.1);
    CHECK(seen.sinceChirp < 1);
    ann.game.apply(mark);
    party.play(1);
    CHECK_FALSE(seen.profile.marker);
}

TEST_CASE("a friend's motion is played back along their path, without a jump, from samples that come late or never") {
    std::mt19937 random{4};
    const auto at = [](double seconds) {
        const double angle = 0.8 * seconds;
        return Character{.feet = {25 * std::cos(angle), 4 * seconds, 25 * std::sin(angle)},
                         .velocity = {-20 * std::sin(angle), 4, 20 * std::cos(angle)}};
    };
    std::multimap<int, BodySample> byFrame;
    for (int sample = 0; sample < 300; ++sample) {
        if (random() % 10 != 0)
            byFrame.emplace(6 * sample + static_cast<int>(random() % 8), BodySample{sample / 10.0, at(sample / 10.0)});
    }
    RemoteMotion motion;
    glm::dvec3 last{0};
    for (int frame = 0; frame < 1790; ++frame) {
        for (auto [each, end] = byFrame.equal_range(frame); each != end; ++each) motion.add(each->second);
        motion.advance(1.0 / 60);
        const glm::dvec3 feet = motion.body().value_or(Character{}).feet;
        const double step = glm::distance(std::exchange(last, feet), feet);
        if (frame < 30) continue;
        REQUIRE(step == Approx(20.4 / 60).epsilon(0.3));
        REQUIRE(glm::length(flat(feet)) == Approx(25).margin(0.5));
    }
}
