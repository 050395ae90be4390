// What holds of a run of frames, and of the weather in them.
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

Terrain hillocks(const Recipe& recipe) {
    return wooded(shaped([](double x, double z) { return 50 + 12 * std::sin(x / 31) * std::sin(z / 43); }, recipe));
}

Terrain lawn(const Recipe& recipe) {
    return shaped([](double, double) { return 50.0; }, recipe);
}

glm::dvec3 meanOf(const Picture& picture, int firstRow, int endRow) {
    glm::dvec3 sum{0};
    for (int y = firstRow; y < endRow; ++y) {
        for (int x = 0; x < picture.size.x; ++x) sum += picture.at(x, y);
    }
    return sum / static_cast<double>((endRow - firstRow) * picture.size.x);
}

}  // namespace

TEST_CASE("a still view settles, and then flickers by under one level of 255", "[floor]") {
    Studio studio{"--at=0,0 --altitude=25 --look=30,-10 --quality=medium --view-distance=600 --window=160x90",
                  hillocks};
    const double scale = GENERATE(1.0, 0.67);
    render::Frame frame = studio.session.frame();
    frame.style.scale = scale;
    const Picture first = studio.picture(frame);
    for (int i = 0; i < 14; ++i) std::ignore = studio.nextPicture(frame);
    const Picture settled = studio.nextPicture(frame);
    const double flicker = difference(settled, studio.nextPicture(frame));
    CHECK(flicker < 1);
    CHECK(difference(first, settled) > 2 * flicker);
}

TEST_CASE("the character leaves no trail, and stays whole") {
    Studio studio{"--at=0,0 --look=0,-25 --quality=medium --view-distance=256 --window=208x117", lawn};
    render::Frame frame = studio.session.frame();
    for (int i = 0; i < 10; ++i) {
        frame.avatar->feet.x += 0.2;
        frame.environment.seconds += 1.0 / 60;
        std::ignore = studio.nextPicture(frame);
    }
    frame.avatar->feet.x += 0.2;
    const Picture moving = studio.nextPicture(frame);
    const Picture alone = studio.picture(frame);
    const auto redness = [](const glm::dvec3& colour) { return colour.r - colour.g; };
    int body = 0;
    int trail = 0;
    int lost = 0;
    for (std::size_t i = 0; i < alone.values.size(); ++i) {
        body += redness(alone.values[i]) > 40 ? 1 : 0;
        trail += redness(alone.values[i]) < -10 && redness(moving.values[i]) > 15 ? 1 : 0;
        lost += redness(alone.values[i]) > 40 && redness(moving.values[i]) < 0 ? 1 : 0;
    }
    REQUIRE(body > 100);
    CHECK(trail < body / 20);
    CHECK(lost < body / 20);
}

TEST_CASE("a still owes nothing to the frames before it") {
    Studio studio{"--at=0,0 --quality=medium --view-distance=256 --window=96x54 --weather=rain", lawn};
    const auto still = [&] {
        studio.renderer.drawStill(studio.session.frame(), studio.options.view.window);
        return studio.renderer.readPixels();
    };
    const std::vector<std::uint8_t> first = still();
    render::Frame other = studio.session.frame();
    other.avatar.reset();
    std::ignore = studio.nextPicture(other);
    CHECK(still() == first);
}

TEST_CASE("each weather and season looks as its name says", "[floor]") {
    const std::string quality = GENERATE("low", "medium");
    Studio studio{
        "--at=0,0 --altitude=40 --look=0,0 --time=13:00 --view-distance=1000 --window=96x54 --quality=" + quality,
        [](const Recipe& recipe) { return wooded(lawn(recipe)); }};
    struct View {
        glm::dvec3 sky;
        glm::dvec3 ground;
    };
    const auto viewOf = [&](WeatherKind weather, Season season = Season::summer) {
        studio.session.send(game::commands::ChooseSky{{weather, season}});
        studio.session.advance({}, 0);
        const Picture picture = studio.picture();
        return View{meanOf(picture, 0, 18), meanOf(picture, 36, 54)};
    };
    const View clear = viewOf(WeatherKind::clear);
    const View rain = viewOf(WeatherKind::rain);
    CHECK(rain.sky.b - rain.sky.r < (clear.sky.b - clear.sky.r) / 2);
    CHECK(viewOf(WeatherKind::storm).sky.g < rain.sky.g - 10);
    CHECK(viewOf(WeatherKind::fog).ground.b > clear.ground.b + 20);
    const View snow = viewOf(WeatherKind::snow);
    CHECK(snow.ground.b > clear.ground.b + 30);
    const View autumn = viewOf(WeatherKind::clear, Season::autumn);
    CHECK(autumn.ground.r - autumn.ground.g > clear.ground.r - clear.ground.g + 8);
}
