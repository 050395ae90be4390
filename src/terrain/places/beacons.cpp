#include "terrain/places/beacons.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr int samplesAcrossDistrict = DistrictHeights::side;
constexpr int beaconEdgeMargin =
    5;  ///< Samples along a district's edge that are not tried, so that two beacons never stand side by side.

std::size_t sampleIndex(int i, int j) { return static_cast<std::size_t>(j * samplesAcrossDistrict + i); }

/// Marks the largest connected area of walkable samples that touches the district's edge, by flood fill from each
/// sample on that edge. Water counts, since it can be swum. Nothing is marked if the area is under an eighth of the
/// district.
std::vector<bool> walkableIn(const DistrictHeights::District& samples) {
    std::vector<bool> seen(samples.size());
    std::vector<std::pair<int, int>> largest;
    const auto isOpen = [&](int i, int j) {
        if (std::min(i, j) < 0 || std::max(i, j) >= samplesAcrossDistrict || seen[sampleIndex(i, j)]) return false;
        return samples[sampleIndex(i, j)].slope <= walkableSlope || samples[sampleIndex(i, j)].depth > 0;
    };
    for (int first = 0; first < 4 * samplesAcrossDistrict; ++first) {
        // `first` counts along the west, east, north and south edges in turn.
        const int edge = first / samplesAcrossDistrict % 2 * (samplesAcrossDistrict - 1);
        std::vector<std::pair<int, int>> connected;
        const auto visit = [&](int i, int j) {
            if (!isOpen(i, j)) return;
            seen[sampleIndex(i, j)] = true;
            connected.emplace_back(i, j);
        };
        visit(first < 2 * samplesAcrossDistrict ? edge : first % samplesAcrossDistrict,
              first < 2 * samplesAcrossDistrict ? first % samplesAcrossDistrict : edge);
        for (std::size_t next = 0; next < connected.size();) {
            const auto [i, j] = connected[next++];
            for (const auto& [di, dj] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) visit(i + di, j + dj);
        }
        if (connected.size() > largest.size()) largest = std::move(connected);
    }
    std::vector<bool> walkable(samples.size());
    if (largest.size() < samples.size() / 8) return walkable;
    for (const auto& [i, j] : largest) walkable[sampleIndex(i, j)] = true;
    return walkable;
}

/// Metres that a sample stands above the mean of eight others about 160 m away, less a penalty if any of them is
/// higher.
float dominanceOf(const DistrictHeights::District& samples, int i, int j) {
    const float height = samples[sampleIndex(i, j)].height;
    float sum = 0;
    float mostHigher = 0;
    for (const auto& [di, dj] : {std::pair{5, 0}, {4, 4}, {0, 5}, {-4, 4}, {-5, 0}, {-4, -4}, {0, -5}, {4, -4}}) {
        const DistrictHeights::Sample& other = samples[sampleIndex(i + di, j + dj)];
        sum += height - other.height - std::max(other.depth, 0.0f);
        mostHigher = std::max(mostHigher, other.height - height);
    }
    return sum / 8 - 0.15f * mostHigher;
}

/// The highest spot near a sample with room to walk around a tower. The very top is left free for a cairn.
std::optional<SurfacePoint> towerSiteNear(const HeightSource& land, Vector sample) {
    constexpr float mostUneven = 2.6f;  // Metres between the site and the ground 4 m from it.
    constexpr int half = 9;
    constexpr double step = 4;
    Raster map;
    map.sample(land, Grid{sample.x - half * step, sample.z - half * step, step, 2 * half + 1, 2 * half + 1},
               /*spacing=*/0, {Channel::height, Channel::water, Channel::damp});
    const float* heights = map.row(Channel::height, 0);
    // The row-major index of the highest sample.
    const auto peak = static_cast<int>(std::max_element(heights, map.row(Channel::height, 2 * half + 1)) - heights);
    std::optional<SurfacePoint> best;
    float bestScore = -1e9f;
    for (int j = 1; j < 2 * half; ++j) {
        for (int i = 1; i < 2 * half; ++i) {
            const SurfacePoint site{{map.grid().x(i), map.grid().z(j)}, map.at(Channel::height, i, j)};
            float uneven = 0;
            for (int k = 0; k < 9; ++k)
                uneven =
                    std::max(uneven, std::abs(map.at(Channel::height, i + k % 3 - 1, j + k / 3 - 1) - site.height));
            // A site must be over 1 m above water and away from banks, and at least 3 samples (12 m) from the very top.
            const bool dry = site.height > map.at(Channel::water, i, j) + 1 && map.at(Channel::damp, i, j) < 0.3f;
            const bool byPeak = std::max(std::abs(i - peak % (2 * half + 1)), std::abs(j - peak / (2 * half + 1))) < 3;
            const float score = site.height - 4 * uneven;
            if (!dry || byPeak || uneven > mostUneven || score <= bestScore) continue;
            bestScore = score;
            best = site;
        }
    }
    return best;
}

}  // namespace

std::optional<SurfacePoint> findBeacon(const HeightSource& land, const ClearingTest& isClearing,
                                       const DistrictHeights& districts, Cell district) {
    const auto held = districts.district(district);
    const DistrictHeights::District& samples = *held;
    const std::vector<bool> walkable = walkableIn(samples);
    constexpr float leastDominance = 2.5f;  // Metres.
    constexpr std::size_t mostTries = 8;
    struct Hilltop {
        Vector place;
        float score;
    };
    std::vector<Hilltop> hilltops;
    for (int j = beaconEdgeMargin; j < samplesAcrossDistrict - beaconEdgeMargin; ++j) {
        for (int i = beaconEdgeMargin; i < samplesAcrossDistrict - beaconEdgeMargin; ++i) {
            const DistrictHeights::Sample& sample = samples[sampleIndex(i, j)];
            const float dominance = dominanceOf(samples, i, j);
            // `depth` is negative on dry land, so a hilltop must be at least 2 m above the water.
            if (!walkable[sampleIndex(i, j)] || sample.depth > -2 || dominance < leastDominance) continue;
            hilltops.push_back({.place = DistrictHeights::placeOf(
                                    {district.i * samplesAcrossDistrict + i, district.j * samplesAcrossDistrict + j}),
                                .score = dominance + 0.06f * sample.height});
        }
    }
    std::ranges::stable_sort(hilltops, std::greater{}, &Hilltop::score);
    hilltops.resize(std::min(hilltops.size(), mostTries));
    for (const Hilltop& hilltop : hilltops) {
        const std::optional<SurfacePoint> site = towerSiteNear(land, hilltop.place);
        if (site && !isClearing(site->place)) return site;
    }
    return std::nullopt;
}

}  // namespace ridgeline::terrain
