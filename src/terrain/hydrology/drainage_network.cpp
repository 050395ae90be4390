#include "terrain/hydrology/drainage_network.hpp"

#include <algorithm>
#include <atomic>

#include "core/assert.hpp"
#include "core/per_thread.hpp"
#include "terrain/hydrology/link_segments.hpp"
#include "terrain/hydrology/node_placement.hpp"
#include "terrain/hydrology/river_routing.hpp"
#include "terrain/hydrology/side_valleys.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t tilesKept = 56;  ///< The capacity of a level's cache. Levels in heavy use have three times this.

constexpr int half = Nodes::core / 2;

/// The node indices at which a quarter starts. Quarters are numbered 0 to 3, row by row.
int firstColumnOf(std::size_t quarter) { return static_cast<int>(quarter % 2) * half; }
int firstRowOf(std::size_t quarter) { return static_cast<int>(quarter / 2) * half; }

Box boxOf(Vector a, Vector b) {
    return {std::min(a.x, b.x), std::min(a.z, b.z), std::max(a.x, b.x), std::max(a.z, b.z)};
}

bool holds(const Box& outer, const Box& inner) {
    return outer.west <= inner.west && outer.east >= inner.east && outer.north <= inner.north &&
           outer.south >= inner.south;
}

/// Appends a pointer to each segment whose bounds overlap `box`.
template <class Kind>
void keepWithin(const std::vector<Kind>& from, const Box& box, std::vector<const Kind*>& to) {
    for (const Kind& segment : from) {
        if (segment.bounds.overlaps(box)) to.push_back(&segment);
    }
}

/// A conservative test of whether a segment can affect `box`. It may also be true of a box just out of reach.
inline bool reaches(const Segment& segment, const Box& box) {
    const double reach{segment.influence};
    // Twice the gap between the box and the segment's own box on one axis, or 0 if they overlap. x + |x| is
    // 2 max(x, 0), without a branch that the processor could not predict.
    const auto gap = [&](double before, double after) {
        return (before + reach) + std::abs(before + reach) + (after + reach) + std::abs(after + reach);
    };
    const double dx = gap(segment.bounds.west - box.east, box.west - segment.bounds.east);
    const double dz = gap(segment.bounds.north - box.south, box.north - segment.bounds.south);
    // A diagonal segment fills little of its box, so the gap along its normal is tested too.
    const Vector along{double{segment.dx}, double{segment.dz}};
    // `turned` rotates a vector by a right angle.
    const double across = std::abs(along.perpendicular().dot(box.middle() - segment.start)) -
                          (std::abs(along.z) * (box.east - box.west) + std::abs(along.x) * (box.south - box.north)) / 2;
    const double squareNormalGap =
        (across + std::abs(across)) * (across + std::abs(across)) * double{segment.inverseSquareLength};
    constexpr double roundingAllowance = 0.998;
    // Both gaps are doubled, hence the 4.
    return std::max(dx * dx + dz * dz, squareNormalGap * roundingAllowance) <= 4 * reach * reach;
}

/// Replaces `to` with the segments that pass `reaches`, in their original order.
template <class Kind>
void keepReaching(const std::vector<const Kind*>& from, const Box& box, std::vector<const Kind*>& to) {
    to.resize(from.size());
    std::size_t kept = 0;
    // Every segment is written, and only the count is conditional, because a branch here would be unpredictable.
    for (const Kind* segment : from) {
        to[kept] = segment;
        kept += reaches(*segment, box) ? 1U : 0U;
    }
    to.resize(kept);
}

void keepWithin(const Segments& from, const Box& box, Nearby& to) {
    if (!from.bounds.overlaps(box)) return;
    keepWithin(from.valleys, box, to.valleys);
    keepWithin(from.rivers, box, to.rivers);
}

/// Zeroes every parameter that the table does not mark `movesRivers`. The network is given only the result, so it
/// cannot come to depend on the others.
Settings networkSettingsOf(Settings settings) {
    for (const Parameter& parameter : parameters()) {
        if (!parameter.movesRivers) std::visit([&](auto member) { settings.*member = {}; }, parameter.member);
    }
    return settings;
}

}  // namespace

bool DrainageNetwork::matchesSettings(const Settings& settings) const {
    return networkSettingsOf(settings) == geology_.settings();
}

DrainageNetwork::DrainageNetwork(const Settings& settings) : geology_(networkSettingsOf(settings)) {
    static std::atomic<std::uint64_t> made = 0;
    identity_ = ++made;
    for (int level = 0; level <= geology_.finestLevel(); ++level) {
        // Erosion reads the middle levels far beyond where they are drawn.
        const bool eroded = settings.weathering > 0 && geology_.spacing(level) > 120 && geology_.spacing(level) < 2000;
        tiles_.emplace_back(level == geology_.finestLevel() || eroded ? 3 * tilesKept : tilesKept);
    }
}

int DrainageNetwork::levelFor(double spacing) const {
    constexpr double samplesPerLink = 3.6;  // With fewer, a level's valleys would alias.
    int level = geology_.finestLevel();
    while (level > 0 && geology_.spacing(level) < samplesPerLink * spacing) --level;
    return level;
}

std::size_t DrainageNetwork::tilesHeld() const {
    std::size_t held = 0;
    for (const Cache<Tile>& level : tiles_) held += level.size();
    return held;
}

/// Finds a quarter's bounds and largest flow, which `descend` uses to skip it.
DrainageNetwork::Quarter DrainageNetwork::measureQuarter(const Nodes& nodes, std::size_t quarter) const {
    const Vector first = geology_.rootIndices(nodes.at(firstColumnOf(quarter), firstRowOf(quarter)).place);
    Quarter found{boxOf(first, first)};
    for (int j = firstRowOf(quarter); j <= firstRowOf(quarter) + half; ++j) {
        for (int i = firstColumnOf(quarter); i <= firstColumnOf(quarter) + half; ++i) {
            const Node& node = nodes.at(i, j);
            const Vector indices = geology_.rootIndices(node.place);
            found.indices = found.indices.joined(boxOf(indices, indices));
            found.flow = std::max(found.flow, node.flow);
        }
    }
    return found;
}

DrainageNetwork::Tile::Tile(const DrainageNetwork& drainage, Nodes grown) : nodes(std::move(grown)) {
    for (std::size_t quarter = 0; quarter < quarters.size(); ++quarter)
        quarters[quarter] = drainage.measureQuarter(nodes, quarter);
}

/// A quarter's segments, built on first use: a valley for every node, and reaches for every link that carries water.
const Segments& DrainageNetwork::segmentsOf(int level, const Tile& tile, std::size_t quarter) const {
    Segments& segments = tile.segments[quarter];
    std::call_once(tile.made[quarter], [&] {
        segments.valleys.reserve(std::size_t{half} * half);
        for (int j = firstRowOf(quarter); j < firstRowOf(quarter) + half; ++j) {
            for (int i = firstColumnOf(quarter); i < firstColumnOf(quarter) + half; ++i) {
                const Node& node = tile.nodes.at(i, j);
                segments.valleys.push_back(valleyOf(geology_, level, node));
                if (node.flow == 0 || node.outlet == noDirection) continue;
                addReaches(geology_, level, node, segments.rivers);
            }
        }
        for (const Valley& valley : segments.valleys) segments.bounds = segments.bounds.joined(valley.bounds);
        for (const Reach& reach : segments.rivers) segments.bounds = segments.bounds.joined(reach.bounds);
    });
    return segments;
}

/// Walks down the quadtree of tiles to `search.level`, growing missing tiles and skipping quarters that are too far
/// away.
// NOLINTNEXTLINE(misc-no-recursion): one call deep for each level
void DrainageNetwork::descend(int level, Cell cell, const std::shared_ptr<const Tile>& held, const Search& search,
                              Nearby& out) const {
    const Tile& tile = *held;
    const double spacing = geology_.spacing(search.level);
    for (std::size_t quarter = 0; quarter < tile.quarters.size(); ++quarter) {
        const Quarter& part = tile.quarters[quarter];
        // How far outside the quarter its descendants can act: the displacements of the levels in between, plus the
        // length of a link, plus the reach of that link's valley or river.
        const double river = part.flow > 0 ? double{riverInfluence(geology_.halfWidth(part.flow), spacing)} : 0;
        const double slack = maxDisplacement * (geology_.spacing(level) - spacing) + longestValley * spacing +
                             std::max(longestValley * spacing, river + spacing);
        if (!part.indices.grown(slack * geology_.indicesPerMetre()).overlaps(search.indices)) continue;
        if (level == search.level) {
            keepWithin(segmentsOf(level, tile, quarter), search.box, out);
            out.owners.push_back(held);
            continue;
        }
        const Cell finer{2 * cell.i + static_cast<std::int64_t>(quarter % 2),
                         2 * cell.j + static_cast<std::int64_t>(quarter / 2)};
        const auto child = tiles_[static_cast<std::size_t>(level) + 1].get(finer, [&] {
            return std::make_shared<const Tile>(*this, growSideValleys(geology_, level + 1, finer, tile.nodes));
        });
        descend(level + 1, finer, child, search, out);
    }
}

std::shared_ptr<const DrainageNetwork::Tile> DrainageNetwork::rootTile(Cell cell) const {
    return tiles_[0].get(
        cell, [&] { return std::make_shared<const Tile>(*this, routeTrunkRivers(geology_, cell, routedGroups_)); });
}

DrainageNetwork::Trunk DrainageNetwork::trunkAt(Cell cell) const {
    static_assert(Nodes::core == 16);
    // A tile is 16 nodes wide, so an index's low four bits give the node within it, and the rest give the tile.
    const auto tile = rootTile({cell.i >> 4, cell.j >> 4});
    const Node& node = tile->nodes.at(static_cast<int>(cell.i & 15), static_cast<int>(cell.j & 15));
    Trunk trunk{node};
    for (Direction direction = 0; direction < directions; ++direction) {
        if (&Nodes::neighbourOf(node, direction) == Nodes::largestInflow(node)) trunk.source = direction;
    }
    return trunk;
}

void DrainageNetwork::searchRoots(int level, const Box& box, Nearby& out) const {
    const auto indicesOf = [&](Vector a, Vector b) { return boxOf(geology_.rootIndices(a), geology_.rootIndices(b)); };
    const Search search{level, box,
                        indicesOf({box.west, box.north}, {box.east, box.south})
                            .joined(indicesOf({box.east, box.north}, {box.west, box.south}))};
    // Allow for a root node's own jitter, and then for all that `descend` allows for.
    constexpr double maxRootJitter = 0.3;   // Root spacings.
    constexpr double riverAllowance = 200;  // Metres.
    const double slack = (maxRootJitter + maxDisplacement) * geology_.spacing(0) +
                         2 * longestValley * geology_.spacing(level) + riverAllowance;
    const Box indices = search.indices.grown(slack * geology_.indicesPerMetre());
    const auto tileOf = [](double index) { return static_cast<std::int64_t>(std::floor(index / Nodes::core)); };
    for (std::int64_t j = tileOf(indices.north); j <= tileOf(indices.south); ++j) {
        for (std::int64_t i = tileOf(indices.west); i <= tileOf(indices.east); ++i) {
            descend(/*level=*/0, {i, j}, rootTile({i, j}), search, out);
        }
    }
}

void DrainageNetwork::gather(int level, const Box& box, Nearby& out) const {
    RIDGELINE_ASSERT(level >= 0 && level <= geology_.finestLevel());
    // Successive blocks of points are usually neighbours, so each thread keeps the segments around its last block.
    struct Recent {
        std::uint64_t identity = 0;
        int level = 0;
        Box box;
        Nearby segments;
    };
    auto& recent = perThread<Recent>();
    if (recent.identity != identity_ || recent.level != level || !holds(recent.box, box)) {
        recent.identity = 0;
        recent.level = level;
        // Grids are sampled southward and then eastward, so search ahead in those directions. A wide block gets no
        // such lookahead, which would grow many tiles that may never be used.
        const double across = std::max(box.east - box.west, box.south - box.north);
        const double width =
            across > 4 * geology_.spacing(level) ? 0 : std::max(box.east - box.west, geology_.spacing(level));
        recent.box = box.grown(0.5 * geology_.spacing(level));
        recent.box.east += 2 * width;
        recent.box.south += 2 * width;
        recent.segments.valleys.clear();
        recent.segments.rivers.clear();
        recent.segments.owners.clear();
        searchRoots(level, recent.box, recent.segments);
        recent.identity = identity_;
    }
    keepReaching(recent.segments.valleys, box, out.valleys);
    keepReaching(recent.segments.rivers, box, out.rivers);
}

}  // namespace ridgeline::terrain
