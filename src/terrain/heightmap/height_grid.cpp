#include "terrain/heightmap/height_grid.hpp"

#include <array>
#include <cmath>
#include <functional>

namespace ridgeline::terrain {
namespace {

bool isVoid(float value) { return std::isnan(value); }

/// Starts each void from the coarser grid, which has none, and relaxes it towards its neighbours.
void fillFrom(const HeightGrid& coarse, HeightGrid& grid) {
    std::vector<std::array<std::uint16_t, 2>> voids;
    for (int j = 0; j < grid.rows; ++j) {
        for (int i = 0; i < grid.columns; ++i) {
            float& value = grid.values[grid.index(i, j)];
            if (!isVoid(value)) continue;
            const auto at = [&](int di, int dj) { return coarse.values[coarse.nearest((i + di) / 2, (j + dj) / 2)]; };
            value = ((at(0, 0) + at(1, 0)) + (at(0, 1) + at(1, 1))) / 4;
            voids.push_back({static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(j)});
        }
    }
    // Very large voids get fewer sweeps, to bound the time that they take.
    const int sweeps = voids.size() > 1'000'000 ? 4 : 32;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [i, j] : voids) {
            const auto at = [&](int u, int v) { return grid.values[grid.nearest(u, v)]; };
            grid.values[grid.index(i, j)] = ((at(i - 1, j) + at(i + 1, j)) + (at(i, j - 1) + at(i, j + 1))) / 4;
        }
    }
}

constexpr int straightDistance = 10;  ///< The chamfer distance between adjacent samples.
constexpr int diagonalDistance = 14;
constexpr std::uint16_t unreached = 0xffff;

/// For each sample, the chamfer distance across its terrace (an area of equal heights) to the nearest ground for which
/// `beyond(other, own)` is true, or `unreached`.
template <class Beyond>
std::vector<std::uint16_t> distancesToEdge(const HeightGrid& grid, Beyond beyond) {
    std::vector<std::uint16_t> distances(grid.values.size(), unreached);
    const auto visit = [&](int i, int j, int scanDirection) {
        const std::size_t here = grid.index(i, j);
        int least = distances[here];
        // It is already beside an edge, and no distance can be less.
        if (least == straightDistance / 2) return;
        for (const auto& [di, dj, length] : {std::array{-scanDirection, 0, straightDistance},
                                             {0, -scanDirection, straightDistance},
                                             {-1, -scanDirection, diagonalDistance},
                                             {1, -scanDirection, diagonalDistance}}) {
            const std::size_t other = grid.nearest(i + di, j + dj);
            if (grid.values[other] == grid.values[here]) least = std::min(least, distances[other] + length);
            if (beyond(grid.values[other], grid.values[here])) least = std::min(least, length / 2);
        }
        distances[here] = static_cast<std::uint16_t>(least);
    };
    // The third pass carries distances round the bends of a winding terrace.
    for (const int scanDirection : {1, -1, 1}) {
        for (int j = 0; j < grid.rows; ++j) {
            for (int i = 0; i < grid.columns; ++i)
                visit(scanDirection > 0 ? i : grid.columns - 1 - i, scanDirection > 0 ? j : grid.rows - 1 - j,
                      scanDirection);
        }
    }
    return distances;
}

/// A sample's correction in steps, from -0.5 at a terrace's lower edge to 0.5 at its upper one. A terrace with only one
/// kind of edge, such as a hilltop, is rounded off within 8 samples of it.
float correctionInSteps(int toLower, int toHigher) {
    const auto rim = [](int distance) {
        const float left = std::max(0.0f, 1 - static_cast<float>(distance) / (8 * straightDistance));
        return 0.5f * left * left;
    };
    if (toLower == unreached || toHigher == unreached) return rim(toHigher) - rim(toLower);
    return static_cast<float>(toLower) / static_cast<float>(toLower + toHigher) - 0.5f;
}

/// Packs a correction of up to half a step either way into a byte.
std::int8_t packCorrection(float share) {
    return static_cast<std::int8_t>(std::floor(std::clamp(share, -0.5f, 0.5f) * correctionUnitsPerStep + 0.5f));
}

}  // namespace

void HeightGrid::flipRows() {
    for (int j = 0; j < rows / 2; ++j) {
        float* north = &values[index(0, j)];
        std::swap_ranges(north, north + columns, &values[index(0, rows - 1 - j)]);
    }
}

void HeightGrid::flipColumns() {
    for (int j = 0; j < rows; ++j) std::reverse(&values[index(0, j)], &values[index(0, j)] + columns);
}

HeightGrid HeightGrid::halved() const {
    HeightGrid smooth{columns / 2 + 1, rows / 2 + 1};
    for (int j = 0; j < smooth.rows; ++j) {
        for (int i = 0; i < smooth.columns; ++i) {
            double sum = 0;
            double total = 0;
            for (int dj = -1; dj <= 1; ++dj) {
                for (int di = -1; di <= 1; ++di) {
                    const float value = values[nearest(2 * i + di, 2 * j + dj)];
                    if (isVoid(value)) continue;
                    const int weight = (2 - di * di) * (2 - dj * dj);
                    sum += weight * double{value};
                    total += weight;
                }
            }
            smooth.values[smooth.index(i, j)] = total > 0 ? static_cast<float>(sum / total) : std::nanf("");
        }
    }
    return smooth;
}

void fillVoids(HeightGrid& grid) {
    std::vector<HeightGrid> levels;
    levels.push_back(std::move(grid));
    while (std::ranges::any_of(levels.back().values, isVoid)) {
        HeightGrid& top = levels.back();
        if (top.columns > 2 || top.rows > 2) {
            levels.push_back(top.halved());
        } else {
            std::ranges::replace_if(top.values, isVoid, float{*std::ranges::find_if_not(top.values, isVoid)});
        }
    }
    for (; levels.size() > 1; levels.pop_back()) fillFrom(levels.back(), levels[levels.size() - 2]);
    grid = std::move(levels.front());
}

std::vector<std::int8_t> terraceCorrections(const HeightGrid& grid, float step) {
    std::vector<std::int8_t> corrections(grid.values.size());
    {
        const std::vector<std::uint16_t> toLower = distancesToEdge(grid, std::less{});
        const std::vector<std::uint16_t> toHigher = distancesToEdge(grid, std::greater{});
        for (std::size_t k = 0; k < corrections.size(); ++k)
            corrections[k] = packCorrection(correctionInSteps(toLower[k], toHigher[k]));
    }
    // The contours are still as jagged as the samples, so each height is drawn towards those about it.
    std::vector<std::int8_t> before(corrections.size());
    for (int sweep = 0; sweep < 3; ++sweep) {
        before.swap(corrections);
        for (int j = 0; j < grid.rows; ++j) {
            for (int i = 0; i < grid.columns; ++i) {
                const std::size_t here = grid.index(i, j);
                float rise = 0;
                int correctionSum = 2 * before[here];
                for (const std::size_t other :
                     {grid.nearest(i - 1, j), grid.nearest(i + 1, j), grid.nearest(i, j - 1), grid.nearest(i, j + 1)}) {
                    rise += grid.values[other] - grid.values[here];
                    correctionSum += before[other];
                }
                corrections[here] =
                    packCorrection((rise / step + static_cast<float>(correctionSum) / correctionUnitsPerStep) / 6);
            }
        }
    }
    return corrections;
}

}  // namespace ridgeline::terrain
