#include "import/voids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <queue>

namespace ridgeline::importer {
namespace {

constexpr float seaFloor = -5;  ///< Metres.

bool isMissing(float value) { return std::isnan(value); }

/// Makes voids of heights that cannot be on Earth, unless they are over 0.5% of the samples.
void markStrayPixels(DecodedHeightmap& decoded) {
    constexpr float lowestOnEarth = -11'500;
    constexpr float highestOnEarth = 9000;
    const auto isStray = [](float height) { return height < lowestOnEarth || height > highestOnEarth; };
    const auto strays = std::ranges::count_if(decoded.grid.values, isStray);
    if (strays > 0 && strays * 200 <= std::ssize(decoded.grid.values))
        std::ranges::replace_if(decoded.grid.values, isStray, std::nanf(""));
}

/// A connected region of voids, and the heights that border it.
struct VoidPatch {
    std::vector<std::uint32_t> samples;
    std::vector<float> rim;
};

/// Flood-fills from the void at index `first`, marking each sample in `seen`.
VoidPatch patchFrom(const terrain::HeightGrid& grid, std::size_t first, std::vector<bool>& seen) {
    VoidPatch patch{{static_cast<std::uint32_t>(first)}};
    seen[first] = true;
    for (std::size_t next = 0; next < patch.samples.size(); ++next) {
        const int i = static_cast<int>(patch.samples[next]) % grid.columns;
        const int j = static_cast<int>(patch.samples[next]) / grid.columns;
        for (const std::size_t other :
             {grid.nearest(i - 1, j), grid.nearest(i + 1, j), grid.nearest(i, j - 1), grid.nearest(i, j + 1)}) {
            if (!isMissing(grid.values[other])) {
                patch.rim.push_back(grid.values[other]);
            } else if (!seen[other]) {
                seen[other] = true;
                patch.samples.push_back(static_cast<std::uint32_t>(other));
            }
        }
    }
    return patch;
}

/// Whether a void looks like sea. It must be large (2.5% of the grid, or 100,000 samples), and its rim must be low,
/// like a coast: the 10th percentile from -15 to 60 m, and the median under 160 m. It sorts the rim.
bool isSea(VoidPatch& patch, std::size_t allSamples) {
    if (patch.samples.size() * 40 < allSamples && patch.samples.size() < 100'000) return false;
    std::ranges::sort(patch.rim);
    const float low = patch.rim[patch.rim.size() / 10];
    return low > -15 && low < 60 && patch.rim[patch.rim.size() / 2] < 160;
}

/// Sets to `seaFloor` each void that touches the grid's edge and looks like sea. Returns how many samples it set.
std::size_t floodSea(terrain::HeightGrid& grid) {
    std::vector<bool> seen(grid.values.size());
    std::size_t flooded = 0;
    for (int k = 0; k < std::max(grid.columns, grid.rows); ++k) {
        for (const std::size_t edge :
             {grid.nearest(k, 0), grid.nearest(k, grid.rows), grid.nearest(0, k), grid.nearest(grid.columns, k)}) {
            if (seen[edge] || !isMissing(grid.values[edge])) continue;
            VoidPatch patch = patchFrom(grid, edge, seen);
            if (!isSea(patch, grid.values.size())) continue;
            for (const std::uint32_t sample : patch.samples) grid.values[sample] = seaFloor;
            flooded += patch.samples.size();
        }
    }
    return flooded;
}

}  // namespace

void markUndeclaredVoids(DecodedHeightmap& decoded) {
    if (decoded.wasColourEncoded) markStrayPixels(decoded);
    std::vector<float>& values = decoded.grid.values;
    std::vector<float> suspects;
    terrain::HeightRange trustedRange{1e30f, -1e30f};
    for (const float value : values) {
        if (isCommonNoDataValue(value) || value == -999) {
            if (std::ranges::count(suspects, value) == 0) suspects.push_back(value);
        } else if (std::abs(value) <= float{maxHeightMetres}) {
            trustedRange = {std::min(trustedRange.low, value), std::max(trustedRange.high, value)};
        }
    }
    for (const float suspect : suspects) {
        // Keep a suspect that may be a real height: a negative one less than 500 m below the rest, or a positive one if
        // the rest reach above 15,000.
        if (trustedRange.low > trustedRange.high ||
            (suspect < 0 ? trustedRange.low - suspect < 500 : trustedRange.high > 15'000))
            continue;
        std::ranges::replace(values, suspect, std::nanf(""));
        decoded.notes.push_back(fmt::format("{} was taken to mean no data, though the file does not say so", suspect));
    }
}

void fillMissingHeights(DecodedHeightmap& decoded) {
    const auto limit = static_cast<float>(decoded.inMetres ? maxHeightMetres : decoded.whiteLevel);
    std::size_t voids = 0;
    for (float& value : decoded.grid.values) {
        if (std::abs(value) <= limit) continue;
        value = std::nanf("");
        ++voids;
    }
    if (voids == decoded.grid.values.size()) throw InputError{"it holds no heights: every sample is a void"};
    if (const std::size_t sea = voids > 0 && decoded.inMetres ? floodSea(decoded.grid) : 0; sea > 0) {
        decoded.notes.push_back(
            fmt::format("the void at its edge beside low land, {:.0f}% of it, was taken for sea",
                        100.0 * static_cast<double>(sea) / static_cast<double>(decoded.grid.values.size())));
        decoded.hasVoidFilledAsSea = true;
        voids -= sea;
    }
    if (voids == 0) return;
    terrain::fillVoids(decoded.grid);
    decoded.notes.push_back(decoded.grid.columns == decoded.size.x
                                ? fmt::format("{} {} filled from around", voids, voids == 1 ? "void was" : "voids were")
                                : "its voids were filled from around");
}

}  // namespace ridgeline::importer
