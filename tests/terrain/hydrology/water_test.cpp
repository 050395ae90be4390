#include <algorithm>
#include <map>
#include <optional>

#include "support/catch.hpp"
#include "terrain/hydrology/drainage_network.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/water_checks.hpp"
#include "terrain/worlds.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using terrain::Channel;

namespace {

Box around(Vector place, double metres) { return Box{place.x, place.z, place.x, place.z}.grown(metres); }

Vector endOf(const terrain::Segment& segment) { return segment.start + Vector{double{segment.dx}, double{segment.dz}}; }

/// Finds rivers in the network, so that the tests can ask the terrain about them.
class Rivers {
public:
    Rivers(const Recipe& recipe, std::optional<int> level = std::nullopt)
        : drainage_(terrain::settingsOf(recipe)), level_(level.value_or(drainage_.geology().finestLevel())) {}

    [[nodiscard]] std::vector<terrain::Reach> within(const Box& box) const {
        terrain::Nearby nearby;
        drainage_.gather(level_, box, nearby);
        std::vector<terrain::Reach> found;
        for (const terrain::Reach* reach : nearby.rivers) found.push_back(*reach);
        return found;
    }

    [[nodiscard]] std::optional<terrain::Reach> after(const terrain::Reach& reach) const {
        for (const terrain::Reach& next : within(around(endOf(reach), 0))) {
            if ((next.start - endOf(reach)).length() == 0) return next;
        }
        return std::nullopt;
    }

    /// The reaches that none runs into.
    [[nodiscard]] std::vector<terrain::Reach> sources(const Box& box) const {
        std::vector<terrain::Reach> all = within(box);
        std::map<std::pair<double, double>, int> fed;
        for (const terrain::Reach& reach : all) ++fed[{endOf(reach).x, endOf(reach).z}];
        std::erase_if(all, [&](const terrain::Reach& reach) {
            const auto [x, z] = reach.start;
            return fed.contains({x, z}) || x < box.west || x > box.east || z < box.north || z > box.south;
        });
        return all;
    }

    [[nodiscard]] terrain::Reach mouthOf(terrain::Reach reach) const {
        while (const std::optional<terrain::Reach> next = after(reach)) reach = *next;
        return reach;
    }

private:
    terrain::DrainageNetwork drainage_;
    int level_;
};

struct Voyage {
    int steps = 0;
    int dry = 0;
    int backwards = 0;  ///< Steps at which the current ran upstream.
    float worstRise = 0;
    Vector worstPlace;
};

/// Goes down the middle of a river, asking only the public API.
void sail(const Terrain& terrain, const Rivers& rivers, terrain::Reach reach, int reaches, Voyage& voyage) {
    float lowest = 1e9f;
    for (int n = 0; n < reaches; ++n) {
        const Vector along = endOf(reach) - reach.start;
        for (const double share : {0.0, 0.33, 0.67}) {
            const Vector place = reach.start + along * share;
            const Water water = terrain.waterAt(place.x, place.z);
            ++voyage.steps;
            voyage.dry += water.depth > 0 ? 0 : 1;
            voyage.backwards += double{water.flowX} * along.x + double{water.flowZ} * along.z < 0 ? 1 : 0;
            if (water.level - lowest > voyage.worstRise) {
                voyage.worstRise = water.level - lowest;
                voyage.worstPlace = place;
            }
            lowest = std::min(lowest, water.level);
        }
        const std::optional<terrain::Reach> next = rivers.after(reach);
        if (!next) return;
        reach = *next;
    }
}

}  // namespace

TEST_CASE("water never rises downstream, and never stops on dry land") {
    Random random{21};
    int steps = 0;
    for (int trial = 0; trial < 45; ++trial) {
        const Recipe recipe = variedRecipe(trial, random);
        const Spot place = placeIn(recipe, random);
        const Terrain terrain{recipe};
        const Rivers rivers{recipe};
        Voyage voyage;
        std::vector<terrain::Reach> sources = rivers.sources(around({place.x, place.z}, 1800));
        sources.resize(std::min<std::size_t>(sources.size(), 4));
        for (const terrain::Reach& source : sources) sail(terrain, rivers, source, 700, voyage);
        CAPTURE(describe(recipe), std::to_string(voyage.worstPlace.x), std::to_string(voyage.worstPlace.z));
        CHECK(voyage.worstRise <= 0.005f);
        CHECK(voyage.dry == 0);
        CHECK(voyage.backwards == 0);
        steps += voyage.steps;
    }
    CHECK(steps > 100000);
}

TEST_CASE("rivers that meet at a narrow angle do not cross before they join") {
    const auto [seed, place] = GENERATE(std::pair{1021574551746493529ULL, Vector{-708849557, -101150791}},
                                        std::pair{17827299991260948007ULL, Vector{-1898, 23439}});
    const Terrain terrain{Recipe::fromSeed(seed)};
    const Rivers rivers{terrain.recipe()};
    Voyage voyage;
    for (const terrain::Reach& reach : rivers.within(around(place, 400))) sail(terrain, rivers, reach, 8, voyage);
    CHECK(voyage.steps > 1000);
    CHECK(voyage.worstRise <= 0.005f);
    CHECK(voyage.backwards == 0);
}

TEST_CASE("every river ends in water, wider than it began, and most reach the sea") {
    Random random{22};
    int sources = 0;
    int toSea = 0;
    int muchWider = 0;
    for (int trial = 0; trial < 36; ++trial) {
        const Recipe recipe = variedRecipe(trial, random);
        const Spot place = placeIn(recipe, random);
        const Terrain terrain{recipe};
        const Rivers rivers{recipe, 2};  // Every river has begun by this level.
        CAPTURE(describe(recipe));
        std::vector<terrain::Reach> heads = rivers.sources(around({place.x, place.z}, 12000));
        for (std::size_t i = 0; i < heads.size(); i += 1 + heads.size() / 8) {
            const terrain::Reach mouth = rivers.mouthOf(heads[i]);
            const Water water = terrain.waterAt(endOf(mouth).x, endOf(mouth).z);
            CHECK(water.depth > 1);
            CHECK(mouth.halfWidth >= heads[i].halfWidth);
            if (trial % 3 == 2) continue;
            ++sources;
            toSea += water.level == 0 ? 1 : 0;
            muchWider += mouth.halfWidth > 1.5f * heads[i].halfWidth ? 1 : 0;
        }
    }
    CHECK(sources > 100);
    CHECK(toSea >= sources * 8 / 10);
    // A brook that runs straight into the sea has no room to grow.
    CHECK(muchWider >= sources * 7 / 10);
}

TEST_CASE("water meets its banks, and never floats above the land beside it") {
    Random random{23};
    int shores = 0;
    for (int trial = 0; trial < 45; ++trial) {
        const Recipe recipe = variedRecipe(trial, random);
        const Spot place = placeIn(recipe, random);
        const Terrain terrain{recipe};
        const std::vector<terrain::Reach> reaches = Rivers{recipe}.within(around({place.x, place.z}, 1500));
        for (std::size_t n = 0; n < reaches.size(); n += 1 + reaches.size() / 12) {
            shores += terrain.waterAt(reaches[n].start.x, reaches[n].start.z).level > 0 ? 1 : 0;
            CAPTURE(describe(recipe), std::to_string(reaches[n].start.x), std::to_string(reaches[n].start.z));
            CHECK(stepOutOfWater(terrain, reaches[n].start, 150) < 0.25f);
        }
    }
    CHECK(shores > 200);
}

TEST_CASE("the ground has no step anywhere") {
    Random random{24};
    for (int trial = 0; trial < 30; ++trial) {
        Recipe recipe = variedRecipe(trial, random).setText("noise", "perlin");
        const Spot place = placeIn(recipe, random);
        // Where a village's lane and plot overlap on broken ground, each is level and they meet in a step.
        if (recipe.get("weathering") > 0) recipe.set("villages", 0);
        const Terrain terrain{recipe};
        // A slope, however steep, shrinks with the gap between samples; a step does not.
        const std::vector<float> heights = heightsOf(terrain, {place.x - 4000, place.z, 0.25, 32000, 1});
        std::vector<std::pair<float, std::size_t>> kinks;
        for (std::size_t i = 1; i + 1 < heights.size(); ++i)
            kinks.emplace_back(std::abs(heights[i + 1] - 2 * heights[i] + heights[i - 1]), i);
        std::partial_sort(kinks.begin(), kinks.begin() + 8, kinks.end(), std::greater{});
        for (std::size_t n = 0; n < 8; ++n) {
            const double x = place.x - 4000 + 0.25 * static_cast<double>(kinks[n].second - 1);
            CAPTURE(describe(recipe), std::to_string(x), std::to_string(place.z));
            CHECK(largestStep(heightsOf(terrain, {x, place.z, 0.0005, 1001, 1})) < 0.02f + 0.01f * kinks[n].first);
        }
    }
}

TEST_CASE("lakes are level, and most overflow") {
    Random random{25};
    int lakes = 0;
    int overflowing = 0;
    for (int trial = 0; trial < 6; ++trial) {
        const Recipe recipe = Recipe::fromSeed(random.bits());
        const Terrain terrain{recipe};
        terrain::Nearby nearby;
        const terrain::DrainageNetwork drainage{terrain::settingsOf(recipe)};
        drainage.gather(0, around({0, 0}, 15000), nearby);
        std::vector<terrain::Valley> flooded;
        for (const terrain::Valley* valley : nearby.valleys) {
            if (valley->metresInsideLake > 0) flooded.push_back(*valley);
        }
        for (const terrain::Valley& lake : flooded) {
            ++lakes;
            overflowing += lake.fall > 0 ? 1 : 0;
            const Water middle = terrain.waterAt(lake.start.x, lake.start.z);
            CHECK(middle.depth > 3);
            CHECK(middle.flowX == 0);
            CHECK(stepOutOfWater(terrain, lake.start, 2000) < 0.25f);
            CHECK(terrain.waterAt(lake.start.x + 70, lake.start.z - 50).level == Approx(middle.level).margin(1e-3));
        }
    }
    CHECK(lakes > 10);
    CHECK(overflowing >= lakes * 8 / 10);
}

TEST_CASE("steep reaches run fast, and lowland rivers meander") {
    const std::vector<terrain::Reach> alpine = Rivers{Recipe::fromSeed(1, "alpine")}.within(around({0, 0}, 4000));
    CHECK(std::ranges::any_of(alpine, [](const terrain::Reach& reach) { return reach.speed > 4; }));

    const Rivers plains{Recipe::fromSeed(1, "plains")};
    double travelled = 0;
    double direct = 0;
    for (const terrain::Reach& source : plains.sources(around({0, 0}, 3000))) {
        std::optional<terrain::Reach> reach = source;
        Vector end = source.start;
        for (int n = 0; n < 150 && reach; ++n, reach = plains.after(*reach)) {
            travelled += (endOf(*reach) - reach->start).length();
            end = endOf(*reach);
        }
        direct += (end - source.start).length();
    }
    CHECK(travelled > 1.2 * direct);
}

TEST_CASE("an island of 4 km has sea all round, and at least three streams reach it") {
    for (std::uint64_t seed = 100; seed < 120; ++seed) {
        const Recipe recipe = Recipe::fromSeed(seed, "island").set("island_size", 4000);
        const Terrain terrain{recipe};
        CAPTURE(seed);
        float highestOnRim = -1e9f;
        for (int step = 0; step < 400; ++step) {
            highestOnRim = std::max(highestOnRim,
                                    terrain.heightAt(2000 * std::sin(step * 0.0157), 2000 * std::cos(step * 0.0157)));
        }
        CHECK(highestOnRim < 0);
        CHECK(std::ranges::count_if(Rivers{recipe}.within(around({0, 0}, 2000)), [](const terrain::Reach& reach) {
                  return reach.height > 0 && reach.height - reach.fall <= 0;
              }) >= 3);
    }
}

TEST_CASE("gathering a small box misses nothing that a large one finds there, and the caches stay bounded") {
    Random random{26};
    for (const char* preset : {"plains", "alpine"}) {
        const terrain::DrainageNetwork drainage{
            terrain::settingsOf(Recipe::fromSeed(random.bits(), preset).set("warp", 2).set("rivers", 2))};
        const int finest = drainage.geology().finestLevel();
        for (int level = 0; level <= finest; ++level) {
            terrain::Nearby nearby;
            drainage.gather(level, around({1e6, 0}, 30 * drainage.geology().spacing(level)), nearby);
            std::vector<terrain::Segment> segments;
            for (const terrain::Segment* segment : nearby.valleys) segments.push_back(*segment);
            for (const terrain::Segment* segment : nearby.rivers) segments.push_back(*segment);
            int missed = 0;
            for (int trial = 0; trial < 200; ++trial) {
                const terrain::Segment& wanted = segments[random.bits() % segments.size()];
                const Vector fringe =
                    endOf(wanted) + (endOf(wanted) - wanted.start).unit() * (0.98 * double{wanted.influence});
                drainage.gather(level, around(fringe, 0), nearby);
                const auto isWanted = [&](const terrain::Segment* found) {
                    return (found->start - wanted.start).length() == 0 && found->influence == wanted.influence;
                };
                missed += std::ranges::any_of(nearby.valleys, isWanted) || std::ranges::any_of(nearby.rivers, isWanted)
                              ? 0
                              : 1;
            }
            CHECK(missed == 0);
        }
        for (int hop = 0; hop < 60; ++hop) {
            terrain::Nearby nearby;
            drainage.gather(finest, around({hop * 1e5, 0}, 1), nearby);
        }
        CHECK(drainage.tilesHeld() <= 112 * static_cast<std::size_t>(finest + 3));
    }
}
