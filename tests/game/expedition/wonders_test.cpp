// Where wonders stand, how they are seated, and what a visit gives.
#include <numeric>
#include <set>

#include "models/wonders/wonder_models.hpp"
#include "support/catch.hpp"
#include "support/headless_game.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline;
using terrain::Wonder;
using terrain::WonderKind;

namespace {

world::World wonderWorld() { return {Recipe::fromSeed(42), "default"}; }

const std::vector<Wonder>& manyWonders() {
    static const std::vector<Wonder> all = terrain::wondersIn(Terrain{wonderWorld().recipe}, Box::around({}, 12'000));
    return all;
}

Wonder firstOf(WonderKind kind) {
    const auto found = std::ranges::find(manyWonders(), kind, &Wonder::kind);
    REQUIRE(found != manyWonders().end());
    return *found;
}

struct PartBounds {
    glm::vec3 middle;
    glm::vec3 half;
};

/// The parts that no chain of touching parts joins to the ground.
std::size_t floatingParts(const Terrain& terrain, const models::Piece& piece) {
    std::vector<PartBounds> loose;
    std::vector<PartBounds> held;
    for (const models::Part& part : piece.parts) {
        if (part.drawDistance < 0) continue;
        const glm::mat3 axes = glm::mat3_cast(part.rotation);
        const glm::vec3 half = part.halfSize * glm::max(glm::vec3{part.taper.x, 1, part.taper.y}, 1.0f);
        const PartBounds bounds{part.middle,
                                glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z};
        const glm::dvec3 foot = piece.origin + glm::dvec3{part.middle - glm::vec3{0, bounds.half.y, 0}};
        (foot.y <= double{terrain.heightAt(foot.x, foot.z)} + 0.05 ? held : loose).push_back(bounds);
    }
    for (std::size_t i = 0; i < held.size(); ++i) {
        const PartBounds support = held[i];
        std::erase_if(loose, [&](const PartBounds& part) {
            const bool touches =
                glm::all(glm::lessThan(glm::abs(part.middle - support.middle), part.half + support.half + 0.12f));
            if (touches) held.push_back(part);
            return touches;
        });
    }
    return loose.size();
}

}  // namespace

TEST_CASE(
    "wonders are the same in any order of exploring, are of every kind, and are fewer than one a square kilometre") {
    const Terrain terrain{wonderWorld().recipe};
    std::set<WonderKind> kinds;
    for (auto wonder = manyWonders().rbegin(); wonder != manyWonders().rend(); ++wonder) {
        CHECK(terrain::wondersIn(terrain, Box::around(wonder->place, 1)) == std::vector{*wonder});
        kinds.insert(wonder->kind);
    }
    CHECK(kinds.size() == terrain::wonderTraits.size());
    CHECK(manyWonders().size() < 24 * 24 / 2);
}

TEST_CASE("no wonder floats, is buried, or stands on anything else, and no two match") {
    const auto [preset, reach] =
        GENERATE(std::pair{"default", 7000.0}, std::pair{"continent", 2500.0}, std::pair{"mesas", 3000.0});
    const Terrain terrain{Recipe::fromSeed(8, preset)};
    const game::Ground ground{terrain};
    const std::vector<Wonder> wonders = terrain::wondersIn(terrain, Box::around({}, reach));
    std::set<std::pair<std::size_t, float>> shapes;
    REQUIRE(wonders.size() > 3);
    for (const Wonder& wonder : wonders) {
        CAPTURE(preset, wonder.name, wonder.place.x, wonder.place.z);
        const models::Piece piece = models::wonderPiece(terrain, wonder);
        CHECK(floatingParts(terrain, piece) == 0);
        CHECK(shapes.emplace(piece.parts.size(), piece.parts.front().drawDistance + piece.radius).second);
        const glm::dvec3 feather = emitterPlace(piece, models::Emitter::Kind::feather);
        const game::Ground::Contact below = ground.at(flat(feather));
        CHECK(feather.y > std::max(below.height, below.waterLevel) + 0.8);
        for (const game::Solid& solid : ground.solids().around(flat(feather))) CHECK(solid.clearanceFrom(feather) > 0);
        for (const terrain::Structure& structure : terrain::structuresIn(terrain, Box::around(wonder.place, 100)))
            CHECK_FALSE((wonder.kind != WonderKind::bridge && wonder.covers(structure.plot.middle)));
    }
}

TEST_CASE("a wonder is written in the journal when it is reached, and its feather gives breath once") {
    const Wonder cave = firstOf(WonderKind::cave);
    test::HeadlessGame game{wonderWorld(), {fromVector(cave.place + cave.axis * 110)}};
    game.settle();
    CHECK(game.logbook().wonders.empty());
    game.state.apply(game::commands::Travel{fromVector(cave.place + cave.axis * 24)});
    game.settle();
    REQUIRE(game.logbook().wonders.size() == 1);
    CHECK(game.logbook().feathers() == 0);
    const auto glint = [&] {
        return game.state.local().encounters.wonders.compassTarget(game.state.here(), game.logbook());
    };
    CHECK(glm::distance(glint().value_or(glm::dvec2{1e9}), fromVector(cave.place)) < double{cave.radius});
    game.face(fromVector(cave.place));
    game.wait(6, {.move = {0, 1}});
    CHECK_FALSE(glint().has_value());
    CHECK(game.told(game::Event::Kind::reward) == 1);
    CHECK(game.state.player().tuning().abilities.staminaSeconds > game::Abilities{}.staminaSeconds);
}

TEST_CASE("a geyser throws whoever waits on it up to its feather") {
    const Wonder geyser = firstOf(WonderKind::geyser);
    test::HeadlessGame game{wonderWorld(), {fromVector(geyser.place - geyser.axis * 14)}};
    game.face(fromVector(geyser.place));
    while (game.seconds < 30 && game.body().mode != game::MovementMode::gliding) {
        const bool there = glm::distance(game.state.here(), fromVector(geyser.place)) < 1.5;
        game.frame({.move = {0, there ? 0 : 0.5}, .jump = !there && game.body().mode == game::MovementMode::standing});
    }
    CHECK(game.body().feet.y > double{geyser.height} + 70);
    CHECK(game.logbook().feathers() == 1);
}

TEST_CASE("a rope bridge can be run across") {
    const Wonder bridge = firstOf(WonderKind::bridge);
    const glm::dvec2 half = fromVector(bridge.axis) * double{bridge.radius};
    test::HeadlessGame game{wonderWorld(), {fromVector(bridge.place) - 0.99 * half}};
    game.settle();
    game.face(fromVector(bridge.place));
    game.wait(2 * double{bridge.radius} / game::Tuning{}.runSpeed, {.move = {0, 1}});
    CHECK(glm::distance(game.state.here(), fromVector(bridge.place) + half) < 6);
    CHECK(game.logbook().feathers() == 1);
}

TEST_CASE("the tallest sea stack can be climbed from the water in one breath") {
    const Wonder stacks = firstOf(WonderKind::stacks);
    test::HeadlessGame game{wonderWorld(), {fromVector(stacks.place + stacks.axis * 8.5)}};
    game.settle();
    while (game.seconds < 25 && game.logbook().feathers() == 0) {
        game.face(fromVector(stacks.place));
        game.frame({.move = {0, 1}, .use = game.body().mode == game::MovementMode::swimming && game.seconds > 2});
    }
    CHECK(game.logbook().feathers() == 1);
}
