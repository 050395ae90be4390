// The finest levels of a grid of heights that is too large for memory, read in pages as they are asked for.
//
// Level 0 is the grid itself, and each level after it has half the resolution. The overview is the finest level that is
// held whole. A page is a square of a finer one. A void is a sample with no height, stored as NaN.
#pragma once

#include <array>
#include <deque>
#include <memory>

#include "core/cache.hpp"
#include "core/progress.hpp"
#include "terrain/heightmap/height_grid.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Heights that can be read a window at a time. It is thread-safe.
class GridSource {
public:
    GridSource() = default;
    GridSource(const GridSource&) = delete;
    GridSource(GridSource&&) = delete;
    GridSource& operator=(const GridSource&) = delete;
    GridSource& operator=(GridSource&&) = delete;
    virtual ~GridSource() = default;

    [[nodiscard]] virtual int columns() const = 0;
    [[nodiscard]] virtual int rows() const = 0;

    /// Fills `window` from that column and row on. It lies within the grid. Throws InputError.
    virtual void read(int column, int row, HeightGrid& window) const = 0;
};

/// What one pass over a whole source finds.
struct Overview {
    int level = 0;    ///< How many times it has been halved.
    HeightGrid grid;  ///< At most 4097 a side.
    HeightRange range{1e30f, -1e30f};
    std::int64_t zeros = 0;  ///< How many samples are exactly 0.
    std::uint64_t digest = 0;
};

/// Reads the whole source once, which takes some seconds for each billion samples. Throws InputError.
[[nodiscard]] Overview overviewOf(const GridSource& source, const Progress& progress = {});

/// Thread-safe. It holds at most 52 MB for each level.
class PagedLevels {
public:
    static constexpr int pageSide = 256;

    /// `overview` has no voids, and must outlive this. Voids in a page are filled from it.
    PagedLevels(std::shared_ptr<const GridSource> source, int overviewLevel, const HeightGrid& overview);

    /// The page that holds a sample of mip level `level`. It has a border for bicubic interpolation: one sample before
    /// its `pageSide`, and two after.
    [[nodiscard]] std::shared_ptr<const HeightGrid> pageAt(int level, int column, int row) const;

private:
    /// Reads and halves the source under one page, with a margin so that filled voids agree with the next page's.
    [[nodiscard]] HeightGrid makePage(int level, Cell page) const;

    std::shared_ptr<const GridSource> source_;
    int overviewLevel_;
    const HeightGrid* overview_;
    std::deque<Cache<HeightGrid>> pages_;
};

}  // namespace ridgeline::terrain
