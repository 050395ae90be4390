#include "terrain/wonders/wonder_sites.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"
#include "terrain/wonders/wonder_fit.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double siteStep = 32;       ///< Metres between the places that are tried.
constexpr int siteSide = 41;          ///< Samples along the side of a cell.
constexpr int siteGridMargin = 4;     ///< Samples at the cell's edge that are not tried.
constexpr float wonderShare = 0.85f;  ///< The share of cells that are searched at all.

/// The shape of the land about one place, from a coarse grid of samples.
struct WonderSite {
    Vector place;
    Vector downhill;
    float slope = 0;
    float prominence = 0;   ///< Metres above the mean of the land 100 m round.
    float reliefAbove = 0;  ///< Metres by which the highest of that land rises above this ground or its water.
    float depth = 0;        ///< Metres of water; negative on dry land.
    float forest = 0;
    float desert = 0;
    float snow = 0;
    bool nearSummit = false;  ///< A summit's cairn may stand close by.
    float gorgeDepth = 0;     ///< Metres below the lower of two rims, which lie along `acrossGorge`.
    Vector acrossGorge;
};

/// Measures the land about sample (i, j), reading up to three samples away.
WonderSite siteAt(const Raster& map, int i, int j) {
    const auto ground = [&](int di, int dj) { return map.at(Channel::height, i + di, j + dj); };
    const float here = ground(0, 0);
    const Vector fall{double{ground(-1, 0) - ground(1, 0)}, double{ground(0, -1) - ground(0, 1)}};
    WonderSite site{.place = {map.grid().x(i), map.grid().z(j)},
                    .downhill = (fall + Vector{0.01, 0}).unit(),
                    .slope = static_cast<float>(fall.length() / (2 * siteStep)),
                    .depth = map.at(Channel::water, i, j) - here,
                    .forest = map.at(Channel::forest, i, j),
                    .desert = map.at(Channel::desert, i, j),
                    .snow = map.at(Channel::snow, i, j)};
    // Look both ways along four axes: one step out for `highestNear`, two for a gorge's rims, and three for
    // `highestFar`.
    float highestNear = here;
    float highestFar = -1e9f;
    for (const auto& [di, dj] : {std::pair{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
        highestNear = std::max({highestNear, ground(di, dj), ground(-di, -dj)});
        highestFar = std::max({highestFar, ground(3 * di, 3 * dj), ground(-3 * di, -3 * dj)});
        site.prominence += (2 * here - ground(3 * di, 3 * dj) - ground(-3 * di, -3 * dj)) / 8;
        const float rim = ground(2 * di, 2 * dj);
        const float oppositeRim = ground(-2 * di, -2 * dj);
        const float gorge = std::min(rim, oppositeRim) - here - 0.5f * std::abs(rim - oppositeRim);
        if (gorge <= site.gorgeDepth) continue;
        site.gorgeDepth = gorge;
        site.acrossGorge = Vector{static_cast<double>(di), static_cast<double>(dj)}.unit();
    }
    site.reliefAbove = highestFar - here - std::max(site.depth, 0.0f);
    site.nearSummit = highestNear > highestFar;
    return site;
}

/// A score that is positive where the kind could stand, and higher where it suits the land better.
float suitability(WonderKind kind, const WonderSite& site) {
    using enum WonderKind;
    if (kind == stacks) {
        constexpr float lowestCliff = 9;  // Metres.
        constexpr float bestScore = 20;
        const bool inDeepWater = site.depth > 1.5f && site.depth < 25;
        return inDeepWater ? std::min(site.reliefAbove - lowestCliff, bestScore) : 0;
    }
    if (kind == wreck) {
        constexpr float slopePenalty = 4;
        const bool inShallows = site.depth > 0.3f && site.depth < 3;
        const bool nearShore = site.reliefAbove > 0.5f;
        return inShallows && nearShore ? 1 - slopePenalty * site.slope : 0;
    }
    constexpr float shallowestGorge = 13;  // Metres.
    if (kind == bridge) return site.gorgeDepth - shallowestGorge;

    const bool tooWet = site.depth > -0.3f;
    const float mostForest = kind == tree ? 1 : 0.3f;
    if (tooWet || site.nearSummit || site.forest > mostForest) return 0;
    // It is positive on ground that is gentler than `steepestSlope`, which is a rise over run.
    const auto flatness = [&](float steepestSlope) { return steepestSlope - site.slope; };
    const float knollBonus = 1 + std::clamp(site.prominence, -0.9f, 8.0f);
    const float hollowBonus = 1 + std::clamp(-site.prominence, -0.9f, 3.0f);
    constexpr float leastSlopeForRunoff = 0.02f;
    constexpr float lowestHillOverCave = 16;  // Metres.
    const bool temperate = std::max(site.desert, site.snow) < 0.3f;
    const float openness = 1.1f - site.forest;
    const bool desertOrCanyon = site.desert > 0.3f || site.reliefAbove > 35;
    const float skylineBonus = site.reliefAbove < 25 ? 1 : 0.1f;
    switch (kind) {
    case tree: return temperate ? flatness(0.3f) * knollBonus * openness : 0;
    case springs: return site.slope > leastSlopeForRunoff ? flatness(0.17f) * hollowBonus : 0;
    case geyser: return flatness(0.14f) * hollowBonus;
    case cave: return site.slope < 0.3f ? site.reliefAbove - lowestHillOverCave : 0;
    case hoodoos: return desertOrCanyon ? flatness(0.5f) : 0;
    case tor: return site.desert < 0.5f ? flatness(0.45f) * knollBonus : 0;
    case arch: return flatness(0.45f) * knollBonus * skylineBonus;
    default: return flatness(0.26f) * knollBonus;  // The ruins, the hut and the colossus.
    }
}

/// The kinds to try in a cell, in order. Those of shores and gorges come first, as few cells have room for them. The
/// rest follow a pattern over the cells, so that neighbours seldom have the same kind.
std::vector<WonderKind> kindsFor(Cell cell, std::uint64_t seed, std::uint64_t hash) {
    using enum WonderKind;
    constexpr std::array<std::array<WonderKind, 2>, 5> pairs{
        {{hoodoos, tree}, {geyser, ruins}, {springs, arch}, {colossus, hut}, {cave, tor}}};
    std::vector<WonderKind> kinds;
    // Two cells in five try the shore's kinds first, and 8% try a bridge first.
    if (unitFloat(hash, /*part=*/1) < 0.4f) kinds = {stacks, wreck};
    if (unitFloat(hash, /*part=*/1) > 0.92f) kinds = {bridge};
    // `slot` rises by 1 eastward and 2 southward, so each of a cell's four neighbours has another pair.
    const auto slot = static_cast<std::uint64_t>((cell.i + 2 * cell.j) % 5 + 5) + seed % 5;
    const std::array<WonderKind, 2>& pair = pairs.at(slot % pairs.size());
    const std::size_t first = unitFloat(hash, /*part=*/2) < 0.5f ? 0 : 1;
    kinds.insert(kinds.end(), {pair.at(first), pair.at(1 - first)});
    // Steep land may have no level room for any of those.
    constexpr std::array ofMountains{bridge, tor, hut, bridge, arch, cave};
    kinds.push_back(ofMountains.at(static_cast<std::size_t>((cell.i + 3 * cell.j) % 6 + 6) % ofMountains.size()));
    return kinds;
}

}  // namespace

std::optional<Wonder> findWonder(const HeightSource& land, const std::optional<Box>& extent, const Naming& naming,
                                 Cell cell, const std::function<bool(const Wonder&)>& isTaken) {
    constexpr std::size_t mostTries = 3;
    const std::uint64_t seed = hashOf(naming.seed, "wonders");
    const std::uint64_t hash = hashOf(seed, cell.i, cell.j);
    const Box square = squareOf(cell, wonderCell);
    if (unitFloat(hash) >= wonderShare || !extent.value_or(square).overlaps(square)) return std::nullopt;
    Raster map;
    // The grid is {west, north, step, columns, rows}. Detail finer than its step is left out.
    map.sample(land, Grid{square.west, square.north, siteStep, siteSide, siteSide}, siteStep,
               {Channel::height, Channel::water, Channel::forest, Channel::desert, Channel::snow});
    std::vector<WonderSite> sites;
    for (int j = siteGridMargin; j < siteSide - siteGridMargin; ++j) {
        for (int i = siteGridMargin; i < siteSide - siteGridMargin; ++i) sites.push_back(siteAt(map, i, j));
    }
    // No site lies within 100 m of the land's edge.
    const Box allowed = extent.value_or(Box::around({}, worldReach)).grown(-100);
    for (const WonderKind kind : kindsFor(cell, seed, hash)) {
        std::vector<float> scores;
        for (const WonderSite& site : sites) {
            // Each score is scaled by 0.6 to 1.6, so that the best ground does not always win.
            const float randomFactor = 0.6f + unitFloat(mixBits(hash + scores.size()));
            scores.push_back(allowed.holds(site.place) ? suitability(kind, site) * randomFactor : 0);
        }
        for (std::size_t tries = 0; tries < mostTries; ++tries) {
            const auto best = std::ranges::max_element(scores);
            if (*best <= 0) break;
            *best = 0;
            const WonderSite& site = sites[static_cast<std::size_t>(best - scores.begin())];
            std::optional<Wonder> wonder =
                fittedTo(land, {.kind = kind,
                                .place = site.place,
                                .axis = kind == WonderKind::bridge ? site.acrossGorge : site.downhill,
                                .radius = traitsOf(kind).radius,
                                .hash = mixBits(hash)});
            if (!wonder || isTaken(*wonder)) continue;
            wonder->region = regionOf(land, wonder->place);
            wonder->name = traitsOf(kind).namePattern;
            wonder->name.replace(wonder->name.find('*'), 1, nameStem(land, naming, wonder->place, hash));
            return wonder;
        }
    }
    return std::nullopt;
}

}  // namespace ridgeline::terrain
