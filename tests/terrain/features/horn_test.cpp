// The horn: its height, its reach, its ridges and its faces.
#include "ridgeline/terrain.hpp"
#include "support/catch.hpp"
#include "terrain/features/horn_plan.hpp"

using namespace ridgeline;

namespace {

/// The metres of the tallest wall, which is ground too steep to stand on, on a line outward from a summit.
float tallestWallToward(const Terrain& terrain, Vector top, Vector way) {
    float tallest = 0;
    float wall = 0;
    float last = terrain.heightAt(top.x, top.z);
    for (int metres = 1; metres < 500; ++metres) {
        const float height = terrain.heightAt(top.x + metres * way.x, top.z + metres * way.z);
        const float drop = std::exchange(last, height) - height;
        wall = drop > 1.2f ? wall + drop : 0;
        tallest = std::max(tallest, wall);
    }
    return tallest;
}

}  // namespace

TEST_CASE("a horn's crests are as they were planned, and the faces between them have walls that no breath lasts") {
    const auto seed = GENERATE(1U, 2U, 3U);
    const Vector top{1234.0 * seed, -777.0 * seed};
    const Recipe recipe = Recipe::fromSeed(seed).setFeatures({{FeatureKind::horn, {{top.x, top.z}}, {}, 3000}});
    const Terrain terrain{[](double, double) { return 2100.0; }, recipe};
    CHECK(terrain.heightAt(top.x, top.z) == Approx(3000).margin(0.01));
    CHECK(terrain.heightAt(top.x + 2300, top.z) == 2100);

    for (const terrain::HornRidge& ridge : terrain::planHorn(top, 750)) {
        CAPTURE(seed, ridge.kind);
        CHECK(ridge.depthAt(ridge.length) == Approx(600).margin(1));
        for (int metres = 40; metres < static_cast<int>(ridge.length); metres += 7) {
            const Vector crest = top + ridge.crestAt(static_cast<float>(metres));
            REQUIRE(terrain.heightAt(crest.x, crest.z) ==
                    Approx(3000 - ridge.depthAt(static_cast<float>(metres))).margin(0.5));
        }
        CHECK(tallestWallToward(terrain, top, ridge.crestAt(ridge.length).unit() * -1.0) > 60);
    }
}
