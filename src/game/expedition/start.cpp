#include "game/expedition/start.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "game/expedition/footpath.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

constexpr int overviewSide = 129;     ///< Samples along a side of an overview, which is a coarse map of the land.
constexpr int overviewSpacing = 112;  ///< Samples from one overview to the next, so that their margins overlap.
constexpr std::size_t headings = 16;
constexpr float gentleSlope = 0.16f;  ///< Rise over run: 9 degrees.
constexpr float treeHeight = 18;      ///< Metres.
constexpr double waterWithin = 800;   ///< Metres: two minutes' run.

constexpr double farthestBeacon = 1800;  ///< Metres.

/// Where an overview lies, in overviews from the middle of the land, and how many times coarser than the finest it is.
struct OverviewArea {
    int east = 0;
    int south = 0;
    int zoom = 1;
};

/// They are searched in this widening spiral, until one is not mostly sea or featureless.
constexpr std::array<OverviewArea, 8> overviewAreas{
    {{}, {.east = 1}, {.south = 1}, {.east = -1}, {.south = -1}, {.east = 1, .south = 1}, {.zoom = 4}, {.zoom = 12}}};

/// The eastward part of each heading, clockwise from north.
constexpr std::array<float, headings> eastward{0, 0.38268f,  0.70711f,  0.92388f,  1,  0.92388f,  0.70711f,  0.38268f,
                                               0, -0.38268f, -0.70711f, -0.92388f, -1, -0.92388f, -0.70711f, -0.38268f};

/// The southward part of a heading: the eastward table, read a quarter turn on and negated.
float southward(std::size_t heading) { return -eastward[(heading + headings / 4) % headings]; }

struct Candidate {
    double x;
    double z;
    std::size_t heading;
    float score;
};

bool isWet(const terrain::Raster& map, int i, int j) {
    return map.at(terrain::Channel::water, i, j) >= map.at(terrain::Channel::height, i, j) ||
           map.at(terrain::Channel::stream, i, j) > 0.02f;
}

bool isOnLand(const terrain::Land& land, const terrain::Raster& map, int i, int j) {
    const std::optional<Box>& extent = land.extent;
    return !isWet(map, i, j) && (!extent || extent->holds({map.grid().x(i), map.grid().z(j)}));
}

float slopeAt(const terrain::Raster& map, int i, int j) {
    const float here = map.at(terrain::Channel::height, i, j);
    const auto rise = [&](int di, int dj) { return std::abs(map.at(terrain::Channel::height, i + di, j + dj) - here); };
    const float east = std::max(rise(1, 0), rise(-1, 0));
    const float south = std::max(rise(0, 1), rise(0, -1));
    return std::sqrt(east * east + south * south) / static_cast<float>(map.grid().step);
}

/// What is seen along one line from a place.
struct Sight {
    float skyline = 0;      ///< The steepest rise over run to far land.
    float open = 0;         ///< The share of the line that is seen.
    float water = 0;        ///< How much water is seen, near counting for more.
    float obstruction = 0;  ///< The steepest rise to near land.
    float snow = 0;         ///< How much far snow is seen.
    bool shore = false;     ///< Whether water is within a short run.
};

/// Marches from sample (i, j) along a heading, keeping the steepest angle so far as the horizon. A sample is visible
/// only if it rises above that horizon.
Sight sightAlong(const terrain::Raster& map, int i, int j, std::size_t heading) {
    constexpr int reach = 44;
    constexpr float eyeHeight = 3;              // Metres.
    constexpr float steepestWaterView = 0.08f;  // Rise over run, beyond which water counts for no more.
    constexpr float waterWeight = 5;
    constexpr float snowPerSample = 0.25f;
    constexpr float farRiseAllowed = 0.27f;  // Rise over run.
    constexpr float nearRiseAllowed = 0.08f;
    const float eye = map.at(terrain::Channel::height, i, j) + eyeHeight;
    const auto step = static_cast<float>(map.grid().step);
    Sight sight;
    float horizon = -10;
    for (int n = 1; n <= reach; ++n) {
        const auto along = static_cast<float>(n);
        const int u = static_cast<int>(std::floor(static_cast<float>(i) + 0.5f + along * eastward[heading]));
        const int v = static_cast<int>(std::floor(static_cast<float>(j) + 0.5f + along * southward(heading)));
        if (u < 0 || v < 0 || u >= overviewSide || v >= overviewSide) break;
        const bool wet = isWet(map, u, v);
        const float rise =
            (std::max(map.at(terrain::Channel::height, u, v), map.at(terrain::Channel::water, u, v)) - eye) /
            (along * step);
        sight.shore = sight.shore || (wet && n * map.grid().step <= waterWithin);
        // The first five samples count as near, and there trees add to the obstruction. Those past the eighth are far.
        if (n <= 5)
            sight.obstruction = std::max(sight.obstruction,
                                         rise + map.at(terrain::Channel::forest, u, v) * treeHeight / (along * step));
        if (rise <= horizon) continue;
        horizon = rise;
        sight.open += 1.0f / reach;
        if (wet && rise < 0) sight.water += std::min(-rise, steepestWaterView) * waterWeight;
        if (n > 8) sight.skyline = std::max(sight.skyline, rise);
        if (n > 8 && map.at(terrain::Channel::snow, u, v) > 0.5f) sight.snow += snowPerSample;
        // A slope that is close, or that climbs out of the picture, is a wall and not a view.
        sight.obstruction = std::max(sight.obstruction, rise - (n > 8 ? farRiseAllowed : nearRiseAllowed));
    }
    return sight;
}

/// Scores each heading from one sample, and returns the best. `favoursSnow` is for imported land, whose highest
/// mountains are what the player came to see.
Candidate bestViewFrom(const terrain::Raster& map, int i, int j, bool favoursSnow) {
    constexpr float shoreBonus = 3.0f;
    constexpr float steepestSkyline = 0.24f;  // Rise over run, beyond which mountains count for no more.
    constexpr float skylineWeight = 5;
    constexpr float obstructionWeight = 8;
    constexpr float mostSnowBonus = 2.0f;
    constexpr float mostWaterBonus = 1.5f;
    constexpr float lightingWeight = 0.9f;
    constexpr float idealWestward = 0.3f;  // Of the heading one to the left, for side light in the morning.
    constexpr float snowPenalty = 2.5f;
    constexpr float desertPenalty = 1.5f;
    constexpr float forestPenalty = 3;
    std::array<Sight, headings> sights;
    for (std::size_t heading = 0; heading < headings; ++heading) sights[heading] = sightAlong(map, i, j, heading);
    const bool shore = std::ranges::any_of(sights, &Sight::shore);
    Candidate best{map.grid().x(i), map.grid().z(j), 0, -1e9f};
    for (std::size_t heading = 0; heading < headings; ++heading) {
        float mountains = 0;
        float water = 0;
        float score = shore ? shoreBonus : 0.0f;
        for (const std::size_t turn : {headings - 1, std::size_t{0}, std::size_t{1}}) {
            const Sight& sight = sights[(heading + turn) % headings];
            mountains += std::min(sight.skyline, steepestSkyline) * skylineWeight;
            water += sight.water;
            score += sight.open - sight.obstruction * obstructionWeight +
                     (favoursSnow ? std::min(sight.snow, mostSnowBonus) : 0);
        }
        // The product rewards a view that has both mountains and water. Green ground, and morning light from the side,
        // break near ties.
        water = std::min(water, mostWaterBonus);
        score += mountains + water + mountains * water -
                 lightingWeight * std::abs(eastward[(heading + headings - 1) % headings] + idealWestward) -
                 snowPenalty * map.at(terrain::Channel::snow, i, j) -
                 desertPenalty * map.at(terrain::Channel::desert, i, j) -
                 forestPenalty * map.at(terrain::Channel::forest, i, j);
        if (score > best.score) best = {best.x, best.z, heading, score};
    }
    return best;
}

/// Scores a staggered subset of an overview's dry samples, and returns the best 40, best first.
std::vector<Candidate> candidatesIn(const terrain::Land& land, const terrain::Raster& map) {
    constexpr float slopePenalty = 6;
    constexpr float freeSlope = 0.25f;  // Rise over run that costs nothing.
    std::vector<Candidate> found;
    for (int j = 8; j < overviewSide - 8; j += 2) {
        for (int i = 8 + j / 2 % 2; i < overviewSide - 8; i += 3) {
            if (!isOnLand(land, map, i, j)) continue;
            found.push_back(bestViewFrom(map, i, j, land.extent.has_value()));
            found.back().score -= slopePenalty * std::max(0.0f, slopeAt(map, i, j) - freeSlope);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, &Candidate::score);
    found.resize(std::min<std::size_t>(found.size(), 40));
    return found;
}

/// Whether the 3 by 3 points about a place, a metre apart and in full detail, are all dry and gentle.
bool isGentleAndDry(const terrain::HeightSource& land, double x, double z) {
    terrain::Raster feet;
    feet.sample(land, Grid{x - 2, z - 2, 1, 5, 5}, 0,
                {terrain::Channel::height, terrain::Channel::water, terrain::Channel::stream});
    for (int j = 1; j <= 3; ++j) {
        for (int i = 1; i <= 3; ++i) {
            if (isWet(feet, i, j) || slopeAt(feet, i, j) > gentleSlope) return false;
        }
    }
    return true;
}

/// The gentle, dry spot near a candidate from which the ground ahead falls away the most.
std::optional<Start> standingPlaceNear(const terrain::Land& land, const Candidate& candidate) {
    constexpr int side = 41;
    constexpr int margin = 11;
    constexpr double step = 6;
    terrain::Raster near;
    near.sample(
        *land.ground, Grid{std::floor(candidate.x) - 20 * step, std::floor(candidate.z) - 20 * step, step, side, side},
        0, {terrain::Channel::height, terrain::Channel::water, terrain::Channel::stream, terrain::Channel::forest});
    std::vector<Candidate> spots;
    for (int j = margin; j < side - margin; ++j) {
        for (int i = margin; i < side - margin; ++i) {
            if (!isOnLand(land, near, i, j) || slopeAt(near, i, j) > gentleSlope) continue;
            float obstruction = -1;
            for (int n = 2; n <= margin; ++n) {
                const int u = i + static_cast<int>(static_cast<float>(n) * eastward[candidate.heading]);
                const int v = j + static_cast<int>(static_cast<float>(n) * southward(candidate.heading));
                const float rise = near.at(terrain::Channel::height, u, v) - near.at(terrain::Channel::height, i, j) -
                                   2 + near.at(terrain::Channel::forest, u, v) * treeHeight;
                obstruction = std::max(obstruction, rise / static_cast<float>(n * step));
            }
            spots.push_back({near.grid().x(i), near.grid().z(j), candidate.heading, -obstruction});
        }
    }
    std::ranges::stable_sort(spots, std::greater{}, &Candidate::score);
    for (const Candidate& spot : spots) {
        if (!isGentleAndDry(*land.ground, spot.x, spot.z)) continue;
        return Start{spot.x, spot.z, 360.0f / headings * static_cast<float>(spot.heading)};
    }
    return std::nullopt;
}

/// A search for a footpath that failed. Failures are slow, so it is not repeated from nearby.
struct FailedSearch {
    Vector from;
    Place beacon;
};

Vector headingVector(std::size_t heading) {
    return {double{eastward[heading % headings]}, double{southward(heading % headings)}};
}

std::size_t headingOf(const Start& start) { return static_cast<std::size_t>(start.yaw * headings / 360 + 0.5f); }

/// Metres above the eye: the highest land that is seen along a heading or either of its neighbours.
float tallestInView(const terrain::HeightSource& land, Vector here, float eye, std::size_t heading) {
    constexpr double stride = 100;
    float tallest = 0;
    for (const std::size_t turn : {headings - 1, std::size_t{0}, std::size_t{1}}) {
        terrain::Points points;
        for (int step = 1; step <= 70; ++step) {
            const Vector place = here + headingVector(heading + turn) * (step * stride);
            points.add(place.x, place.z);
        }
        points.seal();
        terrain::Samples samples;
        // The 75 is the level of detail: what samples that many metres apart cannot show is left out.
        land.sample(points, {75}, samples);
        float horizon = -1e9f;
        for (std::size_t i = 0; i < points.count; ++i) {
            // Coarse land cannot be trusted close by.
            const float rise = (i < 4 ? terrain::samplePoint(land, points.x[i], points.z[i])[terrain::Channel::height]
                                      : samples[terrain::Channel::height][i]) -
                               eye;
            if (rise / static_cast<float>(i + 1) > horizon) tallest = std::max(tallest, rise);
            horizon = std::max(horizon, rise / static_cast<float>(i + 1));
        }
    }
    return tallest;
}

/// Where a beacon could be in view.
Box viewBoxOf(const Start& start) {
    constexpr double middleAhead = 1150;  // Metres.
    constexpr double halfWidth = 750;     // Metres.
    return Box::around(Vector{start.x, start.z} + headingVector(headingOf(start)) * middleAhead, halfWidth);
}

/// Returns steps that fill the terrain's caches with the roads and beacons around the views still to be tried.
std::vector<std::function<void()>> cacheWarmers(const Terrain& terrain, const Terrain& bareTerrain,
                                                std::span<const Candidate> views) {
    std::vector<std::function<void()>> steps;
    for (const Candidate& view : views) {
        const auto start = std::make_shared<std::optional<Start>>();
        steps.emplace_back(
            [bareTerrain, view, start] { *start = standingPlaceNear(terrain::landOf(bareTerrain), view); });
        steps.emplace_back([terrain, start] {
            if (*start) std::ignore = terrain.heightAt((*start)->x, (*start)->z);
        });
        steps.emplace_back([terrain, start] {
            if (*start) std::ignore = terrain::placesIn(terrain, viewBoxOf(**start), {PlaceKind::beacon});
        });
    }
    return steps;
}

/// Returns steps that cache the beacons all around each start. The first start is skipped, since it is examined next.
std::vector<std::function<void()>> allRoundWarmers(const Terrain& terrain, std::span<const Start> starts) {
    std::vector<std::function<void()>> steps;
    for (const Start& start : starts.subspan(1)) {
        steps.emplace_back([terrain, box = Box::around({start.x, start.z}, farthestBeacon)] {
            std::ignore = terrain::placesIn(terrain, box, {PlaceKind::beacon});
        });
    }
    return steps;
}

/// What a start is asked to have in view.
struct ViewRequirement {
    std::size_t turns;  ///< Headings by which it may be turned.
    double nearest;     ///< Metres to the beacon.
    float mountains;    ///< Metres: the least that tallestInView() must give.
};

/// The same start, turned just enough to have in view a beacon that can be walked to.
std::optional<Start> facingBeacon(const Terrain& terrain, Start start, const ViewRequirement& wanted,
                                  std::vector<FailedSearch>& failedSearches) {
    constexpr double longestWalk = 2150;  // Under six minutes' run.
    constexpr double longestSwim = 120;
    constexpr double sameSearchWithin = 900;  // Metres.
    constexpr double inViewCosine = 0.84;     // 33 degrees.
    const Vector here{start.x, start.z};
    const std::size_t facing = headingOf(start);
    const Box box = wanted.turns < headings / 4 ? viewBoxOf(start) : Box::around(here, farthestBeacon);
    std::vector<Place> beacons = terrain::placesIn(terrain, box, {PlaceKind::beacon});
    const auto towards = [&](const Place& beacon) { return Vector{beacon.x, beacon.z} - here; };
    const float eye = terrain.heightAt(start.x, start.z) + 2.2f;
    std::erase_if(beacons, [&](const Place& beacon) {
        const auto isKnown = [&](const FailedSearch& end) {
            return end.beacon == beacon && (end.from - here).length() < sameSearchWithin;
        };
        const double distance = towards(beacon).length();
        // A tower is out of the picture if a point 40 m above its foot is over 22 degrees up.
        const bool abovePicture = double{beacon.height + 40 - eye} > 0.4 * distance;
        return distance < wanted.nearest || distance > farthestBeacon || abovePicture ||
               std::ranges::any_of(failedSearches, isKnown) || !isInSight(terrain, here, double{eye}, beacon);
    });
    const terrain::HeightSource& land = terrain::landOf(terrain).places->beforeEarthworks();
    for (std::size_t turn = 0; turn <= 2 * wanted.turns; ++turn) {
        // Alternate right and left of the present heading: 0, +1, -1, +2, -2 and so on.
        const std::size_t heading = facing + (turn % 2 == 0 ? headings - turn / 2 : (turn + 1) / 2);
        const auto isAhead = [&](const Place& beacon) {
            return towards(beacon).unit().dot(headingVector(heading)) >= inViewCosine;
        };
        if (std::ranges::none_of(beacons, isAhead) || tallestInView(land, here, eye, heading) < wanted.mountains)
            continue;
        for (const Place& beacon : beacons) {
            if (!isAhead(beacon)) continue;
            // Wonders are ignored, because the starts of stored worlds were chosen without them.
            const std::optional<Footpath> path =
                findFootpath(terrain, here, {beacon.x, beacon.z}, {.maxMetres = longestWalk, .avoidsWonders = false});
            if (path && path->swum < longestSwim)
                return Start{start.x, start.z, 360.0f / headings * static_cast<float>(heading % headings)};
            failedSearches.push_back({here, beacon});
        }
        std::erase_if(beacons, isAhead);
    }
    return std::nullopt;
}

/// Picks the best candidate that has both a beacon and mountains in view. If none has, the player may be turned
/// further, then a nearer beacon is accepted, and at last the mountains are given up.
std::optional<Start> startWithBeacon(const Terrain& terrain, const Terrain& bareTerrain,
                                     std::vector<Candidate> candidates, const Prefetch& prefetch) {
    const terrain::PlaceIndex* places = terrain::landOf(terrain).places;
    if (places == nullptr) return std::nullopt;
    const terrain::Land& land = terrain::landOf(bareTerrain);
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
    std::vector<Start> tried;
    std::vector<FailedSearch> failedSearches;
    // Every start must show most of the mountains that the best view shows, unless those are very tall.
    constexpr float keptShare = 0.85f;
    constexpr float tallEnough = 380;  // Metres above the eye.
    float mountains = 0;
    bool prefetching = false;
    // Where beacons are few, a view is turned further to find one. Eroded land is slow to sample, so fewer
    // views are tried on it.
    const bool sparse = land.hasSparseBeacons;
    const std::size_t maxTried = land.cost.weathers ? 5 : 16;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (prefetch && !tried.empty() && !std::exchange(prefetching, true))
            prefetch(cacheWarmers(terrain, bareTerrain, std::span{candidates}.subspan(i + 1)));
        const std::optional<Start> start = standingPlaceNear(land, candidates[i]);
        if (!start || places->settlements().covers({start->x, start->z}, double{terrain::Terrace::reach})) continue;
        if (tried.empty()) {
            const float eye = terrain.heightAt(start->x, start->z) + 2;
            mountains = std::min(tallEnough,
                                 keptShare * tallestInView(*land.ground, {start->x, start->z}, eye, headingOf(*start)));
        }
        if (const std::optional<Start> facing = facingBeacon(
                terrain, *start, {.turns = sparse ? 3U : 1U, .nearest = sparse ? 400.0 : 800.0, .mountains = mountains},
                failedSearches))
            return facing;
        tried.push_back(*start);
        if (tried.size() == maxTried) break;
    }
    if (prefetching) prefetch(allRoundWarmers(terrain, tried));
    for (const ViewRequirement& wanted :
         {ViewRequirement{.turns = headings / 2, .nearest = 800, .mountains = mountains},
          {.turns = headings / 2, .nearest = 200, .mountains = mountains},
          {.turns = headings / 2, .nearest = 200, .mountains = 0}}) {
        for (const Start& start : tried) {
            if (const std::optional<Start> facing = facingBeacon(terrain, start, wanted, failedSearches)) return facing;
        }
    }
    return tried.empty() ? std::nullopt : std::optional{tried.front()};
}

}  // namespace

Start findStart(const Terrain& terrain, const Prefetch& prefetch) {
    constexpr double boundedStep = 250.0;  // Metres between samples at most, like the next.
    constexpr double usualStep = 150.0;
    constexpr double samplesAcrossIsland = 90;
    // The overviews leave the earthworks out, so that they never wait for a road to be routed.
    const Terrain bareTerrain = terrain::withoutEarthworks(terrain);
    const terrain::Land& land = terrain::landOf(bareTerrain);
    // Erosion takes most of the time, and a second thread that makes the same search shares that work.
    const bool shared = prefetch && land.cost.weathers;
    if (shared) prefetch({[terrain] { std::ignore = findStart(terrain); }});
    const std::optional<Box>& extent = land.extent;
    const bool island = land.islandWidth.has_value();
    // This is the step, in metres, of an overview that takes in all of a bounded land.
    const double widest =
        extent ? std::max({extent->east - extent->west, extent->south - extent->north, 1.0}) / overviewSpacing : 0;
    const double closest =
        extent ? std::min(boundedStep, widest)
               : std::min(usualStep, land.islandWidth ? double{*land.islandWidth} / samplesAcrossIsland : usualStep);
    constexpr float goodEnoughScore = 9;
    std::optional<Start> dry;
    std::optional<Start> best;
    float bestScore = -1e9f;
    std::vector<Candidate> all;
    for (const auto& [east, south, zoom] : overviewAreas) {
        if (best && (zoom > 1 || bestScore > goodEnoughScore || island)) break;
        const double step = extent && zoom == overviewAreas.back().zoom ? widest : closest * zoom;
        terrain::Raster map;
        const Vector middle = extent ? extent->middle() : Vector{};
        constexpr int halfSide = overviewSide / 2;
        map.sample(*land.ground,
                   Grid{middle.x + (east * overviewSpacing - halfSide) * step,
                        middle.z + (south * overviewSpacing - halfSide) * step, step, overviewSide, overviewSide},
                   step / 2,
                   {terrain::Channel::height, terrain::Channel::water, terrain::Channel::stream,
                    terrain::Channel::forest, terrain::Channel::desert, terrain::Channel::snow});
        const std::vector<Candidate> candidates = candidatesIn(land, map);
        all.insert(all.end(), candidates.begin(), candidates.end());
        for (const Candidate& candidate : candidates) {
            if (candidate.score <= bestScore) break;
            if (!dry) dry = Start{candidate.x, candidate.z, 0};
            if (const std::optional<Start> start = standingPlaceNear(land, candidate)) {
                best = start;
                bestScore = candidate.score;
            }
        }
    }
    return startWithBeacon(terrain, bareTerrain, std::move(all), shared ? Prefetch{} : prefetch)
        .value_or(best.value_or(dry.value_or(Start{})));
}

}  // namespace ridgeline::game
