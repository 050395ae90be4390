#include <set>

#include "audio/listener.hpp"
#include "audio/mixer.hpp"
#include "game/expedition/start.hpp"
#include "ridgeline/places.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"

using namespace ridgeline;
using namespace ridgeline::audio;

namespace {

using Samples = std::vector<std::int16_t>;

Samples rendered(Mixer& mixer, const Scene& scene, double seconds) {
    Samples samples(2 * static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(scene, samples);
    return samples;
}

/// Once it has eased in.
Samples steady(const Scene& scene, double seconds = 1) {
    Mixer mixer;
    rendered(mixer, scene, 1);
    return rendered(mixer, scene, seconds);
}

struct Level {
    Stereo mean;  ///< The root of the mean square, in decibels of full scale.
    float peak;
};

/// Of what lies above `hertz`.
Level levelOf(const Samples& samples, float hertz = 10) {
    std::vector<Filter<Stereo>> filters(3, Filter<Stereo>{hertz});
    glm::dvec2 sum{1e-9};
    float peak = 1e-9f;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        Stereo sample = Stereo{samples[i], samples[i + 1]} / 32768.0f;
        for (Filter<Stereo>& filter : filters) sample = filter.high(sample);
        sum += sample * sample;
        // A piece that is cut from a longer sound begins with a step.
        if (i > 200) peak = std::max({peak, std::abs(sample.x), std::abs(sample.y)});
    }
    sum /= static_cast<double>(samples.size()) / 2;
    return {{10 * std::log10(sum.x), 10 * std::log10(sum.y)}, 20 * std::log10(peak)};
}

/// A player and their ears, at 60 frames a second.
struct Walk {
    Walk(const Terrain& terrain, const game::Placement& placement) : ground(terrain) {
        player.place(placement, ground);
        play({}, 0.5);
    }

    void play(const game::Input& input, double seconds) {
        for (int frame = 0; frame < seconds * 60; ++frame) {
            player.update(input, 1.0 / 60, ground);
            listener.update(player, ground, {.hours = hours}, 1.0 / 60, scene);
        }
    }

    game::Ground ground;
    game::Player player;
    Listener listener;
    Scene scene;
    double hours = 9;
};

Terrain plainAt(double height) {
    return test::shaped([height](double, double) { return height; });
}

}  // namespace

TEST_CASE("the wind rises with speed and with height, from almost nothing") {
    float last = -200;
    for (const float speed : {0.0f, 7.0f, 15.0f, 25.0f, 45.0f}) {
        const float level = levelOf(steady({.airSpeed = speed})).mean.x;
        CHECK(level > last + 2);
        CHECK(level < (speed == 0 ? -45 : -18));
        last = level;
    }
    const auto at = [](double height) { return levelOf(steady(Walk{plainAt(height), {}}.scene), 10).mean.x; };
    CHECK(at(2000) > at(20) + 4);
}

TEST_CASE("a real river is heard on its own side, and not from far above") {
    const Terrain terrain{Recipe::fromSeed(GENERATE(42U, 7U))};
    // Eastward along a line until there is a bank, with a river that runs north or south just east of it and none to
    // its west.
    const game::Start start = game::findStart(terrain);
    glm::dvec2 bank{start.x, start.z};
    const auto crossesAhead = [&] {
        const Water water = terrain.waterAt(bank.x + 10, bank.y);
        return std::abs(water.flowZ) > 3 * std::abs(water.flowX);
    };
    for (double dry = 0; dry < 150 || !crossesAhead(); bank.x += 2) {
        dry = terrain.waterAt(bank.x, bank.y).depth > 0 ? 0 : dry + 2;
        if (bank.x > start.x + 2e5) FAIL("there is no river");
    }
    for (const double yaw : {0.0, 180.0}) {
        Walk walk{terrain, {bank, {yaw, 0}}};
        walk.scene.birds = 0;
        const Stereo level = levelOf(steady(walk.scene), 800).mean;
        CHECK((yaw == 0 ? level.y - level.x : level.x - level.y) > 3);
    }
    CHECK(Walk{terrain, {bank, {}, 1000}}.scene.river.loudness == 0);
}

TEST_CASE("a waterfall roars from close by, on its own side") {
    const Terrain terrain{Recipe::fromSeed(42)};
    const std::vector<Place> places = placesNear(terrain, 0, 0, 4000);
    const auto fall = std::ranges::find(places, PlaceKind::waterfall, &Place::kind);
    REQUIRE(fall != places.end());
    const Source facingNorth = Walk{terrain, {{fall->x + 10, fall->z}}}.scene.falls;
    const Source facingSouth = Walk{terrain, {{fall->x + 10, fall->z}, {180, 0}}}.scene.falls;
    CHECK(facingNorth.loudness > 0.3f);
    CHECK(facingNorth.side < 0);
    CHECK(facingSouth.side > 0);
}

TEST_CASE("surf comes from the shore, and fades inland") {
    const Terrain coast = test::shaped([](double x, double) { return x / 20; });
    const Source near = Walk{coast, {{15, 0}}}.scene.surf;
    const Source far = Walk{coast, {{150, 0}}}.scene.surf;
    CHECK(near.side < -0.5f);
    CHECK(near.loudness > 2 * far.loudness);
    CHECK(far.loudness > 0);
    CHECK(Walk{coast, {{400, 0}}}.scene.surf.loudness == 0);
    CHECK(Walk{coast, {{15, 0}}}.scene.river.loudness == 0);
}

TEST_CASE("footsteps keep pace with the player, and follow the ground") {
    Walk walk{plainAt(50), {}};
    CHECK(walk.scene.steps == 0);
    walk.play({.move = {0, 1}}, 4);
    const std::uint32_t running = walk.scene.steps;
    CHECK(running == Approx(12).margin(2));
    walk.play({.move = {0, 1}, .sprint = true}, 4);
    CHECK(walk.scene.steps - running > running);
    walk.play({}, 1);
    const std::uint32_t before = walk.scene.steps;
    walk.play({.jump = true}, 0.01);
    walk.play({}, 2);
    CHECK(walk.scene.steps == before + 1);

    CHECK(walk.scene.surface == audio::Surface::grass);
    const auto trodden = [](const Terrain& terrain, const game::Placement& placement = {}) {
        Walk other{terrain, placement};
        other.play({.move = {0, 1}}, 0.3);
        return other.scene.surface;
    };
    CHECK(trodden(test::wooded(plainAt(50))) == audio::Surface::leaves);
    CHECK(trodden(plainAt(0.5)) == audio::Surface::sand);
    CHECK(trodden(plainAt(-0.4)) == audio::Surface::water);
    CHECK(trodden(test::shaped([](double x, double) { return 500 + x; })) == audio::Surface::rock);

    const Terrain country{Recipe::fromSeed(42)};
    const game::Start start = game::findStart(country);
    std::set<audio::Surface> onRoads;
    for (const Road& road : roadsNear(country, start.x, start.z, 5000)) {
        const auto bridge = std::ranges::find(road.points, true, &RoadPoint::bridge);
        if (bridge == road.points.end() || onRoads.contains(audio::Surface::wood)) continue;
        for (const auto point : {bridge + 1, road.points.begin() + std::ssize(road.points) / 2}) {
            const double yaw = glm::degrees(std::atan2(point[1].x - point->x, point->z - point[1].z));
            onRoads.insert(trodden(country, {{point->x, point->z}, {yaw, 0}}));
        }
    }
    CHECK(onRoads.contains(audio::Surface::wood));
    CHECK(onRoads.contains(audio::Surface::gravel));

    const auto brightness = [](audio::Surface surface) {
        Mixer mixer;
        rendered(mixer, {}, 0.2);
        const Samples step = rendered(mixer, {.surface = surface, .steps = 1}, 0.3);
        return levelOf(step, 2000).mean.x - levelOf(step).mean.x;
    };
    CHECK(brightness(audio::Surface::leaves) > brightness(audio::Surface::sand) + 3);
    CHECK(brightness(audio::Surface::sand) > brightness(audio::Surface::wood) + 3);
}

TEST_CASE("birds sing by day and not by night") {
    Walk walk{test::wooded(plainAt(50)), {}};
    const float day = levelOf(steady(walk.scene, 4), 2000).peak;
    walk.hours = 23;
    walk.play({}, 0.1);
    CHECK(day > levelOf(steady(walk.scene, 4), 2000).peak + 15);
}

TEST_CASE("a chime rings once and dies away") {
    Mixer mixer;
    const float ringing = levelOf(rendered(mixer, {.chimes = 1}, 1)).mean.x;
    rendered(mixer, {.chimes = 1}, 5);
    CHECK(ringing > -32);
    CHECK(levelOf(rendered(mixer, {.chimes = 1}, 0.5)).mean.x < -45);
}

TEST_CASE("the volume turns everything down, and 0 is silence") {
    const auto at = [](float volume) { return levelOf(steady({.volume = volume, .airSpeed = 30}, 0.2)); };
    CHECK(at(0.5f).mean.x < at(1).mean.x - 6);
    CHECK(at(0).peak < -150);
}

TEST_CASE("nothing clips or clicks, however the scene jumps about") {
    Mixer mixer;
    Rng rng{"scenes"};
    const auto either = [&] { return std::floor(rng.between(0, 2)); };
    Samples all;
    for (std::uint32_t i = 0; i < 42; ++i) {
        const Scene scene{i % 5 == 4 ? 0.0f : 1.0f,
                          1000 * either(),
                          either(),
                          1,
                          2,
                          either(),
                          i % 7 == 6,
                          {either(), 2 * either() - 1},
                          {either(), 2 * either() - 1},
                          {either(), 2 * either() - 1},
                          static_cast<audio::Surface>(i % 8),
                          2,
                          i,
                          i / 10,
                          i / 15};
        const Samples piece = rendered(mixer, scene, double{rng.between(0.01f, 0.3f)});
        all.insert(all.end(), piece.begin(), piece.end());
    }
    CHECK(levelOf(all).peak < -1);
    // A click reaches the top of the spectrum, where nothing else does. A step of 2% shows that one would be seen.
    constexpr float click = -58;
    CHECK(levelOf(all, 19000).peak < click);
    for (std::size_t i = all.size() / 4 * 2; i < all.size(); ++i) all[i] = static_cast<std::int16_t>(all[i] + 655);
    CHECK(levelOf(all, 19000).peak > click);
}

TEST_CASE("the sound does not depend on how it is cut into buffers") {
    const Scene scene{.airSpeed = 20, .river = {1, 0.5f}, .steps = 1, .chimes = 1};
    Mixer whole;
    Mixer pieces;
    Samples joined(std::size_t{2} * 4800);
    for (std::size_t i = 0; i < joined.size(); i += 50) pieces.render(scene, std::span{joined}.subspan(i, 50));
    CHECK((joined == rendered(whole, scene, 0.1)));
}
