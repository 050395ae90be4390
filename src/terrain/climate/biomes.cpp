// Highway compiles the first half of this file once for each SIMD instruction set. `Floats` holds `lanes` values at
// once. RIDGELINE_KERNEL(f) makes a callable that runs the version of `f` for the active instruction set.
#include "terrain/climate/biomes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/climate/biomes.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/per_thread.hpp"
#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"
#include "terrain/climate/snow_line.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

constexpr auto borderWarpMetres = static_cast<float>(Biomes::borderWarpMetres);
constexpr auto blendWidthMetres = static_cast<float>(Biomes::blendWidthMetres);

/// Fills each region's share of every point, from the point's distances to the Voronoi sites. The nearest site counts
/// fully, and others fade out over `blendWidthMetres`. The points are first warped by a slow noise, which bends the
/// borders.
void blendSites(const Biomes::Noises& noises, std::span<const Biomes::Site> sites, const Points& points,
                const Detail& detail, Samples& out) {
    Block<float> bendX;
    Block<float> bendZ;
    fill(noises.bendX, points, detail, bendX);
    fill(noises.bendZ, points, detail, bendZ);
    auto& distances = perThread<std::vector<float>, struct SiteDistances>();
    distances.resize(sites.size() * lanes);
    for (std::size_t i = 0; i < points.count; i += lanes) {
        Floats nearestDistance = 1e9f;
        Floats kind = 0.0f;
        float* siteDistance = distances.data();
        for (const Biomes::Site& site : sites) {
            const Floats metres = sqrt(square(offsetFrom(site.x, &points.x[i]) + load(&bendX[i]) * borderWarpMetres) +
                                       square(offsetFrom(site.z, &points.z[i]) + load(&bendZ[i]) * borderWarpMetres));
            store(metres, siteDistance);
            siteDistance += lanes;
            kind = select(metres < nearestDistance, Floats{static_cast<float>(site.kind)}, kind);
            nearestDistance = min(nearestDistance, metres);
        }
        std::array<Floats, 4> shares{0.0f, 0.0f, 0.0f, 0.0f};
        siteDistance = distances.data();
        for (const Biomes::Site& site : sites) {
            shares[static_cast<std::size_t>(site.kind)] +=
                smoothstep(1.0f - (load(siteDistance) - nearestDistance) * (1 / blendWidthMetres));
            siteDistance += lanes;
        }
        const Floats total = shares[0] + shares[1] + shares[2] + shares[3];
        store(shares[static_cast<std::size_t>(Region::forest)] / total, &out[Channel::forestBiome][i]);
        store(shares[static_cast<std::size_t>(Region::desert)] / total, &out[Channel::desert][i]);
        store(shares[static_cast<std::size_t>(Region::snow)] / total, &out[Channel::snowBiome][i]);
        store(kind, &out[Channel::region][i]);
    }
}

/// Blends the regions' shares in `out` toward those that heat and wetness imply. A `share` of 1 replaces them.
void followClimate(float share, const Block<float>& wetness, std::size_t count, Samples& out) {
    for (std::size_t i = 0; i < count; i += lanes) {
        const Floats heat = load(&out[Channel::heat][i]);
        const Floats wet = load(&wetness[i]);
        const auto blended = [&](Channel channel, Floats fromClimate) HWY_ATTR {
            const Floats value = share < 1 ? lerp(load(&out[channel][i]), fromClimate, share) : fromClimate;
            store(value, &out[channel][i]);
            return value;
        };
        // Heat and wetness run from about -1 to 1. Snow takes the coldest land, desert what is hot for its wetness and
        // not cold, and forest the wet part of the rest. A point's region is the one with over half of it, or else
        // meadow.
        const Floats frozen = smoothstep(/*from=*/-0.45f, /*to=*/-0.7f, heat);
        const Floats aridity = heat * 0.7f - wet;
        const Floats warmEnoughForDesert = smoothstep(/*from=*/-0.4f, /*to=*/-0.1f, heat);
        const Floats wetEnoughForForest = smoothstep(/*from=*/-0.15f, /*to=*/0.3f, wet);
        const Floats dry = smoothstep(/*from=*/0.2f, /*to=*/0.72f, aridity) * warmEnoughForDesert;
        const Floats snow = blended(Channel::snowBiome, frozen);
        const Floats desert = blended(Channel::desert, dry);
        const Floats forest = blended(Channel::forestBiome, wetEnoughForForest * (1.0f - frozen) * (1.0f - dry));
        Floats region = static_cast<float>(Region::meadow);
        region = select(forest > 0.5f, Floats{static_cast<float>(Region::forest)}, region);
        region = select(desert > 0.5f, Floats{static_cast<float>(Region::desert)}, region);
        store(select(snow > 0.5f, Floats{static_cast<float>(Region::snow)}, region), &out[Channel::region][i]);
    }
}

/// The snow line's height in metres. `temperature` is the local noise, and `heat` is the climate's, which counts only
/// with `ranges`.
HWY_INLINE Floats snowLineAt(const Settings& settings, Floats temperature, Floats heat, Floats desert) {
    // `baseSnowLine` follows from the settings alone (snow_line.hpp). Warmer and more desert places raise it.
    constexpr float metresPerTemperature = 300;
    constexpr float desertRiseMetres = 700;
    const Floats byNoise =
        baseSnowLine(settings) + temperature * (metresPerTemperature * settings.regions) + desert * desertRiseMetres;
    if (settings.ranges <= 0) return byNoise;
    constexpr float metresPerHeat = 1100;
    constexpr float metresPerTemperatureWithRanges = 80;
    constexpr float desertRiseMetresWithRanges = 500;
    const Floats byLatitude = baseSnowLineWithRanges(settings) + heat * metresPerHeat +
                              temperature * metresPerTemperatureWithRanges + desert * desertRiseMetresWithRanges;
    return lerp(byNoise, byLatitude, settings.ranges);
}

/// Fills `forest` and `snow`, and removes the ice that lies too far below the snow line.
void computeCover(const Settings& settings, const Biomes::Noises& noises, const Points& points, const Detail& detail,
                  Samples& out) {
    Block<float> temperature;
    Block<float> groves;
    fill(noises.temperature, points, detail, temperature);
    fill(noises.groves, points, detail, groves);
    constexpr float glacierTongueMetres = 200;  // How much lower ice reaches in a gully.
    constexpr float treeLineNoiseMetres = 160;
    constexpr float treeLineFadeMetres = 60;       // To either side of the line.
    constexpr float forestBiomeTreeBonus = 0.52f;  // This and the next four add to, or take from, `treeScore`.
    constexpr float snowBiomeTreeBonus = 0.12f;
    constexpr float gullyTreeBonus = 0.3f;
    constexpr float desertTreePenalty = 1.3f;
    constexpr float wornGroundTreePenalty = 0.25f;
    constexpr float treeLineShare = 0.7f;  // Of the snow line's height.
    constexpr float snowFade = 700;        // Metres of height over which `snow` goes from 0 to 1.
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats height = load(&out[Channel::height][i]);
        const Floats desert = load(&out[Channel::desert][i]);
        const Floats polar = load(&out[Channel::snowBiome][i]);
        const Floats grove = load(&groves[i]);
        const Floats snowLine = snowLineAt(settings, load(&temperature[i]), load(&out[Channel::heat][i]), desert);
        // Trees follow the water up a gully, and ice flows down one below the snow line.
        const Floats inGully = smoothstep(0.25f, 0.6f, load(&out[Channel::drainage][i]));
        const Floats metresAboveIceLine = height + inGully * glacierTongueMetres - snowLine;
        store(load(&out[Channel::glacier][i]) * smoothstep(-150.0f, 100.0f, metresAboveIceLine),
              &out[Channel::glacier][i]);
        const Floats treeLine = snowLine * treeLineShare + grove * treeLineNoiseMetres;
        // `grove` is noise that clumps the trees. `polar` and `desert` are those biomes' shares, 0 to 1.
        // Trees grow where this score is above about 0.
        const Floats treeScore = grove + load(&out[Channel::forestBiome][i]) * forestBiomeTreeBonus +
                                 polar * snowBiomeTreeBonus - desert * desertTreePenalty +
                                 (0.2f * settings.moisture - 0.2f) + inGully * gullyTreeBonus -
                                 load(&out[Channel::wear][i]) * wornGroundTreePenalty;
        const Floats aboveShore = smoothstep(1.0f, 4.0f, height - settings.seaLevel);
        const Floats belowTreeLine = smoothstep(treeLineFadeMetres, -treeLineFadeMetres, height - treeLine);
        store(smoothstep(-0.06f, 0.1f, treeScore) * belowTreeLine * aboveShore, &out[Channel::forest][i]);
        const Floats snowByHeight = saturate((height - snowLine) * (1 / snowFade) + 0.5f);
        const Floats patchyPolarSnow = polar * (0.68f + 0.2f * grove);
        store(max(snowByHeight, patchyPolarSnow), &out[Channel::snow][i]);
    }
    // On imported real land, ground above the snow line also counts as the snow region.
    for (std::size_t i = 0; settings.isRealMap && i < points.count; ++i) {
        if (out[Channel::snow][i] > 0.5f) out[Channel::region][i] = static_cast<float>(Region::snow);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {
namespace {

constexpr double patchSize = 850;  ///< Metres across the squares whose lists of sites are cached.

/// Those of `sites` that can have a share in some point of `box`, however the warp moves that point.
std::vector<Biomes::Site> candidateSites(std::vector<Biomes::Site> sites, const Box& box) {
    const auto distance = [&](const Biomes::Site& site) {
        const double dx = site.x - (box.west + box.east) / 2;
        const double dz = site.z - (box.north + box.south) / 2;
        return std::sqrt(dx * dx + dz * dz);
    };
    // Half the box's diagonal, plus the longest warp. The factors are 1 / sqrt(2) and sqrt(2), rounded up.
    const double slack =
        0.7072 * std::max(box.east - box.west, box.south - box.north) + 1.4143 * Biomes::borderWarpMetres;
    double nearestDistance = 1e18;
    for (const Biomes::Site& site : sites) nearestDistance = std::min(nearestDistance, distance(site));
    // Any point, warped or not, is within 0.8 sqrt(2), or 1.14, cell sizes of the site of its own cell.
    const double limit = std::min(nearestDistance + slack, 1.14 * Biomes::cellSize) + slack + Biomes::blendWidthMetres;
    std::erase_if(sites, [&](const Biomes::Site& site) { return distance(site) > limit; });
    return sites;
}

}  // namespace

std::vector<Biomes::Site> Biomes::sitesNear(const Box& box) const {
    constexpr double farthestNearestSite = 1.2;  // In cells: no point is farther than this from a site.
    const Box searched = box.grown(borderWarpMetres + blendWidthMetres + cellSize * farthestNearestSite);
    std::vector<Site> sites;
    forEachCell(searched, cellSize, [&](Cell cell) { sites.push_back(jitteredSiteIn(cell)); });
    sites = candidateSites(std::move(sites), box);
    for (Site& site : sites) site.kind = kindAt(site.x, site.z);
    return sites;
}

Biomes::Biomes(const Settings& settings)
    : settings_(settings),
      seed_(hashOf(settings.seed, "region sites")),
      noises_{.bendX = gridNoise(settings, /*purpose=*/"region bend x", /*wavelength=*/1900, /*octaves=*/4),
              .bendZ = gridNoise(settings, /*purpose=*/"region bend z", /*wavelength=*/1900, /*octaves=*/4),
              // Slow enough that neighbouring cells cannot be hot and frozen.
              .temperature = gridNoise(settings, /*purpose=*/"temperature", /*wavelength=*/26000, /*octaves=*/1),
              .moisture = gridNoise(settings, /*purpose=*/"moisture", /*wavelength=*/9000, /*octaves=*/2),
              .groves = gridNoise(settings, /*purpose=*/"groves", /*wavelength=*/520, /*octaves=*/5)},
      climate_(settings) {}

Biomes::Site Biomes::jitteredSiteIn(Cell cell) const {
    constexpr double margin = 0.2;  // In cells, like the next.
    constexpr double jitterRange = 0.6;
    const std::uint64_t hash = hashOf(seed_, cell.i, cell.j);
    const double x =
        (static_cast<double>(cell.i) + margin + jitterRange * double{unitFloat(hash, /*part=*/0)}) * cellSize;
    const double z =
        (static_cast<double>(cell.j) + margin + jitterRange * double{unitFloat(hash, /*part=*/1)}) * cellSize;
    return {.x = x, .z = z, .kind = Region::meadow};
}

Region Biomes::kindAt(double x, double z) const {
    if (settings_.regions == 0) return Region::meadow;
    const float heat = noise::samplePoint(noises_.temperature, x, z) * settings_.regions + settings_.warmth;
    const float wet = noise::samplePoint(noises_.moisture, x, z) * settings_.regions + settings_.moisture;
    // The coldest sites are snow. Warm ones are desert if they are dry enough, and the hotter they are, the more rain
    // that allows. Wetness divides the rest between forest and meadow.
    constexpr float warmestSnow = -0.47f;
    constexpr float coldestDesert = 0.24f;
    constexpr float driestForest = 0.04f;
    const float wettestDesert = heat * 0.6f - 0.1f;
    if (heat < warmestSnow) return Region::snow;
    if (heat > coldestDesert && wet < wettestDesert) return Region::desert;
    return wet > driestForest ? Region::forest : Region::meadow;
}

void Biomes::fillShares(const Points& points, const Detail& detail, Samples& out) const {
    static constexpr auto kernel = RIDGELINE_KERNEL(followClimate);
    if (settings_.ranges < 1) fillSharesFromSites(points, detail, out);
    if (settings_.ranges > 0) {
        Block<float> wet;
        climate_.fill(points, out[Channel::heat], wet);
        kernel(settings_.ranges, wet, points.count, out);
    } else if (detail.cover) {
        std::fill_n(out[Channel::heat].begin(), noise::padded(points.count), 0.0f);
    }
}

void Biomes::fillSharesFromSites(const Points& points, const Detail& detail, Samples& out) const {
    static constexpr auto kernel = RIDGELINE_KERNEL(blendSites);
    const Box& box = points.bounds;
    const Cell patch = cellAt({box.west, box.north}, patchSize);
    const double west = static_cast<double>(patch.i) * patchSize;
    const double north = static_cast<double>(patch.j) * patchSize;
    // The cached list covers 40% more than its patch, so that it also serves a block that overhangs it east or south.
    const Box around{west, north, west + 1.4 * patchSize, north + 1.4 * patchSize};
    const std::vector<Site> sites = box.east > around.east || box.south > around.south
                                        ? sitesNear(box)
                                        : candidateSites(*patches_.get(patch, [&] { return sitesNear(around); }), box);

    // Most blocks lie wholly in one region, and need no blending.
    const Region kind = sites.front().kind;
    if (std::ranges::any_of(sites, [&](const Site& site) { return site.kind != kind; })) {
        kernel(noises_, std::span{sites}, points, detail, out);
        return;
    }
    const auto set = [&](Channel channel, float value) {
        std::fill_n(out[channel].begin(), noise::padded(points.count), value);
    };
    set(Channel::forestBiome, kind == Region::forest ? 1 : 0);
    set(Channel::desert, kind == Region::desert ? 1 : 0);
    set(Channel::snowBiome, kind == Region::snow ? 1 : 0);
    set(Channel::region, static_cast<float>(kind));
}

void Biomes::fillCover(const Points& points, const Detail& detail, Samples& out) const {
    static constexpr auto kernel = RIDGELINE_KERNEL(computeCover);
    kernel(settings_, noises_, points, detail, out);
    for (const Channel channel : {Channel::road, Channel::field}) {
        std::fill_n(out[channel].begin(), noise::padded(points.count), 0.0f);
    }
}

}  // namespace ridgeline::terrain
#endif
