#include "terrain/places/summits.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <unordered_set>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

/// Samples. A top whose highest 50 m spread farther than this is a plateau, and not a summit.
constexpr std::int64_t widestTop = 45;

/// An estimate of the greatest height near a sample, which allows for a sharp crest running between two samples.
float upperBoundAt(const DistrictHeights::Sample& sample) { return sample.height + 0.7f * sample.drop + 2.5f; }

/// Compares two samples by height. Ties go by position, so that exactly one of them is higher.
bool isHigher(DistrictHeights::Reader& samples, Cell a, Cell b) {
    return std::tuple{samples.at(a).height, a.j, a.i} > std::tuple{samples.at(b).height, b.j, b.i};
}

/// Whether a sample is the highest within four steps. Its nearest neighbours are tried first, to reject most quickly.
bool isLocalMaximum(DistrictHeights::Reader& samples, Cell sample) {
    for (const std::int64_t reach : {1, 4}) {
        for (std::int64_t j = -reach; j <= reach; ++j) {
            for (std::int64_t i = -reach; i <= reach; ++i) {
                if (isHigher(samples, sample + Cell{i, j}, sample)) return false;
            }
        }
    }
    return true;
}

/// All the samples that can be reached from `top` without descending by `summitProminence`. Nothing, if one of them is
/// higher than `top`, or they form a plateau.
std::optional<std::vector<Cell>> summitRegionOf(DistrictHeights::Reader& samples, Cell top) {
    const float saddle = samples.at(top).height - summitProminence;
    std::vector<Cell> region{top};
    std::unordered_set<Cell, CellHash> seen{top};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Cell step : {Cell{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
            const Cell sample = region[next] + step;
            if (!seen.insert(sample).second || upperBoundAt(samples.at(sample)) <= saddle) continue;
            if (isHigher(samples, sample, top) ||
                std::max(std::abs(sample.i - top.i), std::abs(sample.j - top.j)) > widestTop)
                return std::nullopt;
            region.push_back(sample);
        }
    }
    return region;
}

/// Branch and bound: samples ever more finely wherever the ground may still be higher than `best`.
// NOLINTNEXTLINE(misc-no-recursion): three calls deep
void refineSummit(const HeightSource& land, Vector middle, double step, SurfacePoint& best) {
    constexpr int half = 3;
    Raster map;
    map.sample(land, Grid{middle.x - half * step, middle.z - half * step, step, 2 * half + 1, 2 * half + 1},
               /*spacing=*/0, {Channel::height});
    std::vector<SurfacePoint> candidates;
    for (int j = 1; j < 2 * half; ++j) {
        for (int i = 1; i < 2 * half; ++i) {
            const float height = map.at(Channel::height, i, j);
            const Vector place{map.grid().x(i), map.grid().z(j)};
            if (height > best.height) best = {place, height};
            const float lowest = std::min({map.at(Channel::height, i - 1, j), map.at(Channel::height, i + 1, j),
                                           map.at(Channel::height, i, j - 1), map.at(Channel::height, i, j + 1)});
            // A candidate's `height` is an estimate of the most that the ground near it could reach.
            candidates.push_back({place, height + 0.8f * std::max(height - lowest, 0.0f)});
        }
    }
    // Stop at half a metre. Before that, look closer only where the ground might beat `best` by over 5 mm.
    if (step < 1) return;
    std::ranges::stable_sort(candidates, std::greater{}, &SurfacePoint::height);
    for (const SurfacePoint& candidate : candidates) {
        if (candidate.height > best.height + 0.005f) refineSummit(land, candidate.place, step / 4, best);
    }
}

/// The highest point about any of `cells`, or `best` if none is higher.
SurfacePoint highestOf(const HeightSource& land, DistrictHeights::Reader& samples, std::vector<Cell> cells,
                       SurfacePoint best) {
    std::erase_if(cells, [&](Cell cell) { return upperBoundAt(samples.at(cell)) <= best.height; });
    std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) { return samples.at(cell).height; });
    for (const Cell cell : cells) {
        if (upperBoundAt(samples.at(cell)) > best.height)
            refineSummit(land, DistrictHeights::placeOf(cell), DistrictHeights::step / 4, best);
    }
    return best;
}

/// The exact summit near a local maximum, if it is both prominent and isolated enough.
std::optional<SurfacePoint> summitAt(const HeightSource& land, DistrictHeights::Reader& samples, Cell sample) {
    const std::optional<std::vector<Cell>> region = summitRegionOf(samples, sample);
    if (!region) return std::nullopt;
    // The cached height leaves out the finest erosion, so the ground is sampled again.
    const Vector place = DistrictHeights::placeOf(sample);
    const SurfacePoint top =
        highestOf(land, samples, *region, {place, samplePoint(land, place.x, place.z)[Channel::height]});
    if ((top.place - place).length() > summitIsolation) return std::nullopt;
    std::vector<Cell> around;
    forEachCell(Box::around(top.place, summitIsolation + DistrictHeights::step), DistrictHeights::step, [&](Cell cell) {
        const bool near =
            (DistrictHeights::placeOf(cell) - top.place).length() < summitIsolation + DistrictHeights::step;
        if (near && std::ranges::find(*region, cell) == region->end()) around.push_back(cell);
    });
    return highestOf(land, samples, around, top).height > top.height ? std::nullopt : std::optional{top};
}

}  // namespace

std::vector<SurfacePoint> findSummits(const HeightSource& land, const DistrictHeights& districts, Cell district) {
    DistrictHeights::Reader samples{districts};
    std::vector<SurfacePoint> summits;
    for (int j = 0; j < DistrictHeights::side; ++j) {
        for (int i = 0; i < DistrictHeights::side; ++i) {
            const Cell sample{district.i * DistrictHeights::side + i, district.j * DistrictHeights::side + j};
            // Nothing under water or on perfectly flat ground is a summit.
            if (samples.at(sample).depth >= 0 || samples.at(sample).drop == 0 || !isLocalMaximum(samples, sample))
                continue;
            if (const std::optional<SurfacePoint> summit = summitAt(land, samples, sample)) summits.push_back(*summit);
        }
    }
    return summits;
}

}  // namespace ridgeline::terrain
