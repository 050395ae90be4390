#include "terrain/heightmap/paged_levels.hpp"

#include <bit>
#include <cmath>

#include "ridgeline/error.hpp"

namespace ridgeline::terrain {
namespace {

/// Samples of a level at a window's edge that halving gets wrong.
constexpr int halvingMargin = 2;

/// Reads `across` by `down` samples from (column, row). Beyond the source's edges it repeats the nearest sample.
HeightGrid readClamped(const GridSource& source, int column, int row, int across, int down) {
    const int left = std::clamp(column, 0, source.columns() - 1);
    const int top = std::clamp(row, 0, source.rows() - 1);
    HeightGrid inside{std::clamp(column + across, left + 1, source.columns()) - left,
                      std::clamp(row + down, top + 1, source.rows()) - top};
    source.read(left, top, inside);
    if (inside.columns == across && inside.rows == down) return inside;
    HeightGrid window{across, down};
    for (int j = 0; j < down; ++j) {
        for (int i = 0; i < across; ++i)
            window.values[window.index(i, j)] = inside.values[inside.nearest(column + i - left, row + j - top)];
    }
    return window;
}

HeightGrid halvedTimes(HeightGrid grid, int times) {
    for (int i = 0; i < times; ++i) grid = grid.halved();
    return grid;
}

/// Adds a window's samples, without its margin or its voids, to the overview's range, count of zeros and digest.
void addToOverview(const HeightGrid& window, int margin, int across, int down, Overview& overview) {
    for (int j = margin; j < margin + down; ++j) {
        for (int i = margin; i < margin + across; ++i) {
            const float value = window.values[window.index(i, j)];
            if (std::isnan(value)) continue;
            overview.range = {std::min(overview.range.low, value), std::max(overview.range.high, value)};
            overview.zeros += value == 0 ? 1 : 0;
            overview.digest =
                (std::rotl(overview.digest, 23) ^ std::bit_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15U;
        }
    }
}

/// Jacobi relaxation: each sweep sets every void to the mean of its four neighbours. Influence spreads one sample a
/// sweep, so pages with a margin of `sweeps` agree where they meet.
void relax(HeightGrid& grid, const std::vector<std::pair<int, int>>& voids, int sweeps) {
    std::vector<float> next(voids.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t k = 0; k < voids.size(); ++k) {
            const auto at = [&](int di, int dj) {
                return grid.values[grid.nearest(voids[k].first + di, voids[k].second + dj)];
            };
            next[k] = ((at(-1, 0) + at(1, 0)) + (at(0, -1) + at(0, 1))) / 4;
        }
        for (std::size_t k = 0; k < voids.size(); ++k)
            grid.values[grid.index(voids[k].first, voids[k].second)] = next[k];
    }
}

}  // namespace

Overview overviewOf(const GridSource& source, const Progress& progress) {
    constexpr int widest = 4097;
    Overview overview{.level = 1};
    while (std::max(source.columns(), source.rows()) >> overview.level >= widest - 1) ++overview.level;
    const int level = overview.level;
    overview.grid = {((source.columns() - 1) >> level) + 2, ((source.rows() - 1) >> level) + 2};
    // The source is read in windows of 4096 by 512 samples. These are a window's size in the overview's samples.
    const int across = 4096 >> level;
    const int down = 512 >> level;
    const int margin = halvingMargin << level;
    for (int top = 0; top < overview.grid.rows; top += down) {
        for (int left = 0; left < overview.grid.columns; left += across) {
            HeightGrid window = readClamped(source, (left << level) - margin, (top << level) - margin,
                                            (across << level) + 2 * margin, (down << level) + 2 * margin);
            addToOverview(window, margin, std::min(across << level, source.columns() - (left << level)),
                          std::min(down << level, source.rows() - (top << level)), overview);
            window = halvedTimes(std::move(window), level);
            for (int j = 0; j < std::min(down, overview.grid.rows - top); ++j) {
                std::copy_n(&window.values[window.index(halvingMargin, j + halvingMargin)],
                            std::min(across, overview.grid.columns - left),
                            &overview.grid.values[overview.grid.index(left, top + j)]);
            }
        }
        if (progress) progress(std::min(static_cast<double>(top + down) / overview.grid.rows, 1.0));
    }
    return overview;
}

PagedLevels::PagedLevels(std::shared_ptr<const GridSource> source, int overviewLevel, const HeightGrid& overview)
    : source_(std::move(source)), overviewLevel_(overviewLevel), overview_(&overview) {
    for (int level = 0; level < overviewLevel; ++level) pages_.emplace_back(/*capacity=*/96);
}

std::shared_ptr<const HeightGrid> PagedLevels::pageAt(int level, int column, int row) const {
    const Cell page{column / pageSide, row / pageSide};
    return pages_[static_cast<std::size_t>(level)].getOnce(page, [&] { return makePage(level, page); });
}

HeightGrid PagedLevels::makePage(int level, Cell page) const {
    constexpr int sweeps = 8;
    constexpr int margin = sweeps + halvingMargin + 2;
    constexpr int side = pageSide + 2 * margin;
    const int left = static_cast<int>(page.i) * pageSide - margin;
    const int top = static_cast<int>(page.j) * pageSide - margin;
    HeightGrid wide{side, side, std::nanf("")};
    try {
        wide = halvedTimes(readClamped(*source_, left * (1 << level), top * (1 << level), side << level, side << level),
                           level);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): if the file cannot be read, the overview fills in
    }
    std::vector<std::pair<int, int>> voids;
    const int levelsBelowOverview = overviewLevel_ - level;
    const auto shareOf = [&](int index) {
        return static_cast<float>(index & ((1 << levelsBelowOverview) - 1)) /
               static_cast<float>(1 << levelsBelowOverview);
    };
    for (int j = 0; j < wide.rows; ++j) {
        for (int i = 0; i < wide.columns; ++i) {
            float& value = wide.values[wide.index(i, j)];
            if (!std::isnan(value)) continue;
            const auto at = [&](int di, int dj) {
                return overview_->values[overview_->nearest(((left + i) >> levelsBelowOverview) + di,
                                                            ((top + j) >> levelsBelowOverview) + dj)];
            };
            const float north = at(0, 0) + (at(1, 0) - at(0, 0)) * shareOf(left + i);
            const float south = at(0, 1) + (at(1, 1) - at(0, 1)) * shareOf(left + i);
            value = north + (south - north) * shareOf(top + j);
            voids.emplace_back(i, j);
        }
    }
    relax(wide, voids, sweeps);
    HeightGrid kept{pageSide + 3, pageSide + 3};
    for (int j = 0; j < kept.rows; ++j)
        std::copy_n(&wide.values[wide.index(margin - 1, margin - 1 + j)], kept.columns, &kept.values[kept.index(0, j)]);
    return kept;
}

}  // namespace ridgeline::terrain
