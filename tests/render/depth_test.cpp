#include <algorithm>

#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

/// How far from groundHeight's triangles the dry land within 25 m is drawn, at worst, in metres.
double worstMiss(Studio& studio) {
    const render::Frame frame = studio.bareFrame();
    const Depths depths = studio.depths(frame);
    const Terrain& terrain = frame.scene->terrain();
    double worst = 0;
    int compared = 0;
    for (int y = 0; y < depths.size.y; y += 2) {
        for (int x = 0; x < depths.size.x; x += 2) {
            if (depths.at(x, y) > 25) continue;
            const glm::dvec3 point = frame.camera.eye + studio.rayThrough(frame.camera, x, y) * depths.at(x, y);
            const game::Ground::Contact contact = studio.session.game().ground().at(flat(point));
            if (contact.waterLevel > contact.height - 0.1) continue;
            const double above = point.y - double{terrain.groundHeight(point.x, point.z)};
            worst = std::max(worst, std::abs(above) / glm::length(glm::dvec3{contact.slope, 1}));
            ++compared;
        }
    }
    REQUIRE(compared > 1000);
    return worst;
}

}  // namespace

TEST_CASE("the ground that is drawn is groundHeight, at the origin and at the world's edge", "[floor]") {
    Studio studio{
        "--seed=42 --preset=classic --set=gain=0.62 --set=land=1 --set=sea_level=-100 --quality=low "
        "--window=192x108 --look=30,-35 --at=0.3,-0.4"};
    CHECK(worstMiss(studio) < 0.005);
    for (const glm::dvec2 place : {glm::dvec2{-1e7, 63.9}, glm::dvec2{1e9 - 100.3, -1e9 + 100.7}}) {
        studio.session.send(game::commands::Travel{place});
        studio.session.settle();
        CHECK(worstMiss(studio) < 0.005);
        play(studio.session, holding({input::Action::forward, input::Action::sprint}), 2);
        CHECK(worstMiss(studio) < 0.005);
    }
}

TEST_CASE("a cell is drawn split on the diagonal that the character stands on", "[floor]") {
    const auto eggBox = [](const Recipe& recipe) {
        return shaped([](double x, double z) { return 50 + std::fmod(std::abs(x + z), 2); }, recipe);
    };
    Studio studio{"--quality=low --view-distance=256 --window=192x108 --at=0,0 --altitude=6 --look=20,-70", eggBox};
    CHECK(worstMiss(studio) < 0.005);
}

TEST_CASE("land and avatar are drawn the same at the world's edge as at the origin", "[floor]") {
    const auto repeating = [](const Recipe& recipe) {
        const auto wave = [](double metres) { return std::abs(metres - 64 * std::floor(metres / 64) - 32); };
        return shaped([=](double x, double z) { return 50 + wave(x) * wave(z) / 60; }, recipe);
    };
    Studio studio{"--quality=low --view-distance=256 --window=192x108 --at=10.3,20.7 --look=50,-25", repeating};
    const auto walkedView = [&] {
        play(studio.session, holding({input::Action::forward}), 1);
        play(studio.session, {}, 3);
        render::Frame frame = studio.bareFrame();
        frame.avatar = studio.session.frame().avatar;
        return studio.depths(frame);
    };
    const Depths near = walkedView();
    studio.session.send(game::commands::Travel{glm::dvec2{10.3, 20.7} + 65536.0 * 15258});
    studio.session.settle();
    const Depths far = walkedView();
    int differing = 0;
    for (std::size_t i = 0; i < near.values.size(); ++i) {
        differing += std::abs(1 / near.values[i] - 1 / far.values[i]) > 2e-5 ? 1 : 0;
    }
    CHECK(differing < 5);
}

TEST_CASE("other avatars are drawn where they stand, each as the followed one would be", "[floor]") {
    const auto level = [](const Recipe& recipe) { return shaped([](double, double) { return 50.0; }, recipe); };
    Studio studio{"--quality=low --view-distance=256 --window=192x108 --at=0,0 --look=0,-10", level};
    play(studio.session, {}, 1);
    const Depths empty = studio.depths(studio.bareFrame());
    const auto pixelsCovered = [&](const render::Frame& frame) {
        const Depths depths = studio.depths(frame);
        int covered = 0;
        for (std::size_t i = 0; i < depths.values.size(); ++i) covered += depths.values[i] < empty.values[i] ? 1 : 0;
        return covered;
    };

    render::Frame together = studio.bareFrame();
    int coveredOneByOne = 0;
    for (const double east : {-2.5, 0.0, 2.5}) {
        render::Frame alone = studio.bareFrame();
        alone.avatar = studio.session.frame().avatar;
        alone.avatar.value().feet.x += east;
        const int covered = pixelsCovered(alone);
        REQUIRE(covered > 50);
        coveredOneByOne += covered;
        together.otherAvatars.push_back(*alone.avatar);
    }
    CHECK(pixelsCovered(together) == coveredOneByOne);
}
