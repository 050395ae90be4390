#include "terrain/settlements/village_sites.hpp"

#include <algorithm>
#include <tuple>

#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/place_names.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double siteMargin = 400;  ///< Metres from a cell's edge, so that no two villages touch.

constexpr double siteSearchSpacing = 50;  ///< Metres: the level of detail at which sites and links are first chosen.

/// The same VillageLink whichever site is given first, so that both ends agree on its key.
VillageLink linkBetween(const VillageSite& a, const VillageSite& b) {
    return std::tie(a.cell.j, a.cell.i) < std::tie(b.cell.j, b.cell.i) ? VillageLink{a, b} : VillageLink{b, a};
}

bool isUnderWater(const Raster& map, int i, int j) {
    return map.at(Channel::water, i, j) > map.at(Channel::height, i, j);
}

/// A measure of the slope about a sample, as rise over run: the sum of its differences from eight neighbours, scaled so
/// that a plane which is tilted along an axis gives its true slope.
float roughnessAt(const Raster& map, int i, int j) {
    float sum = 0;
    for (int dj = -1; dj <= 1; ++dj) {
        for (int di = -1; di <= 1; ++di)
            sum += std::abs(map.at(Channel::height, i + di, j + dj) - map.at(Channel::height, i, j));
    }
    return sum / (6 * static_cast<float>(map.grid().step));
}

/// 0 to 1: a score for water within two samples. Open water two samples away is best, then an adjacent stream, then
/// adjacent open water.
float waterSupplyAt(const Raster& map, int i, int j) {
    float waterSupply = 0;
    for (int dj = -2; dj <= 2; ++dj) {
        for (int di = -2; di <= 2; ++di) {
            const bool adjacent = std::max(std::abs(di), std::abs(dj)) < 2;
            if (isUnderWater(map, i + di, j + dj)) waterSupply = std::max(waterSupply, adjacent ? 0.6f : 1.0f);
            if (adjacent && map.at(Channel::stream, i + di, j + dj) > 0) waterSupply = std::max(waterSupply, 0.8f);
        }
    }
    return waterSupply;
}

/// How well the ground about one sample suits a village.
struct SiteGround {
    float unevenness = 0;      ///< The steepest rise over run to anywhere within the dry radius.
    double toWater = 1e9;      ///< Metres.
    int buildableSamples = 0;  ///< Samples within 80 m that could be built on.
};

/// The indices of the wet samples. A brook may pass between samples, so high `damp` counts as water too.
std::vector<Vector> waterIn(const Raster& map) {
    std::vector<Vector> wet;
    for (int j = 0; j < map.grid().rows.count; ++j) {
        for (int i = 0; i < map.grid().columns.count; ++i) {
            if (map.at(Channel::damp, i, j) > 0.75f ||
                map.at(Channel::height, i, j) < map.at(Channel::water, i, j) + 0.2f)
                wet.push_back({1.0 * i, 1.0 * j});
        }
    }
    return wet;
}

/// Measures the ground about sample (i, j). `wet` is the result of `waterIn`.
SiteGround siteGroundAt(const Raster& map, const std::vector<Vector>& wet, int i, int j) {
    constexpr double roomRadius = 80;  // Metres.
    const double step = map.grid().step;
    double nearest = 1e12;
    for (const Vector sample : wet)
        nearest = std::min(nearest, (sample.x - i) * (sample.x - i) + (sample.z - j) * (sample.z - j));
    SiteGround ground{.toWater = std::sqrt(nearest) * step};
    const auto reach = static_cast<int>(roomRadius / step);
    for (int v = j - reach; v <= j + reach; ++v) {
        for (int u = i - reach; u <= i + reach; ++u) {
            const double metres = std::sqrt((u - i) * (u - i) + (v - j) * (v - j)) * step;
            const float height = map.at(Channel::height, u, v);
            // The 6 m keeps small bumps close by from counting as steep.
            const float slope = std::abs(height - map.at(Channel::height, i, j)) / static_cast<float>(metres + 6);
            if (metres <= VillageSites::dryRadius) ground.unevenness = std::max(ground.unevenness, slope);
            const bool dry = map.at(Channel::damp, u, v) < 0.6f && height > map.at(Channel::water, u, v) + 0.6f;
            if (metres <= roomRadius && slope < 0.2f && dry) ++ground.buildableSamples;
        }
    }
    return ground;
}

/// Whether a green could lie here: near water but clear of it, on gentle ground, with enough room for houses.
bool isHabitable(const SiteGround& ground) {
    constexpr double farthestWater = 260;   // Metres.
    constexpr float steepestGreen = 0.29f;  // Rise over run.
    constexpr int leastRoom = 55;
    return ground.toWater > VillageSites::dryRadius + 2 && ground.toWater <= farthestWater &&
           ground.unevenness <= steepestGreen && ground.buildableSamples >= leastRoom;
}

/// Lower is better: level ground, a short walk from water, with room to build.
double costOfSite(const SiteGround& ground) {
    constexpr double idealWaterDistance = 75;  // Metres.
    constexpr float levelEnough = 0.05f;       // Rise over run.
    constexpr double costPerSlope = 900;
    constexpr int rewardPerSample = 2;
    return double{std::max(ground.unevenness, levelEnough)} * costPerSlope +
           std::abs(ground.toWater - idealWaterDistance) - rewardPerSample * ground.buildableSamples;
}

}  // namespace

VillageSites::VillageSites(const Settings& settings, const HeightSource& land, ClearingTest isClearing,
                           std::function<bool(Vector)> isTaken)
    : settings_(settings),
      seed_(hashOf(settings.seed, "village sites")),
      land_(&land),
      isClearing_(std::move(isClearing)),
      isTaken_(std::move(isTaken)) {}

/// Scores a coarse grid over the cell for water, level ground and nearness to its middle, and returns the best point.
std::optional<Vector> VillageSites::findSite(Cell cell) const {
    const std::uint64_t hash = hashOf(seed_, cell.i, cell.j);
    if (unitFloat(hash) >= settings_.villages) return std::nullopt;
    constexpr int side = 20;
    constexpr double step = 80;           // Metres.
    constexpr float steepestSite = 0.3f;  // Rise over run.
    const Box square = squareOf(cell, cellSize);
    Raster map;
    map.sample(*land_,
               Grid{square.west + siteMargin - 2 * step, square.north + siteMargin - 2 * step, step, side, side},
               siteSearchSpacing, {Channel::height, Channel::water, Channel::stream});
    std::optional<Vector> best;
    float bestScore = -1e9f;
    for (int j = 2; j < side - 2; ++j) {
        for (int i = 2; i < side - 2; ++i) {
            const float roughness = roughnessAt(map, i, j);
            if (isUnderWater(map, i, j) || roughness > steepestSite) continue;
            const float waterSupply = waterSupplyAt(map, i, j);
            // Sites near the middle of their cells are spread more evenly.
            const auto outward = static_cast<float>(std::max(std::abs(i - side / 2), std::abs(j - side / 2)));
            // Three villages in ten prefer high ground, which gives the roads something to climb.
            const float upland = unitFloat(hash, /*part=*/1) < 0.3f
                                     ? std::min((map.at(Channel::height, i, j) - settings_.seaLevel) / 130, 1.3f)
                                     : 0;
            const float slopePenalty = 7 * std::max(roughness, 0.04f);
            const float edgePenalty = 0.004f * outward * outward;
            const float score =
                waterSupply + upland - slopePenalty - edgePenalty + 0.15f * unitFloat(hashOf(hash, i, j));
            if (waterSupply == 0 || score <= bestScore) continue;
            bestScore = score;
            best = Vector{map.grid().x(i), map.grid().z(j)};
        }
    }
    return best && isTaken_(*best) ? std::nullopt : best;
}

std::optional<VillageSite> VillageSites::siteIn(Cell cell) const {
    if (settings_.villages == 0) return std::nullopt;
    const std::optional<Vector> place = *sites_.get(cell, [&] { return findSite(cell); });
    return place ? std::optional{VillageSite{cell, *place}} : std::nullopt;
}

/// Searches the ground about a site in full detail for the best place for a green, and names the village.
std::optional<Settlement> VillageSites::settle(const VillageSite& site) const {
    constexpr int half = 17;
    constexpr double step = 14;
    Raster map;
    map.sample(*land_, Grid{site.place.x - half * step, site.place.z - half * step, step, 2 * half + 1, 2 * half + 1},
               /*spacing=*/0, {Channel::height, Channel::water, Channel::damp});
    const std::vector<Vector> wet = waterIn(map);
    std::optional<Settlement> best;
    double minCost = 1e9;
    for (int j = half - 10; j <= half + 10; j += 2) {
        for (int i = half - 10; i <= half + 10; i += 2) {
            const Vector place{map.grid().x(i), map.grid().z(j)};
            if ((place - site.place).length() > farthestShift || isUnderWater(map, i, j)) continue;
            const SiteGround ground = siteGroundAt(map, wet, i, j);
            const double cost = costOfSite(ground);
            if (!isHabitable(ground) || cost >= minCost) continue;
            // Keep the green out of clearings, tested at its middle and 45 m to each side.
            const auto byArena = [&](Vector way) { return isClearing_({place.x + way.x, place.z + way.z}); };
            if (std::ranges::any_of(std::array<Vector, 5>{{{0, 0}, {45, 0}, {0, 45}, {-45, 0}, {0, -45}}}, byArena))
                continue;
            minCost = cost;
            best = Settlement{{PlaceKind::village, "", place.x, place.z, map.at(Channel::height, i, j)}};
        }
    }
    if (!best) return best;
    best->hash = mixBits(hashOf(seed_, site.cell.i, site.cell.j));
    best->region = regionOf(*land_, best->centre());
    best->place.name =
        nameFor(PlaceKind::village, *land_, {settings_.seed, settings_.distinctNames != 0}, best->centre(), best->hash);
    return best;
}

std::shared_ptr<const std::optional<Settlement>> VillageSites::settlementIn(Cell cell) const {
    return settlements_.get(cell, [&] {
        const std::optional<VillageSite> site = siteIn(cell);
        return site ? settle(*site) : std::nullopt;
    });
}

bool VillageSites::isOverland(const VillageSite& a, const VillageSite& b) const {
    const VillageLink link = linkBetween(a, b);
    return *crossings_.get(link.key(), [&] {
        constexpr int steps = 40;
        constexpr float deepWaterMetres = 3;
        const Vector stride = (link.to.place - link.from.place) * (1.0 / steps);
        Points points;
        for (int i = 1; i < steps; ++i) points.add(link.from.place.x + stride.x * i, link.from.place.z + stride.z * i);
        points.seal();
        Samples samples;
        land_->sample(points, {siteSearchSpacing}, samples);
        // A road can go around a bay but not across a strait, so only a quarter of the line may be over deep water.
        int deep = 0;
        for (std::size_t i = 0; i < points.count; ++i)
            deep += samples[Channel::water][i] > samples[Channel::height][i] + deepWaterMetres ? 1 : 0;
        return deep < steps / 4;
    });
}

std::vector<VillageLink> VillageSites::findLinks(const VillageSite& site) const {
    std::vector<VillageSite> others;
    forEachCell(Box::around(site.place, longestLink - siteMargin), cellSize, [&](Cell cell) {
        const Box inner = squareOf(cell, cellSize).grown(-siteMargin);
        const Vector nearest{std::clamp(site.place.x, inner.west, inner.east),
                             std::clamp(site.place.z, inner.north, inner.south)};
        if (cell == site.cell || (nearest - site.place).length() > longestLink) return;
        if (const std::optional<VillageSite> other = siteIn(cell)) others.push_back(*other);
    });
    std::vector<VillageLink> links;
    for (const VillageSite& other : others) {
        const double length = (other.place - site.place).length();
        const auto liesBetween = [&](const VillageSite& third) {
            if (std::max((third.place - site.place).length(), (third.place - other.place).length()) >= length)
                return false;
            // Two links that left one site at a narrow angle would leave each other no room.
            const auto crowds = [&](Vector end, Vector far) {
                constexpr double narrowCosine = 0.7;  // About 45 degrees.
                return (third.place - end).unit().dot((far - end).unit()) > narrowCosine;
            };
            // A nearer third site rules this link out if both ends can reach it overland, or one can and is crowded.
            const bool fromSite = isOverland(site, third);
            const bool fromOther = isOverland(other, third);
            return (fromSite && (fromOther || crowds(site.place, other.place))) ||
                   (fromOther && crowds(other.place, site.place));
        };
        if (length > longestLink || std::ranges::any_of(others, liesBetween) || !isOverland(site, other)) continue;
        const VillageLink link = linkBetween(site, other);
        if (unitFloat(hashOf(seed_ + 1, link.key().i, link.key().j)) < settings_.roads) links.push_back(link);
    }
    return links;
}

std::shared_ptr<const std::vector<VillageLink>> VillageSites::linksOf(Cell cell) const {
    return links_.get(cell, [&] {
        const std::optional<VillageSite> site = siteIn(cell);
        return site && settings_.roads > 0 ? findLinks(*site) : std::vector<VillageLink>{};
    });
}

std::vector<VillageLink> VillageSites::linksNear(Vector place, double metres) const {
    std::vector<VillageLink> found;
    if (settings_.villages == 0 || settings_.roads == 0) return found;
    // Such a link has an end within this distance.
    const double reach = Vector{longestLink / 2, metres}.length();
    forEachCell(Box::around(place, reach), cellSize, [&](Cell cell) {
        const std::optional<VillageSite> site = siteIn(cell);
        if (!site || (site->place - place).length() > reach) return;
        const auto links = linksOf(cell);
        for (const VillageLink& link : *links) {
            if (link.distanceTo(place) <= metres &&
                std::ranges::find(found, link.key(), &VillageLink::key) == found.end()) {
                found.push_back(link);
            }
        }
    });
    return found;
}

}  // namespace ridgeline::terrain
