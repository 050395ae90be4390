#include "terrain/erosion/tile_region.hpp"

#include "core/assert.hpp"

namespace ridgeline::terrain {

TileRegion TileRegion::alignedAbout(Cell tile, int side) {
    const auto start = [&](std::int64_t index) { return index - (index % side + side) % side; };
    const Cell corner{start(tile.i), start(tile.j)};
    return {corner, corner + Cell{side - 1, side - 1}};
}

void TileRegion::add(Cell first, Cell last) {
    if (rows_.empty()) first_ = last_ = first;
    if (first.j < first_.j) rows_.insert(rows_.begin(), static_cast<std::size_t>(first_.j - first.j), Run{});
    first_ = {std::min(first_.i, first.i), std::min(first_.j, first.j)};
    last_ = {std::max(last_.i, last.i), std::max(last_.j, last.j)};
    rows_.resize(static_cast<std::size_t>(last_.j - first_.j + 1));
    for (std::int64_t j = first.j; j <= last.j; ++j) {
        Run& run = rows_[static_cast<std::size_t>(j - first_.j)];
        run = run.count() == 0 ? Run{first.i, last.i} : Run{std::min(run.first, first.i), std::max(run.last, last.i)};
    }
}

TileRegion::Run TileRegion::runOf(std::int64_t j) const {
    return j < first_.j || j > last_.j ? Run{} : rows_[static_cast<std::size_t>(j - first_.j)];
}

bool TileRegion::holds(Cell tile) const {
    const Run run = runOf(tile.j);
    return run.first <= tile.i && tile.i <= run.last;
}

bool TileRegion::overlaps(const TileRegion& other) const {
    bool found = false;
    forEachRow([&](Cell first, Cell last) {
        const Run run = other.runOf(first.j);
        found = found || std::max(first.i, run.first) <= std::min(last.i, run.last);
    });
    return found;
}

std::size_t TileRegion::count() const {
    std::size_t sum = 0;
    for (const Run& run : rows_) sum += run.count();
    return sum;
}

std::vector<Cell> TileRegion::tiles() const {
    std::vector<Cell> all;
    all.reserve(count());
    forEachRow([&](Cell first, Cell last) {
        for (Cell tile = first; tile.i <= last.i; ++tile.i) all.push_back(tile);
    });
    return all;
}

std::size_t TileRegion::indexOf(Cell tile) const {
    RIDGELINE_ASSERT(holds(tile));
    auto index = static_cast<std::size_t>(tile.i - runOf(tile.j).first);
    for (std::int64_t j = first_.j; j < tile.j; ++j) index += runOf(j).count();
    return index;
}

TileRegion TileRegion::withMargin() const {
    TileRegion grown;
    forEachRow([&](Cell first, Cell last) { grown.add(first + Cell{-1, -1}, last + Cell{1, 1}); });
    return grown;
}

WindowShape TileRegion::windowShape() const {
    static_assert(windowMargin == tileSide);
    RIDGELINE_ASSERT(!rows_.empty() && fitsWindow());
    const TileRegion all = withMargin();
    const auto columnOf = [&](std::int64_t i) { return static_cast<std::size_t>(i - all.first_.i) * tileSide; };
    WindowShape shape{.rows = all.rows_.size() * tileSide};
    all.forEachRow([&](Cell first, Cell last) {
        shape.runs.at(static_cast<std::size_t>(first.j - all.first_.j)) = {columnOf(first.i), columnOf(last.i + 1)};
    });
    return shape;
}

}  // namespace ridgeline::terrain
