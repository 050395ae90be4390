// Random features of every kind, and a search for the faults that their water must not have.
#pragma once

#include <string>
#include <vector>

#include "core/checks.hpp"
#include "ridgeline/contents.hpp"
#include "support/samples.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::test {

/// A feature of any kind within about 500 m of `near`, so that several overlap. `ground` is the height there.
inline Feature overlappingFeature(Random& random, Vector near, double ground) {
    using enum FeatureKind;
    // Lakes and rivers come up more often, since it is water that goes wrong.
    constexpr std::array kinds{peak,  ridge, lake,    lake,   lake,     bay,   flat,  river,
                               river, road,  village, forest, clearing, range, valley};
    Feature feature{kinds.at(random.bits() % kinds.size())};
    const terrain::FeatureRules& rules = terrain::rulesOf(feature.kind);
    Vector place = near + Vector{random.between(-400, 400), random.between(-400, 400)};
    Vector heading = Vector{random.between(-1, 1), random.between(-1, 1)}.unit();
    const bool hasOutline = feature.kind == range || (feature.kind == lake && random.bits() % 3 == 0);
    for (int i = 0; i < (hasOutline ? 4 : (rules.isLine ? 3 : 1)); ++i) {
        const Vector point =
            hasOutline ? place + heading * (random.between(120, 400) * (feature.kind == range ? 2 : 1)) : place;
        feature.points.push_back({point.x, point.z});
        heading = hasOutline ? heading.perpendicular()
                             : (heading + heading.perpendicular() * random.between(-0.6, 0.6)).unit();
        if (!hasOutline) place = place + heading * random.between(200, 450);
    }
    if (rules.mostRadius > 200 && !hasOutline) feature.radius = random.between(60, std::min(rules.mostRadius, 400.0));
    if (feature.kind == valley) feature.profile = static_cast<ValleyProfile>(random.bits() % 3);
    const bool isMountain = feature.kind == peak || feature.kind == ridge || feature.kind == range;
    if (rules.hasHeight && random.bits() % 3 == 0)
        feature.height = ground + (isMountain ? random.between(60, 400) : random.between(-50, 50));
    return feature;
}

/// Where the water between two nearby places ends in a step, as the metres of that step. It closes in on the edge,
/// since a waterfall also drops far from one sample to the next.
inline float stepBetween(const Terrain& terrain, Vector high, Vector low) {
    const auto surfaceAt = [&](Vector place) {
        return std::max(terrain.heightAt(place.x, place.z), terrain.waterAt(place.x, place.z).level);
    };
    for (int halving = 0; halving < 7; ++halving) {
        const Vector middle = (high + low) * 0.5;
        const bool isWet = terrain.waterAt(middle.x, middle.z).depth > 0;
        (isWet && surfaceAt(middle) > (surfaceAt(high) + surfaceAt(low)) / 2 ? high : low) = middle;
    }
    return surfaceAt(high) - surfaceAt(low);
}

/// Each place in a box where water stands more than a metre above the ground or the water right beside it.
inline std::vector<std::string> wallsOfWater(const Terrain& terrain, const Box& box, double step = 4) {
    using terrain::Channel;
    const Grid grid{box.west, box.north, step, static_cast<int>((box.east - box.west) / step),
                    static_cast<int>((box.south - box.north) / step)};
    terrain::Raster map;
    map.sample(*terrain::landOf(terrain).ground, grid, 0, {Channel::height, Channel::water});
    std::vector<std::string> walls;
    for (int j = 1; j + 1 < grid.rows && walls.size() < 3; ++j) {
        for (int i = 1; i + 1 < grid.columns; ++i) {
            const float level = map.at(Channel::water, i, j);
            if (level <= map.at(Channel::height, i, j)) continue;
            const Vector here{map.grid().x(i), map.grid().z(j)};
            for (const auto& [di, dj] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                if (level - std::max(map.at(Channel::height, i + di, j + dj), map.at(Channel::water, i + di, j + dj)) <
                    1)
                    continue;
                const float height = stepBetween(terrain, here, here + Vector{1.0 * di, 1.0 * dj} * step);
                if (height > 1) walls.push_back("a wall of " + metresText(height) + " at " + placeText(here));
            }
        }
    }
    return walls;
}

/// Whether a lake, the sea or a river other than `own` lies within a few metres of the mouth of `own`.
inline bool endsInWater(const Terrain& terrain, const RiverCourse& own, const std::vector<RiverCourse>& all) {
    const RiverPoint& mouth = own.points.back();
    const double reach = 12 + double{mouth.width};
    for (int j = -2; j <= 2; ++j) {
        for (int i = -2; i <= 2; ++i) {
            const Water water = terrain.waterAt(mouth.x + i * reach / 2, mouth.z + j * reach / 2);
            if (water.depth > 0 && water.flowX == 0 && water.flowZ == 0) return true;
        }
    }
    return std::ranges::any_of(all, [&](const RiverCourse& other) {
        for (std::size_t i = 1; &other != &own && i < other.points.size(); ++i) {
            const auto [from, to] = std::pair{other.points[i - 1], other.points[i]};
            if (distanceToSegment({mouth.x, mouth.z}, {from.x, from.z}, {to.x, to.z}) < 2 + double{from.width})
                return true;
        }
        return false;
    });
}

/// Each place in a box where a river climbs, or ends on dry ground.
inline std::vector<std::string> riverFaults(const Terrain& terrain, const Box& box) {
    const Box outer = box.grown(150);
    const std::vector<RiverCourse> rivers = riversIn(terrain, {outer.west, outer.north, outer.east, outer.south});
    std::vector<std::string> faults;
    for (const RiverCourse& river : rivers) {
        for (std::size_t i = 1; i < river.points.size(); ++i) {
            const float climb = river.points[i].level - river.points[i - 1].level;
            const Vector place{river.points[i].x, river.points[i].z};
            if (climb > 0.5f && box.holds(place))
                faults.push_back("a climb of " + metresText(climb) + " at " + placeText(place));
        }
        const Vector mouth{river.points.back().x, river.points.back().z};
        if (river.downstream < 0 && box.holds(mouth) && !endsInWater(terrain, river, rivers))
            faults.push_back("a dry end at " + placeText(mouth));
    }
    return faults;
}

/// Gentle land on even trials, and mountains on odd ones, with two to five features about one dry place.
inline Recipe overlappingWorld(int trial, Vector& place) {
    Random random{static_cast<std::uint64_t>(3000 + trial)};
    const char* steep = trial % 6 == 5 ? "glacial" : "alpine";
    Recipe recipe =
        Recipe::fromSeed(random.bits() % 1000, trial % 2 == 1 ? steep : (trial % 4 == 0 ? "plains" : "default"))
            .clearEarthworks();
    const Terrain plain{recipe};
    do {
        place = {std::floor(random.between(-20000, 20000)), std::floor(random.between(-20000, 20000))};
    } while (plain.heightAt(place.x, place.z) < (trial % 2 == 1 ? 300 : 15));
    std::vector<Feature> features;
    for (int i = 0; i < 2 + trial % 4; ++i)
        features.push_back(overlappingFeature(random, place, double{plain.heightAt(place.x, place.z)}));
    return recipe.setFeatures(features);
}

}  // namespace ridgeline::test
