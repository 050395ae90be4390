#include "terrain/features/painted_ranges.hpp"

#include <map>
#include <tuple>

#include "core/cell.hpp"
#include "core/disjoint_sets.hpp"

namespace ridgeline::terrain {

std::vector<Footprint> paintedRanges(const DabList& dabs) {
    // Dabs of one size that share a small square are covered by one disc, so a long stroke needs few.
    constexpr double squareOverRadius = 0.25;
    const std::vector<Dab> lumps = dabs.mountainDabs();
    std::map<std::tuple<double, std::int64_t, std::int64_t>, std::size_t> discIndices;
    std::vector<Disc> discs;
    std::vector<std::size_t> discOfLump;
    for (const Dab& dab : lumps) {
        const double square = squareOverRadius * dab.radius;
        const Cell cell = cellAt({dab.x, dab.z}, square);
        const auto [found, isNew] = discIndices.emplace(std::tuple{dab.radius, cell.i, cell.j}, discs.size());
        if (isNew) discs.push_back({squareOf(cell, square).middle(), static_cast<float>(dab.radius)});
        discOfLump.push_back(found->second);
    }
    const std::vector<std::size_t> firstDiscs = connectedGroups(discs.size(), [&](std::size_t a, std::size_t b) {
        const Vector apart = discs[a].middle - discs[b].middle;
        const auto touching = double{discs[a].radius + discs[b].radius};
        return apart.dot(apart) < touching * touching;
    });
    std::map<std::size_t, std::pair<std::vector<Dab>, std::vector<Disc>>> ranges;
    for (std::size_t i = 0; i < lumps.size(); ++i) ranges[firstDiscs[discOfLump[i]]].first.push_back(lumps[i]);
    for (std::size_t i = 0; i < discs.size(); ++i) ranges[firstDiscs[i]].second.push_back(discs[i]);
    std::vector<Footprint> footprints;
    footprints.reserve(ranges.size());
    for (auto& [first, range] : ranges) footprints.emplace_back(std::move(range.first), std::move(range.second));
    return footprints;
}

std::vector<float> paintedLumps(const std::vector<Dab>& dabs, const Grid& grid) {
    constexpr float risePerDab = 0.12f;  // In radii, at full strength.
    constexpr float tallestLump = 1.4f;  // In radii. A lump grows ever more slowly toward this.
    std::vector<float> metres(grid.count());
    std::vector<float> radii(grid.count());  // The same rise, in each dab's own radii.
    for (const Dab& dab : dabs) {
        const auto sampleFrom = [&](double offset, int count) {
            return static_cast<std::size_t>(std::clamp(std::ceil(offset / grid.step), 0.0, 1.0 * count));
        };
        const Box box = boundsOf(dab);
        const auto rise = risePerDab * static_cast<float>(dab.strength);
        for (std::size_t j = sampleFrom(box.north - grid.z, grid.rows); j < sampleFrom(box.south - grid.z, grid.rows);
             ++j) {
            const double south = (grid.z + static_cast<double>(j) * grid.step - dab.z) / dab.radius;
            const std::size_t end = sampleFrom(box.east - grid.x, grid.columns);
            for (std::size_t i = sampleFrom(box.west - grid.x, grid.columns); i < end; ++i) {
                const double east = (grid.x + static_cast<double>(i) * grid.step - dab.x) / dab.radius;
                // A pointed lump with a gentle foot, as a mountain has.
                const float inward = std::max(1 - std::sqrt(static_cast<float>(east * east + south * south)), 0.0f);
                const float lump = rise * inward * inward * (2 - inward);
                const std::size_t sample = j * static_cast<std::size_t>(grid.columns) + i;
                radii[sample] += lump;
                metres[sample] += lump * static_cast<float>(dab.radius);
            }
        }
    }
    for (std::size_t sample = 0; sample < metres.size(); ++sample) metres[sample] /= 1 + radii[sample] / tallestLump;
    return metres;
}

}  // namespace ridgeline::terrain
