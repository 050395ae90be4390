#include <algorithm>

#include "ridgeline/places.hpp"
#include "search/seed_search.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using namespace ridgeline::search;

namespace {

std::vector<Find> findsOf(const Query& query, int threads) {
    jobs::Scheduler scheduler{threads};
    std::vector<Find> finds;
    findSeeds(Recipe{}, query, {&scheduler}, [&](Find find) { finds.push_back(std::move(find)); });
    return finds;
}

/// The highest ground and the dry share within 1500 m of 2000,0, by the public calls alone.
std::pair<double, double> peakAndLand(std::uint64_t seed) {
    const Terrain terrain{Recipe::fromSeed(seed)};
    double peak = -1e9;
    double dry = 0;
    double all = 0;
    for (int z = -1500; z <= 1500; z += 30) {
        for (int x = -1500; x <= 1500; x += 30) {
            if (x * x + z * z > 1500 * 1500) continue;
            peak = std::max(peak, double{terrain.heightAt(2000 + x, z)});
            dry += terrain.waterAt(2000 + x, z).depth > 0 ? 0 : 1;
            ++all;
        }
    }
    return {peak, dry / all};
}

}  // namespace

TEST_CASE("conditions are read as people type them, and bad ones name the cause") {
    const std::vector<Condition> read = conditionsFrom("want", " Lake, peak > 1500 desert>=20%  land<.5");
    REQUIRE(read.size() == 4);
    CHECK((read[0].holds(1) && !read[0].holds(0)));
    CHECK((read[1].holds(1501) && !read[1].holds(1500)));
    CHECK((read[2].holds(0.2) && !read[2].holds(0.19)));
    CHECK((read[3].holds(0.4) && !read[3].holds(0.5)));
    CHECK_THROWS_WITH(conditionFrom("want", "peak"), mentions("quotes"));
    CHECK_THROWS_WITH(conditionFrom("want", "lakes"), mentions("'lake'"));
    CHECK_THROWS_WITH(conditionFrom("want", "land>50"), mentions("land"));
    CHECK_THROWS_WITH(conditionsFrom("want", " "), mentions("name a condition"));
}

TEST_CASE("finds are true of the land, and no seed that plainly fits is passed over") {
    const std::vector<Find> finds =
        findsOf({conditionsFrom("", "peak>300 land<0.97"), {{2000, 0}, 1500}, 100, 30, 30}, 2);
    REQUIRE_FALSE(finds.empty());
    for (std::uint64_t seed = 100; seed < 130; ++seed) {
        CAPTURE(seed);
        const auto [peak, land] = peakAndLand(seed);
        const auto find = std::ranges::find(finds, seed, &Find::seed);
        if (peak > 330 && land < 0.95) CHECK(find != finds.end());
        if (find == finds.end()) continue;
        CHECK(find->values[0].second == Approx(peak).margin(25));
        CHECK(find->values[1].second == Approx(land).margin(0.01));
    }
}

TEST_CASE("a search stops at its count, with the same finds on any number of threads") {
    const Query query{conditionsFrom("", "lake forest>0.1"), {{0, 0}, 2000}, 0, 500, 3};
    const std::vector<Find> one = findsOf(query, 1);
    const std::vector<Find> many = findsOf(query, 7);
    REQUIRE(one.size() == 3);
    REQUIRE(many.size() == 3);
    for (std::size_t i = 0; i < one.size(); ++i) {
        CHECK(one[i].seed == many[i].seed);
        CHECK(one[i].values == many[i].values);
        const std::vector<Place> places = placesNear(Terrain{Recipe::fromSeed(one[i].seed)}, 0, 0, 2000);
        CHECK(static_cast<double>(std::ranges::count(places, PlaceKind::lake, &Place::kind)) ==
              one[i].values[0].second);
    }
}
