// What can be stated about the picture.
#include <algorithm>
#include <optional>

#include "game/environment/daylight.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using render::Effect;

namespace {

Terrain plain(const Recipe& recipe) {
    return shaped([](double /*x*/, double /*z*/) { return 50.0; }, recipe);
}

double brightness(const glm::dvec3& colour) { return glm::dot(colour, glm::dvec3{0.3, 0.6, 0.1}); }

/// The pixel that shows a point, if any does.
std::optional<glm::ivec2> pixelOf(const glm::dvec3& point, const stream::Camera& camera, glm::ivec2 size) {
    const glm::dvec3 offset = point - camera.eye;
    const double depth = glm::dot(offset, camera.forward);
    const glm::dvec2 side =
        glm::dvec2{glm::dot(offset, camera.right), -glm::dot(offset, camera.up())} / camera.tanHalfFov / depth;
    if (depth <= 0 || std::max(std::abs(side.x), std::abs(side.y)) >= 1) return std::nullopt;
    return glm::ivec2{(side + 1.0) / 2.0 * glm::dvec2{size}};
}

glm::dvec3 colourAt(const glm::dvec3& point, const Picture& picture, const stream::Camera& camera) {
    const glm::ivec2 pixel = pixelOf(point, camera, picture.size).value_or(glm::ivec2{-1});
    REQUIRE(pixel.x >= 0);
    return picture.at(pixel.x, pixel.y);
}

render::Frame with(render::Frame frame, Effect effect) {
    frame.style.switchedOff.reset(static_cast<std::size_t>(effect));
    return frame;
}

/// Checks that `effect` darkens the level ground at `metres` from `foot` away from the sun, and not toward it.
void checkShadow(Studio& studio, render::Frame frame, Effect effect, const glm::dvec3& foot, double metres) {
    for (const double hours : {7.5, 16.5}) {
        frame.environment.hours = hours;
        const Picture without = studio.picture(frame);
        const Picture shaded = studio.picture(with(frame, effect));
        const glm::dvec3 sunward = glm::normalize(frame.environment.sun() * glm::dvec3{1, 0, 1}) * metres;
        const auto kept = [&](const glm::dvec3& point) {
            return brightness(colourAt(point, shaded, frame.camera)) /
                   brightness(colourAt(point, without, frame.camera));
        };
        INFO("at " << hours << " hours");
        CHECK(kept(foot - sunward) < 0.72);
        CHECK(kept(foot + sunward) > 0.92);
    }
}

std::vector<terrain::Prop> treesAround(const Terrain& terrain, int cells) {
    std::vector<terrain::Prop> props;
    terrain::scatter(terrain, terrain::ScatterLayer::canopy, {-cells / 2, -cells / 2}, cells, props);
    std::erase_if(props, [](const terrain::Prop& prop) { return prop.species > terrain::Species::birch; });
    return props;
}

Terrain woodedSlope(const Recipe& recipe) {
    return wooded(shaped([](double x, double z) { return 150 + 0.2 * x - 0.15 * z + std::sin(x / 3); }, recipe));
}

}  // namespace

TEST_CASE("a mountain shades the plain a kilometre off, on the side away from the sun", "[floor]") {
    const auto cone = [](const Recipe& recipe) {
        return shaped([](double x, double z) { return 50 + std::max(0.0, 900 - 1.5 * std::hypot(x, z)); }, recipe);
    };
    Studio studio{"--quality=low --window=160x90 --at=0,0 --altitude=900 --look=0,-90", cone};
    checkShadow(studio, studio.bareFrame(), Effect::mountainShadows, {0, 50, 0}, 1000);
}

TEST_CASE("the character's shadow falls on the side away from the sun", "[floor]") {
    const std::string quality = GENERATE("low", "medium");
    Studio studio{"--view-distance=256 --window=160x90 --at=0,0 --look=0,-70 --quality=" + quality, plain};
    render::Frame frame = studio.bareFrame();
    frame.avatar = studio.session.frame().avatar;
    checkShadow(studio, frame, Effect::nearShadows, {0, 50, 0}, 2.2);

    // Level ground that shaded itself would darken far more pixels than the one capsule does.
    const Picture open = studio.picture(frame);
    const Picture shaded = studio.picture(with(frame, Effect::nearShadows));
    CHECK(difference(open, shaded) < 1.5);
}

TEST_CASE("far ridges are paler and bluer than near ones") {
    // Three ridges of one slope across the view, each showing above the last.
    const auto ridges = [](const Recipe& recipe) {
        const auto height = [](double /*x*/, double z) {
            double top = 0;
            for (const double far : {600.0, 1800.0, 4000.0})
                top = std::max(top, far * std::sqrt(far) / 330 - 0.5 * std::abs(z + far));
            return 50 + top;
        };
        return shaped(height, recipe);
    };
    Studio studio{"--quality=low --window=160x90 --at=0,0 --altitude=3 --look=0,5 --time=12:00", ridges};
    const render::Frame frame = with(studio.bareFrame(), Effect::haze);
    const Picture picture = studio.picture(frame);
    const Depths depths = studio.depths(frame);
    const auto meanBetween = [&](double near, double far) {
        glm::dvec4 sum{0};
        for (std::size_t i = 0; i < depths.values.size(); ++i) {
            if (depths.values[i] > near && depths.values[i] < far) sum += glm::dvec4{picture.values[i], 1};
        }
        REQUIRE(sum.w > 100);
        return glm::dvec3{sum} / sum.w;
    };
    const std::array colours{meanBetween(500, 700), meanBetween(1400, 2000), meanBetween(2800, 4300)};
    for (std::size_t i = 1; i < colours.size(); ++i) {
        CHECK(colours[i].b > colours[i - 1].b + 8);
        CHECK(colours[i].b / colours[i].g > colours[i - 1].b / colours[i - 1].g);
    }
    CHECK(brightness(colours[2]) > brightness(colours[0]));
}

TEST_CASE("trees stand on the drawn ground", "[floor]") {
    Studio studio{"--quality=medium --view-distance=256 --window=320x180 --at=0,0 --altitude=1.5 --look=40,5",
                  woodedSlope};
    const render::Frame frame = studio.bareFrame();
    const Depths bare = studio.depths(frame);
    const Depths wood = studio.depths(with(frame, Effect::trees));
    int standing = 0;
    for (const terrain::Prop& tree : treesAround(frame.scene->terrain(), 8)) {
        const glm::dvec3 foot{tree.x, frame.scene->terrain().groundHeight(tree.x, tree.z), tree.z};
        const double depth = glm::dot(foot - frame.camera.eye, frame.camera.forward);
        const std::optional<glm::ivec2> pixel = pixelOf(foot, frame.camera, bare.size);
        if (!pixel || depth < 3 || depth > 28 || pixel->y < 4) continue;
        // No row between the ground and the trunk shows what lies behind them.
        for (int y = pixel->y - 4; y <= pixel->y; ++y) CHECK(wood.at(pixel->x, y) < depth + 0.2);
        standing +=
            bare.at(pixel->x, pixel->y - 4) > depth + 0.5 && wood.at(pixel->x, pixel->y - 4) > depth - 1 ? 1 : 0;
    }
    CHECK(standing >= 3);
}

TEST_CASE("a trunk between the camera and the character does not hide it") {
    Studio studio{"--quality=low --view-distance=256 --window=160x90 --at=0,0", woodedSlope};
    const terrain::Prop tree = treesAround(studio.session.game().ground().terrain(), 4).at(0);
    studio.session.send(game::commands::Travel{{tree.x, tree.z - 4}});
    studio.session.settle();
    render::Frame frame = with(studio.bareFrame(), Effect::trees);
    const glm::dvec3 chest = studio.session.player().position() + glm::dvec3{0, 1.3, 0};
    const glm::ivec2 pixel = pixelOf(chest, frame.camera, studio.options.view.window).value_or(glm::ivec2{0});
    const double range = glm::distance(chest, frame.camera.eye);
    CHECK(studio.depths(frame).at(pixel.x, pixel.y) < range - 3);
    frame.avatar = studio.session.frame().avatar;
    CHECK(std::abs(studio.depths(frame).at(pixel.x, pixel.y) - range) < 0.6);
}

TEST_CASE("grass is dense, rooted in the ground, and moves in the wind") {
    const auto hillside = [](const Recipe& recipe) {
        return shaped([](double x, double z) { return 80 + 0.3 * x + 0.3 * std::sin(z); }, recipe);
    };
    // A meadow: heath and pasture, where the grass is thinner and shorter, begin higher above the sea.
    Studio studio{
        "--quality=medium --view-distance=256 --window=160x90 --at=0,0 --altitude=2 --look=0,-35 --set=sea_level=76.5",
        hillside};
    render::Frame frame = with(studio.bareFrame(), Effect::grass);
    const Depths depths = studio.depths(frame);
    std::vector<double> heights;
    for (int y = 0; y < depths.size.y; ++y) {
        for (int x = 0; x < depths.size.x; ++x) {
            // Nearer blades are shortened, so as not to fill the picture.
            if (depths.at(x, y) < 3.5 || depths.at(x, y) > 12) continue;
            const glm::dvec3 point = frame.camera.eye + studio.rayThrough(frame.camera, x, y) * depths.at(x, y);
            heights.push_back(point.y - studio.session.game().ground().at(flat(point)).height);
        }
    }
    const auto between = [&](double low, double high) {
        return static_cast<double>(
                   std::ranges::count_if(heights, [&](double height) { return height > low && height < high; })) /
               static_cast<double>(heights.size());
    };
    CHECK(between(0.01, 1) > 0.25);
    CHECK(between(0.01, 0.08) > 0.04);
    CHECK(between(1, 100) == 0);
    frame.environment.seconds += 1;
    CHECK(studio.depths(frame).values != depths.values);
}

TEST_CASE("materials at the world's edge are as sharp as at the origin") {
    // So near the sea there is no heath or pasture, which never repeats.
    Studio studio{
        "--quality=medium --view-distance=256 --window=160x90 --at=0.3,0.6 --altitude=1.5 --look=0,-60 "
        "--set=sea_level=48",
        plain};
    const Picture near = studio.picture(studio.bareFrame());
    double contrast = 0;
    for (std::size_t i = 1; i < near.values.size(); ++i)
        contrast += std::abs(brightness(near.values[i] - near.values[i - 1]));
    REQUIRE(contrast / static_cast<double>(near.values.size()) > 0.8);
    // The patterns repeat at this distance, so any difference is precision that was lost.
    constexpr double far = 15258.0 * 65536;
    studio.session.send(game::commands::Travel{{far + 0.3, -far + 0.6}});
    studio.session.settle();
    CHECK(difference(near, studio.picture(studio.bareFrame())) < 0.3);
}

TEST_CASE("from below the surface, the sky shows overhead and the depths are blue") {
    const auto seabed = [](const Recipe& recipe) {
        return shaped([](double /*x*/, double /*z*/) { return -60.0; }, recipe);
    };
    Studio studio{"--quality=low --view-distance=256 --window=160x90 --at=0,0 --altitude=1 --look=0,-80 --time=12:00",
                  seabed};
    studio.session.send(game::commands::SetFlightSpeed{4});
    play(studio.session, holding({input::Action::forward}), 1);
    studio.session.send(game::commands::SetLook{{0, 25}});
    play(studio.session, {}, 1);
    REQUIRE(studio.session.frame().waterLevelAboveEye);
    const Picture picture = studio.picture();
    CHECK(brightness(picture.at(80, 2)) > brightness(picture.at(80, 88)) + 15);
    CHECK(picture.at(80, 88).b > 2 * picture.at(80, 88).r);
}

TEST_CASE("each effect shows, and can be switched off, with no OpenGL error") {
    const auto shore = [](const Recipe& recipe) {
        return wooded(shaped([](double x, double z) { return std::max(std::min(x + 5, 5.0), -z / 3 - 70); }, recipe));
    };
    Studio studio{"--quality=low --view-distance=512 --window=128x72 --at=1,0 --look=-40,-8 --time=07:10", shore};
    for (std::size_t index = 0; index < render::effectNames.size(); ++index) {
        const auto effect = static_cast<Effect>(index);
        render::Frame frame = studio.bareFrame();
        frame.avatar = studio.session.frame().avatar;
        if (effect == Effect::bloom || effect >= Effect::antiAliasing) frame.style.quality = render::Quality::medium;
        if (effect == Effect::shafts) frame.environment.hours = 17.5;
        const Picture without = studio.picture(frame);
        INFO(render::effectNames.at(index).shown);
        CHECK(difference(without, studio.picture(with(frame, effect))) > 0.005);
        CHECK(difference(without, studio.picture(frame)) == 0);
    }
}

TEST_CASE("no pass raises an OpenGL error at high quality, by day or by night", "[floor]") {
    Studio studio{"--seed=42 --view-distance=256 --window=64x36 --altitude=120 --look=0,-20"};
    render::Frame frame = studio.session.frame();
    const Picture day = studio.picture(frame);
    frame.environment.hours = 23;
    const auto mean = [](const Picture& picture) {
        return difference(picture, {picture.size, std::vector<glm::dvec3>(picture.values.size(), glm::dvec3{0})});
    };
    const double night = mean(studio.picture(frame));
    CHECK(night < 0.7 * mean(day));
    CHECK(night > 25);
}

TEST_CASE("grass never hides the character from a camera that is down among it") {
    Studio studio{"--seed=42 --at=-4236,-378 --window=160x90 --view-distance=256 --quality=" +
                  std::string{GENERATE("low", "high")}};
    for (int yaw = 0; yaw < 360; yaw += 45) {
        studio.session.send(game::commands::SetLook{{static_cast<double>(yaw), 8}});
        play(studio.session, {}, 0.5);
        render::Frame frame = studio.session.frame();
        frame.style.without(render::Effect::trees);
        const Depths grassy = studio.depths(frame);
        frame.style.without(render::Effect::grass);
        const Depths mown = studio.depths(frame);
        int body = 0;
        int hidden = 0;
        for (int y = 0; y < 90; ++y) {
            for (int x = 0; x < 160; ++x) {
                const glm::dvec3 seen =
                    frame.camera.eye + studio.rayThrough(frame.camera, x, y) * mown.at(x, y) - frame.avatar->feet;
                if (const bool onBody = glm::length(flat(seen)) < 0.45 && seen.y > 0.7; !onBody) continue;
                ++body;
                hidden += grassy.at(x, y) < mown.at(x, y) ? 1 : 0;
            }
        }
        CAPTURE(yaw);
        REQUIRE(body > 20);
        CHECK(hidden <= body / 50);
    }
}

TEST_CASE("high quality draws a dense wood in at most 400 calls, even in a frame that paints every shadow map") {
    Studio studio{"--seed=101 --at=-4440,-2850 --look=100,0 --window=96x54"};
    static_cast<void>(studio.nextPicture(studio.session.frame()));
    CHECK(studio.renderer.cost().drawn.drawCalls <= 400);
    CHECK(studio.renderer.cost().drawn.triangles > 1'000'000);
    CHECK(studio.renderer.cost().drawn.triangles <= 6'000'000);
}
