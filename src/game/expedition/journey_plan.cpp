#include "game/expedition/journey_plan.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "game/expedition/footpath.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

using terrain::Channel;

constexpr double nearestMountain = 11'500;  ///< Metres.
constexpr double farthestMountain = 16'500;
constexpr double usualLeg = 2400;  ///< Metres from one beacon of a journey to the next.

struct Ranked {
    glm::dvec3 place;
    double score;
};

void putBestFirst(std::vector<Ranked>& list) { std::ranges::stable_sort(list, std::greater{}, &Ranked::score); }

/// A coarse map, 64 km across, in which mountains and views of them are looked for.
class MountainOverview {
public:
    static constexpr double step = 320;
    static constexpr int side = 201;

    MountainOverview(const Terrain& terrain, glm::dvec2 middle) : corner_(middle - step * (side - 1) / 2) {
        map_.sample(*terrain::landOf(terrain).ground, Grid{corner_.x, corner_.y, step, side, side}, step / 2,
                    {Channel::height, Channel::water, Channel::forest, Channel::desert, Channel::snow});
    }

    /// Returns the samples that are the highest within `isolation`, highest first.
    [[nodiscard]] std::vector<Ranked> peaks() const {
        constexpr double isolation = 4000;  // Metres.
        std::vector<Ranked> all;
        for (int sample = 0; sample < side * side; ++sample)
            all.push_back({positionOfSample(sample), positionOfSample(sample).y});
        putBestFirst(all);
        std::vector<Ranked> found;
        // Only the highest 5% of the samples are considered.
        for (auto each = all.begin(); each != all.begin() + side * side / 20; ++each) {
            const auto isNear = [&](const Ranked& higher) {
                return glm::distance(flat(higher.place), flat(each->place)) < isolation;
            };
            if (std::none_of(all.begin(), each, isNear)) found.push_back(*each);
        }
        return found;
    }

    /// How far a peak shows above the nearer skyline, as seen from `eye`, in rise over run. A wide sea on the way
    /// counts against it.
    [[nodiscard]] double prominenceFrom(const glm::dvec3& eye, const glm::dvec3& peak) const {
        constexpr double mountainRadius = 2200;  // Metres before the peak that are part of it, and not of the skyline.
        constexpr double treeHeight = 15;        // Metres.
        constexpr double freeWater = 2000;       // Metres of water that cost nothing.
        constexpr double penaltyPerWetMetre = 2e-5;
        const double distance = glm::distance(flat(eye), flat(peak));
        double skyline = -1;
        double wet = 0;
        for (int sample = 1; sample * step < distance - mountainRadius; ++sample) {
            const glm::dvec2 place = glm::mix(flat(eye), flat(peak), sample * step / distance);
            skyline = std::max(skyline, (at(Channel::height, place) + treeHeight * at(Channel::forest, place) - eye.y) /
                                            (sample * step));
            wet += at(Channel::water, place) > at(Channel::height, place) ? step : 0;
        }
        return (peak.y - eye.y) / distance - skyline - std::max(0.0, wet - freeWater) * penaltyPerWetMetre;
    }

    /// Open, green, gentle ground far below a peak, with the best sight of it first.
    [[nodiscard]] std::vector<Ranked> viewsOf(const glm::dvec3& peak) const {
        constexpr double leastAscent = 700;        // Metres.
        constexpr double leastProminence = 0.025;  // Rise over run.
        constexpr double lakeBonus = 0.05;
        constexpr double prominenceWeight = 2;
        constexpr double ascentWeight = 0.5;
        constexpr double harshGroundWeight = 0.06;
        std::vector<Ranked> views;
        for (int sample = 0; sample < side * side; ++sample) {
            const glm::dvec3 place = positionOfSample(sample);
            const glm::dvec2 here = flat(place);
            const double distance = glm::distance(here, flat(peak));
            if (distance < nearestMountain || distance > farthestMountain || peak.y - place.y < leastAscent) continue;
            if (at(Channel::water, here) > place.y - 1 || at(Channel::forest, here) > 0.3) continue;
            const double prominence = prominenceFrom(place + glm::dvec3{0, 3, 0}, peak);
            const double harsh = at(Channel::snow, here) + 0.5 * at(Channel::desert, here);
            const double lake = crossesLake(here, flat(peak)) ? lakeBonus : 0;
            if (prominence > leastProminence)
                views.push_back({place, prominenceWeight * prominence + ascentWeight * (peak.y - place.y) / distance -
                                            harshGroundWeight * harsh + lake});
        }
        putBestFirst(views);
        return views;
    }

private:
    /// Whether the line crosses water beyond the second beacon, by when the player will have the boat.
    [[nodiscard]] bool crossesLake(glm::dvec2 from, glm::dvec2 to) const {
        int wet = 0;
        // From 4.8 km to 10 km along the line.
        for (int sample = 15; sample < 32; ++sample) {
            const glm::dvec2 place = from + glm::normalize(to - from) * (sample * step);
            wet += at(Channel::water, place) > at(Channel::height, place) ? 1 : 0;
        }
        return wet >= 2;
    }

    [[nodiscard]] double at(Channel channel, glm::dvec2 place) const {
        const glm::ivec2 sample = glm::clamp(glm::ivec2{glm::round((place - corner_) / step)}, 0, side - 1);
        return map_.at(channel, sample.x, sample.y);
    }
    [[nodiscard]] glm::dvec3 positionOfSample(int sample) const {
        return {map_.grid().x(sample % side), map_.at(Channel::height, sample % side, sample / side),
                map_.grid().z(sample / side)};
    }

    glm::dvec2 corner_;
    terrain::Raster map_;
};

/// Refines a top that was found on the coarse map to the true summit, and names it.
Place summitNear(const Terrain& terrain, glm::dvec3 top) {
    constexpr int side = 21;
    const terrain::HeightSource& land = *terrain::landOf(terrain).ground;
    for (const double step : {60.0, 12.0, 2.0}) {
        terrain::Raster map;
        map.sample(land, Grid{top.x - 10 * step, top.z - 10 * step, step, side, side}, step > 2 ? step / 2 : 0,
                   {Channel::height});
        const float* first = map.row(Channel::height, 0);
        const auto best = static_cast<int>(std::max_element(first, map.row(Channel::height, side)) - first);
        top = {map.grid().x(best % side), first[best], map.grid().z(best / side)};
    }
    const Vector place = toVector(flat(top));
    const std::vector<Place> named = terrain::placesIn(terrain, Box::around(place, 300), {PlaceKind::summit});
    const std::uint64_t seed = terrain.recipe().seed();
    return {PlaceKind::summit,
            named.empty()
                ? terrain::nameFor(PlaceKind::summit, land, {seed}, place, hashOf(seed, std::llround(top.x), 0))
                : named.front().name,
            top.x, top.z, static_cast<float>(top.y)};
}

/// Finds level, dry ground near a coarse viewpoint, from which the mountain is still visible in full detail.
std::optional<Start> standNear(const Terrain& terrain, glm::dvec2 view, const Place& mountain) {
    constexpr int side = 24;
    terrain::Raster map;
    map.sample(*terrain::landOf(terrain).ground, Grid{view.x - 96, view.y - 96, 8, side, side}, 0,
               {Channel::height, Channel::water, Channel::forest, Channel::field});
    std::vector<Ranked> spots;
    for (int sample = side; sample < side * (side - 1); ++sample) {
        const int i = std::clamp(sample % side, 1, side - 2);
        const int j = sample / side;
        const float here = map.at(Channel::height, i, j);
        const auto rise = [&](int di, int dj) { return std::abs(map.at(Channel::height, i + di, j + dj) - here); };
        const bool open = map.at(Channel::forest, i, j) < 0.1f && map.at(Channel::field, i, j) == 0;
        // A spot must be half a metre above the water, and within 1.4 m in height of the samples 8 m to each side.
        if (open && map.at(Channel::water, i, j) < here - 0.5f &&
            std::max({rise(1, 0), rise(-1, 0), rise(0, 1), rise(0, -1)}) < 1.4f)
            spots.push_back({{map.grid().x(i), here, map.grid().z(j)}, here});
    }
    if (spots.empty()) return std::nullopt;
    const glm::dvec3 spot = std::ranges::max(spots, {}, &Ranked::score).place;
    const Vector place = toVector(flat(spot));
    const terrain::PlaceIndex& index = *terrain::landOf(terrain).places;
    if (!isPeakInSight(terrain, spot + glm::dvec3{0, 2, 0}, mountain) || index.isClearing(place) ||
        !terrain::wondersReaching(terrain, Box::around(place, 10)).empty())
        return std::nullopt;
    return Start{spot.x, spot.z, static_cast<float>(yawOf(flatOf(mountain) - flat(spot)))};
}

/// Returns a beacon roughly 1.1 km ahead of the start that has a nearly straight footpath with no swim.
std::optional<Place> firstBeaconFrom(const Terrain& terrain, const Start& start) {
    constexpr double nearestBeacon = 450;  // Metres.
    constexpr double farthestBeacon = 2100;
    constexpr double mostDetourRatio = 1.3;
    constexpr double detourAllowance = 150;  // Metres.
    const Vector here{start.x, start.z};
    const Vector ahead = toVector(aheadOf(double{start.yaw}));
    std::vector<Place> beacons = terrain::placesIn(terrain, Box::around(here + ahead * 900, 1300), {PlaceKind::beacon});
    const auto wayTo = [&](const Place& beacon) { return Vector{beacon.x, beacon.z} - here; };
    std::ranges::sort(beacons, {}, [&](const Place& beacon) { return (wayTo(beacon) - ahead * 1100).length(); });
    for (const Place& beacon : beacons) {
        const double metres = wayTo(beacon).length();
        // The dot product keeps to beacons within about 73 degrees of straight ahead.
        if (metres > nearestBeacon && metres < farthestBeacon && wayTo(beacon).unit().dot(ahead) > 0.3 &&
            findFootpath(
                terrain, here, {beacon.x, beacon.z},
                {.maxMetres = mostDetourRatio * metres + detourAllowance, .water = FootpathRules::Water::avoided}))
            return beacon;
    }
    return std::nullopt;
}

/// Tries the best views of a peak, at least 700 m apart, until one has a place to stand and a first beacon.
std::optional<JourneyPlan> planToward(const Terrain& terrain, const MountainOverview& overview,
                                      const glm::dvec3& peak) {
    constexpr std::size_t mostTried = 14;
    const std::vector<Ranked> views = overview.viewsOf(peak);
    if (views.empty()) return std::nullopt;
    const Place mountain = summitNear(terrain, peak);
    std::vector<glm::dvec2> tried;
    for (const Ranked& view : views) {
        if (std::ranges::any_of(tried, [&](glm::dvec2 other) { return glm::distance(other, flat(view.place)) < 700; }))
            continue;
        if (tried.size() == mostTried) break;
        tried.push_back(flat(view.place));
        const std::optional<Start> start = standNear(terrain, flat(view.place), mountain);
        const std::optional<Place> beacon = start ? firstBeaconFrom(terrain, *start) : std::nullopt;
        if (start && beacon) return JourneyPlan{*start, mountain, *beacon};
    }
    return std::nullopt;
}

/// Metres of water on the straight line. Its first fifth is left out, since a launch would glide over that.
double waterOnWay(const Terrain& terrain, glm::dvec2 from, glm::dvec2 to) {
    terrain::Points points;
    constexpr int count = 400;
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 place = glm::mix(from, to, 0.2 + 0.8 * i / count);
        points.add(place.x, place.y);
    }
    points.seal();
    terrain::Samples samples;
    terrain::landOf(terrain).ground->sample(points, {16}, samples);
    double wet = 0;
    for (std::size_t i = 0; i < points.count; ++i)
        wet += samples[Channel::water][i] > samples[Channel::height][i] + 0.5f ? 1 : 0;
    return wet * 0.8 * glm::distance(from, to) / count;
}

}  // namespace

std::optional<JourneyPlan> planJourney(const Terrain& terrain) {
    constexpr std::size_t mostPeaks = 4;
    if (terrain::landOf(terrain).places == nullptr) return std::nullopt;
    // Search maps that lie 60 km apart, beginning at the origin.
    for (const glm::dvec2 middle : {glm::dvec2{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}}) {
        const MountainOverview overview{terrain, middle * 60'000.0};
        const std::vector<Ranked> peaks = overview.peaks();
        for (std::size_t i = 0; i < std::min(peaks.size(), mostPeaks); ++i) {
            if (std::optional<JourneyPlan> plan = planToward(terrain, overview, peaks[i].place)) return plan;
        }
    }
    return std::nullopt;
}

std::optional<Place> nextMountain(const Terrain& terrain, const Journey& journey) {
    constexpr double leastSeparation = 7000;  // Metres from any mountain that has been climbed.
    constexpr double inSightBonus = 3000;
    constexpr double distanceWeight = 0.2;
    constexpr double idealDistance = 15'000;  // Metres.
    const glm::dvec3 eye{journey.mountain.x, journey.mountain.height + 25, journey.mountain.z};
    const MountainOverview overview{terrain, flat(eye)};
    std::vector<Ranked> peaks = overview.peaks();
    std::erase_if(peaks, [&](const Ranked& peak) {
        return std::ranges::any_of(journey.climbed, [&](const Place& done) {
            return glm::distance(flatOf(done), flat(peak.place)) < leastSeparation;
        });
    });
    // The score starts as the height in metres. Add a bonus for being in sight, and prefer a distance of 15 km.
    for (Ranked& peak : peaks) {
        peak.score += (overview.prominenceFrom(eye, peak.place) > 0 ? inSightBonus : 0) -
                      distanceWeight * std::abs(glm::distance(flat(eye), flat(peak.place)) - idealDistance);
    }
    if (peaks.empty()) return std::nullopt;
    return summitNear(terrain, std::ranges::max(peaks, {}, &Ranked::score).place);
}

std::optional<Leg> chooseJourneyLeg(const Terrain& terrain, glm::dvec2 from, const Journal& journal) {
    RIDGELINE_ASSERT(journal.logbook.journey.has_value());
    constexpr std::size_t mostTried = 8;
    constexpr double mostWaterCounted = 500.0;  // Metres.
    constexpr double bonusPerWetMetre = 2;
    constexpr double anyWaterBonus = 300;
    constexpr double penaltyPerSwumMetre = 6;
    constexpr double lengthErrorWeight = 1.3;
    constexpr float leastClimb = 200;  // Metres of ascent that make a leg a climb.
    const Journey& journey = *journal.logbook.journey;
    const int left = Journey::beacons - journey.lit;
    const glm::dvec2 mountain = flatOf(journey.mountain);
    // The ideal distance from the next beacon to the mountain: even steps that put the last beacon 2.5 km from it.
    const double wanted = glm::mix(glm::distance(from, mountain), 2500.0, 1.0 / left);
    const Abilities can = tuningFor(journal).abilities;
    const auto costOf = [&](const Place& beacon) {
        const double length = glm::distance(from, flatOf(beacon));
        const double water = std::min(waterOnWay(terrain, from, flatOf(beacon)), mostWaterCounted);
        // Legs are shorter and avoid water until the player has the boat. After that, water on the way is a bonus.
        const double longest = can.boat ? usualLeg : 0.8 * usualLeg;
        const double sailing =
            can.boat ? bonusPerWetMetre * water + (water > 0 ? anyWaterBonus : 0) : -penaltyPerSwumMetre * water;
        return std::abs(glm::distance(flatOf(beacon), mountain) - wanted) +
               lengthErrorWeight * std::abs(length - longest) - sailing;
    };
    const FootpathRules rules = FootpathRules::with(can);
    std::optional<Leg> fallback;
    for (const double reach : {4000.0, 10'000.0}) {
        std::vector<std::pair<double, Place>> beacons;
        for (Place& beacon : terrain::placesIn(terrain, Box::around(toVector(from), reach), {PlaceKind::beacon})) {
            if (!journal.isLit(beacon)) beacons.emplace_back(costOf(beacon), std::move(beacon));
        }
        std::ranges::stable_sort(beacons, {}, &std::pair<double, Place>::first);
        beacons.resize(std::min(beacons.size(), mostTried));
        for (const auto& [cost, beacon] : beacons) {
            const std::optional<Footpath> path = findFootpath(terrain, toVector(from), {beacon.x, beacon.z}, rules);
            if (!fallback) fallback = Leg{beacon, LegKind::ramble, from};
            // Without the boat, a leg may have at most 60 m of swimming.
            if (!path || (!can.boat && path->swum > 60)) continue;
            const bool climbs = beacon.height > terrain.heightAt(from.x, from.y) + leastClimb;
            // {beacon, kind, landing, seconds}. No glide is counted, so it lands where it starts.
            return Leg{beacon, path->swum > 0 ? LegKind::river : (climbs ? LegKind::climb : LegKind::ramble), from,
                       path->metres / Tuning{}.runSpeed};
        }
    }
    return fallback;
}

}  // namespace ridgeline::game
