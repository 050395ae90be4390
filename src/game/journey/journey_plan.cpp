#include "game/journey/journey_plan.hpp"

#include <algorithm>

#include "game/expedition/footpath.hpp"
#include "game/journey/mountain.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

using terrain::Channel;

constexpr double mountainRadius = 2400;  ///< Metres before a summit that are part of it, and not of the skyline.

/// What a start must have of its mountain. The slopes are rise over run.
struct ViewRules {
    double nearest = 12'000;  ///< Metres, like the next.
    double farthest = 15'000;
    double leastSlope = 0.17;      ///< From the start to the summit. It is 9.6 degrees.
    double leastProminence = 0.1;  ///< From the skyline in front to the summit.
    bool needsFirstBeacon = true;  ///< Whether a beacon must be a straight run away, for a player with no gifts.
};

struct Surroundings {
    double height = 0;  ///< Metres.
    double water = 0;   ///< A share of the ground, like the next.
    double harsh = 0;   ///< Snow, and to a lesser degree desert.
};

struct Ranked {
    glm::dvec3 place;
    double score;
};

void putBestFirst(std::vector<Ranked>& list) { std::ranges::stable_sort(list, std::greater{}, &Ranked::score); }

/// A coarse map in which mountains and views of them are looked for.
class MountainOverview {
public:
    static constexpr int side = 201;
    static constexpr double usualWidth = 64'000;  ///< Metres.

    MountainOverview(const Terrain& terrain, glm::dvec2 middle, double width)
        : step_(width / (side - 1)), corner_(middle - width / 2), extent_(terrain::landOf(terrain).extent) {
        map_.sample(*terrain::landOf(terrain).ground, Grid{corner_.x, corner_.y, step_, side, side}, step_ / 2,
                    {Channel::height, Channel::water, Channel::forest, Channel::desert, Channel::snow});
    }

    /// The means of the land within 7 km of a place, which is where most of a journey is played.
    [[nodiscard]] Surroundings surroundingsOf(glm::dvec2 middle) const {
        constexpr int rings = 7;
        constexpr int bearings = 24;
        constexpr double share = 1.0 / (rings * bearings);
        Surroundings means;
        for (int ring = 1; ring <= rings; ++ring) {
            for (int bearing = 0; bearing < bearings; ++bearing) {
                const glm::dvec2 place = middle + aheadOf(360.0 * bearing / bearings) * (1000.0 * ring);
                means.height += share * std::max(at(Channel::height, place), at(Channel::water, place));
                means.water += at(Channel::water, place) > at(Channel::height, place) ? share : 0;
                means.harsh += share * (at(Channel::snow, place) + 0.3 * at(Channel::desert, place));
            }
        }
        return means;
    }

    /// Returns the samples that are the highest within `isolation`, highest first.
    [[nodiscard]] std::vector<Ranked> peaks() const {
        constexpr double isolation = 4000;  // Metres.
        std::vector<Ranked> all;
        for (int sample = 0; sample < side * side; ++sample) {
            if (holds(flat(positionOfSample(sample))))
                all.push_back({positionOfSample(sample), positionOfSample(sample).y});
        }
        putBestFirst(all);
        std::vector<Ranked> found;
        // Only the highest third of the samples are considered.
        for (auto each = all.begin(); each != all.begin() + std::ssize(all) / 3; ++each) {
            const auto isNear = [&](const Ranked& higher) {
                return glm::distance(flat(higher.place), flat(each->place)) < isolation;
            };
            // Near the map's edge, too little is known of the land round it.
            const glm::dvec2 within = (flat(each->place) - corner_) / step_;
            const bool isOnEdge =
                !extent_ && (std::min(within.x, within.y) < 12 || std::max(within.x, within.y) > side - 13);
            if (!isOnEdge && std::none_of(all.begin(), each, isNear)) found.push_back(*each);
        }
        return found;
    }

    /// How far a peak shows above the nearer skyline, as seen from `eye`, in rise over run. A wide sea on the way
    /// counts against it.
    [[nodiscard]] double prominenceFrom(const glm::dvec3& eye, const glm::dvec3& peak) const {
        constexpr double treeHeight = 15;   // Metres.
        constexpr double freeWater = 2000;  // Metres of water that cost nothing.
        constexpr double penaltyPerWetMetre = 2e-5;
        const double distance = glm::distance(flat(eye), flat(peak));
        double skyline = -1;
        double wet = 0;
        for (int sample = 1; sample * step_ < distance - mountainRadius; ++sample) {
            const glm::dvec2 place = glm::mix(flat(eye), flat(peak), sample * step_ / distance);
            skyline = std::max(skyline, (at(Channel::height, place) + treeHeight * at(Channel::forest, place) - eye.y) /
                                            (sample * step_));
            wet += at(Channel::water, place) > at(Channel::height, place) ? step_ : 0;
        }
        return (peak.y - eye.y) / distance - skyline - std::max(0.0, wet - freeWater) * penaltyPerWetMetre;
    }

    /// Open, green, gentle ground far below a peak, with the best sight of it first.
    [[nodiscard]] std::vector<Ranked> viewsOf(const glm::dvec3& peak, const ViewRules& rules) const {
        constexpr double lakeBonus = 0.05;
        constexpr double prominenceWeight = 2;
        constexpr double ascentWeight = 0.5;
        constexpr double harshGroundWeight = 0.06;
        std::vector<Ranked> views;
        for (int sample = 0; sample < side * side; ++sample) {
            const glm::dvec3 place = positionOfSample(sample);
            const glm::dvec2 here = flat(place);
            const double distance = glm::distance(here, flat(peak));
            if (distance < rules.nearest || distance > rules.farthest ||
                peak.y - place.y < rules.leastSlope * distance || !holds(here))
                continue;
            if (at(Channel::water, here) > place.y - 1 || at(Channel::forest, here) > 0.3) continue;
            const double prominence = prominenceFrom(place + glm::dvec3{0, 3, 0}, peak);
            const double harsh = at(Channel::snow, here) + 0.5 * at(Channel::desert, here);
            const double lake = crossesLake(here, flat(peak)) ? lakeBonus : 0;
            if (prominence > rules.leastProminence)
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
        // From a fifth to half of the way.
        for (int sample = 7; sample < 18; ++sample) {
            const glm::dvec2 place = glm::mix(from, to, sample / 36.0);
            wet += at(Channel::water, place) > at(Channel::height, place) ? 1 : 0;
        }
        return wet >= 2;
    }

    [[nodiscard]] bool holds(glm::dvec2 place) const { return !extent_ || extent_->holds(toVector(place)); }
    [[nodiscard]] double at(Channel channel, glm::dvec2 place) const {
        const glm::ivec2 sample = glm::clamp(glm::ivec2{glm::round((place - corner_) / step_)}, 0, side - 1);
        return map_.at(channel, sample.x, sample.y);
    }
    [[nodiscard]] glm::dvec3 positionOfSample(int sample) const {
        return {map_.grid().x(sample % side), map_.at(Channel::height, sample % side, sample / side),
                map_.grid().z(sample / side)};
    }

    double step_;
    glm::dvec2 corner_;
    std::optional<Box> extent_;
    terrain::Raster map_;
};

/// Refines a top that was found on the coarse map to the true summit.
glm::dvec3 summitNear(const Terrain& terrain, glm::dvec3 top) {
    constexpr int side = 21;
    for (const double step : {60.0, 12.0, 2.0}) {
        terrain::Raster map;
        map.sample(*terrain::landOf(terrain).ground, Grid{top.x - 10 * step, top.z - 10 * step, step, side, side},
                   step > 2 ? step / 2 : 0, {Channel::height});
        const float* first = map.row(Channel::height, 0);
        const auto best = static_cast<int>(std::max_element(first, map.row(Channel::height, side)) - first);
        top = {map.grid().x(best % side), first[best], map.grid().z(best / side)};
    }
    return top;
}

/// The mountain takes the name of a summit that is there already, if there is one.
Place mountainAt(const Terrain& terrain, const glm::dvec3& top) {
    const Vector place = toVector(flat(top));
    const std::vector<Place> named = terrain::placesIn(terrain, Box::around(place, 300), {PlaceKind::summit});
    const std::uint64_t seed = terrain.recipe().seed();
    return {PlaceKind::summit,
            named.empty() ? terrain::nameFor(PlaceKind::summit, *terrain::landOf(terrain).ground, {seed}, place,
                                             hashOf(seed, std::llround(top.x), 0))
                          : named.front().name,
            top.x, top.z, static_cast<float>(top.y)};
}

/// Finds level, dry ground near a coarse viewpoint, from which the mountain is still visible in full detail.
std::optional<glm::dvec2> standNear(const Terrain& terrain, glm::dvec2 view, const Place& mountain,
                                    const ViewRules& rules) {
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
    // Its flanks must show too, and not only its top.
    Place flank = mountain;
    flank.height -= static_cast<float>(0.8 * rules.leastProminence * glm::distance(flat(spot), flatOf(mountain)));
    if (!isPeakInSight(terrain, spot + glm::dvec3{0, 2, 0}, flank, mountainRadius) || index.isClearing(place) ||
        !terrain::wondersReaching(terrain, Box::around(place, 10)).empty())
        return std::nullopt;
    return flat(spot);
}

/// Whether a straight line is dry enough to wade, and nowhere near too steep to run along.
bool isStraightRun(const Terrain& terrain, glm::dvec2 from, glm::dvec2 to) {
    constexpr double stride = 3;      // Metres.
    constexpr float steepest = 0.8f;  // Rise over run.
    constexpr float deepest = 0.7f;   // Metres.
    const auto count = static_cast<std::size_t>(glm::distance(from, to) / stride);
    std::vector<double> x;
    std::vector<double> z;
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec2 place = glm::mix(from, to, static_cast<double>(i) / static_cast<double>(count));
        x.push_back(place.x);
        z.push_back(place.y);
    }
    std::vector<float> ground(count);
    std::vector<float> water(count);
    terrain::Planes planes{};
    planes[Channel::height] = ground.data();
    planes[Channel::water] = water.data();
    terrain::sampleBatch(*terrain::landOf(terrain).ground, x, z, planes);
    for (std::size_t i = 1; i < count; ++i) {
        if (std::abs(ground[i] - ground[i - 1]) > steepest * float{stride} || water[i] > ground[i] + deepest)
            return false;
    }
    // Nothing that is built may stand in the way.
    const Box box = Box::around(toVector(from)).joined(Box::around(toVector(to))).grown(200);
    const auto isWithin = [&](Vector place, double metres) {
        return distanceToSegment(place, toVector(from), toVector(to)) < metres;
    };
    return std::ranges::none_of(
               terrain::wondersIn(terrain, box),
               [&](const terrain::Wonder& wonder) { return isWithin(wonder.place, double{wonder.radius} + 15); }) &&
           std::ranges::none_of(terrain::placesIn(terrain, box, {PlaceKind::village}),
                                [&](const Place& village) { return isWithin({village.x, village.z}, 170); });
}

/// Tries the best views of a mountain, at least 700 m apart, until one has a place to stand and a first beacon.
std::optional<glm::dvec2> startToward(const Place& mountain, const Terrain& terrain, const MountainOverview& overview,
                                      const ViewRules& rules) {
    constexpr std::size_t mostTried = 24;
    std::vector<glm::dvec2> tried;
    for (const Ranked& view : overview.viewsOf({mountain.x, mountain.height, mountain.z}, rules)) {
        if (std::ranges::any_of(tried, [&](glm::dvec2 other) { return glm::distance(other, flat(view.place)) < 700; }))
            continue;
        if (tried.size() == mostTried) break;
        tried.push_back(flat(view.place));
        const std::optional<glm::dvec2> start = standNear(terrain, flat(view.place), mountain, rules);
        if (start && (!rules.needsFirstBeacon || firstBeaconOf(terrain, *start, mountain))) return start;
    }
    return std::nullopt;
}

/// Starts nearer, and with less of a view, until a start is found.
std::optional<JourneyPlan> planToHighestSummit(const Terrain& terrain, const Box& extent) {
    const double width = std::max(extent.east - extent.west, extent.south - extent.north);
    const std::vector<Ranked> peaks = MountainOverview{terrain, fromVector(extent.middle()), width}.peaks();
    if (peaks.empty()) return std::nullopt;
    // The coarse map may have missed the very top of any of the highest.
    glm::dvec3 top = peaks.front().place;
    for (const Ranked& peak : std::span{peaks}.first(std::min<std::size_t>(peaks.size(), 6))) {
        const glm::dvec3 summit = summitNear(terrain, peak.place);
        if (summit.y > top.y && extent.holds(toVector(flat(summit)))) top = summit;
    }
    const Place mountain = mountainAt(terrain, top);
    const MountainOverview overview{terrain, flat(top), std::min(2 * width, 28'000.0)};
    for (const ViewRules& rules :
         {ViewRules{9000, 13'500, 0.14, 0.02}, {6000, 13'500, 0.05, 0.01}, {2500, 13'500, 0, 0}}) {
        if (const std::optional<glm::dvec2> start = startToward(mountain, terrain, overview, rules))
            return JourneyPlan{*start, mountain};
    }
    return std::nullopt;
}

/// The peaks of a map, with the best for a journey first: one among green hills, with some water to sail on.
std::vector<Ranked> sitesIn(const MountainOverview& overview, double mostHarsh) {
    constexpr double idealWater = 0.16;   // A share of the ground.
    constexpr double enoughRelief = 550;  // Metres.
    std::vector<Ranked> sites = overview.peaks();
    std::erase_if(sites,
                  [&](const Ranked& site) { return overview.surroundingsOf(flat(site.place)).harsh > mostHarsh; });
    for (Ranked& site : sites) {
        const Surroundings around = overview.surroundingsOf(flat(site.place));
        site.score = std::min((site.place.y - around.height) / enoughRelief, 1.0) - 3 * around.harsh -
                     4 * std::abs(around.water - idealWater);
    }
    putBestFirst(sites);
    return sites;
}

std::optional<JourneyPlan> planToRaisedMountain(const Terrain& terrain, int grade, const ViewRules& rules) {
    constexpr std::size_t mostPeaks = 4;
    constexpr double abovePeak = 650;       // Metres from the seed's own peak up to the horn's foot, at least.
    constexpr double aboveLowlands = 1800;  // Likewise from the mean height of the land round it.
    // Search maps that lie side by side, beginning at the origin. Each may be more snowy than the last.
    int searched = 0;
    for (const glm::dvec2 middle : {glm::dvec2{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}}) {
        const MountainOverview overview{terrain, middle * MountainOverview::usualWidth, MountainOverview::usualWidth};
        const std::vector<Ranked> peaks = sitesIn(overview, /*mostHarsh=*/0.3 + 0.12 * searched++);
        for (const Ranked& peak : std::span{peaks}.first(std::min(peaks.size(), mostPeaks))) {
            const double foot =
                std::max(peak.place.y + abovePeak, overview.surroundingsOf(flat(peak.place)).height + aboveLowlands);
            const double top = std::min(std::round(foot + summitClimbOf(grade)), terrain::highestEdit);
            const Place mountain = mountainAt(terrain, {peak.place.x, top, peak.place.z});
            // The start lies beyond the features' reach, so it can be found before they are placed.
            if (const std::optional<glm::dvec2> start = startToward(mountain, terrain, overview, rules))
                return JourneyPlan{*start, mountain, featuresRaising(mountain, grade)};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<JourneyPlan> planJourney(const Terrain& terrain, int grade) {
    const terrain::Land& land = terrain::landOf(terrain);
    if (land.places == nullptr) return std::nullopt;
    if (land.extent) return planToHighestSummit(terrain, *land.extent);
    for (const ViewRules& rules : {ViewRules{.needsFirstBeacon = grade == 0}, {9000, 15'000, 0.15, 0.03, grade == 0}}) {
        if (std::optional<JourneyPlan> plan = planToRaisedMountain(terrain, grade, rules)) return plan;
    }
    return std::nullopt;
}

std::optional<Place> firstBeaconOf(const Terrain& terrain, glm::dvec2 start, const Place& mountain) {
    constexpr double nearest = 350;  // Metres, like the next two.
    constexpr double farthest = 1100;
    constexpr double greatestAscent = 170;
    constexpr double leastAheadCosine = 0.3;
    const glm::dvec2 ahead = glm::normalize(flatOf(mountain) - start);
    std::vector<Place> beacons =
        terrain::placesIn(terrain, Box::around(toVector(start), farthest), {PlaceKind::beacon});
    std::ranges::stable_sort(beacons, {},
                             [&](const Place& beacon) { return glm::distance(flatOf(beacon), start + ahead * 600.0); });
    for (const Place& beacon : beacons) {
        const double metres = glm::distance(flatOf(beacon), start);
        if (metres > nearest && metres < farthest &&
            glm::dot(flatOf(beacon) - start, ahead) > leastAheadCosine * metres &&
            double{beacon.height - terrain.heightAt(start.x, start.y)} < greatestAscent &&
            isStraightRun(terrain, start, flatOf(beacon)))
            return beacon;
    }
    return std::nullopt;
}

}  // namespace ridgeline::game
