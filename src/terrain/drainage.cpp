#include "terrain/drainage.hpp"

#include <algorithm>
#include <atomic>

#include "terrain/side_valleys.hpp"
#include "terrain/trunk_rivers.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t tilesKept = 48;  ///< On each level, and up to as many again.

/// A valley reaches this many times its node's longest edge, and so over all the triangles about the node.
constexpr float valleyReach = 1.12f;

Box boxOf(Vector a, Vector b) {
    return {std::min(a.x, b.x), std::min(a.z, b.z), std::max(a.x, b.x), std::max(a.z, b.z)};
}

bool overlap(const Box& a, const Box& b) {
    return a.west <= b.east && a.east >= b.west && a.north <= b.south && a.south >= b.north;
}

bool holds(const Box& outer, const Box& inner) {
    return outer.west <= inner.west && outer.east >= inner.east && outer.north <= inner.north &&
           outer.south >= inner.south;
}

Segment segmentOf(Vector from, Vector to, float height, float endHeight, float reach) {
    const auto snapped = [](Vector place) {
        return Vector{std::floor(place.x * 16), std::floor(place.z * 16)} * (1.0 / 16);
    };
    const Vector start = snapped(from);
    const Vector end = snapped(to);
    const auto dx = static_cast<float>(end.x - start.x);
    const auto dz = static_cast<float>(end.z - start.z);
    return {start,  dx,
            dz,     1 / (dx * dx + dz * dz + 1e-6f),
            height, height - endHeight,
            reach,  boxOf(start, end).grown(double{reach} * 1.001)};
}

float longestEdgeAt(const Node& node) {
    double longest = 0;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Vector edge = Nodes::beside(node, direction).place - node.place;
        longest = std::max(longest, edge.x * edge.x + edge.z * edge.z);
    }
    return static_cast<float>(std::sqrt(longest));
}

/// Metres from the middle of a river within which it shapes its banks, or can be painted on a coarse level.
float riverReach(float halfWidth, double spacing) {
    return halfWidth * 1.7f + 14 + 0.45f * static_cast<float>(spacing);
}

/// Follows Hermite's curve between two nodes, so that a river has no corners.
void addRiver(const Geology& geology, int level, const Node& node, const Node& next, std::vector<Reach>& rivers) {
    const Vector chord = next.place - node.place;
    const auto length = static_cast<float>(chord.length());
    const bool main = Nodes::mainSource(next) == &node;
    const Vector leaving = Nodes::heading(node) * double{length};
    const Vector arriving = main ? Nodes::heading(next) * double{length} : chord;
    const auto placeAt = [&](double t) {
        return t == 1 ? next.place
                      : node.place + chord * (t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
    };
    const auto heightAt = [&](float t) {
        if (t == 0) return node.height;
        return std::min(node.height,
                        next.height + (node.height - next.height) * fallAhead(t, length, node.calmStart, node.calmEnd));
    };
    const bool spring = level == geology.finestLevel() && Nodes::mainSource(node) == nullptr;
    const float first = spring ? 0.5f : geology.halfWidth(node.flow);
    const float last = geology.halfWidth(main ? std::max(next.flow, node.flow) : node.flow);
    const int pieces = level == geology.finestLevel() ? 4 : 2;
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) / static_cast<float>(pieces);
        const float to = static_cast<float>(piece + 1) / static_cast<float>(pieces);
        Reach reach{segmentOf(placeAt(double{from}), placeAt(double{to}), heightAt(from), heightAt(to),
                              riverReach(std::max(first, last), geology.spacing(level)))};
        reach.halfWidth = first + (last - first) * from;
        reach.widening = (last - first) * (to - from);
        reach.speed = std::min(0.5f + 6.5f * std::sqrt(reach.fall * std::sqrt(reach.perSquareLength)), 5.5f);
        rivers.push_back(reach);
    }
}

template <class Kind>
void keepWithin(const std::vector<Kind>& from, const Box& box, std::vector<Kind>& to) {
    for (const Kind& segment : from) {
        if (overlap(segment.bounds, box)) to.push_back(segment);
    }
}

void keepWithin(const Nearby& from, const Box& box, Nearby& to) {
    keepWithin(from.valleys, box, to.valleys);
    keepWithin(from.rivers, box, to.rivers);
}

}  // namespace

Drainage::Drainage(const Settings& settings) : geology_(settings) {
    static std::atomic<std::uint64_t> made = 0;
    identity_ = ++made;
    for (int level = 0; level <= geology_.finestLevel(); ++level) tiles_.emplace_back(tilesKept);
}

int Drainage::levelFor(double spacing) const {
    int level = geology_.finestLevel();
    while (level > 0 && geology_.spacing(level) < 3.6 * spacing) --level;
    return level;
}

std::size_t Drainage::tilesHeld() const {
    std::size_t held = 0;
    for (const Cache<Tile>& level : tiles_) held += level.size();
    return held;
}

Drainage::Tile Drainage::finish(int level, Nodes nodes) const {
    constexpr int half = Nodes::core / 2;
    const double spacing = geology_.spacing(level);
    Tile tile{std::move(nodes)};
    tile.segments.valleys.reserve(std::size_t{Nodes::core} * Nodes::core);
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        const int firstI = static_cast<int>(quarter % 2) * half;
        const int firstJ = static_cast<int>(quarter / 2) * half;
        Box box = boxOf(tile.nodes.at(firstI, firstJ).place, tile.nodes.at(firstI, firstJ).place);
        float longest = 0;
        float flow = 0;
        for (int j = firstJ - 1; j <= firstJ + half + 1; ++j) {
            for (int i = firstI - 1; i <= firstI + half + 1; ++i) {
                const Node& node = tile.nodes.at(i, j);
                box = {std::min(box.west, node.place.x), std::min(box.north, node.place.z),
                       std::max(box.east, node.place.x), std::max(box.south, node.place.z)};
                const float edge = longestEdgeAt(node);
                longest = std::max(longest, edge);
                flow = std::max(flow, node.flow);
                if (i < firstI || j < firstJ || i >= firstI + half || j >= firstJ + half) continue;

                const Node& next = node.outlet == nowhere ? node : Nodes::beside(node, node.outlet);
                // A valley's sides stand in for all the finer levels that are left out.
                const float open = std::clamp(1 - std::max(node.apron, node.pool) / (0.6f * edge), 0.02f, 1.0f);
                Valley valley{segmentOf(node.place, next.place, node.height, next.height, edge * valleyReach)};
                valley.side = std::max(geology_.climb(level + 2, node) * open,
                                       1.15f * valley.fall * std::sqrt(valley.perSquareLength));
                valley.rugged = geology_.ruggedness(level + 1, node) * node.shore;
                valley.steep = geology_.climb(7, node) * open;
                valley.pool = std::max(node.pool, -lakeMargin(level));
                if (node.pool > -lakeMargin(level)) valley.lakeLevel = node.lakeLevel;
                tile.segments.valleys.push_back(valley);
                if (node.flow > 0 && node.outlet != nowhere)
                    addRiver(geology_, level, node, next, tile.segments.rivers);
            }
        }
        // The nudges of all finer levels, and then the longest reach that any of their segments can have.
        const double finerEdge = 0.55 * double{longest} + farthestNudge * spacing;
        const double reach =
            std::max(double{valleyReach} * finerEdge, double{riverReach(geology_.halfWidth(flow), spacing / 2)});
        tile.quarters[quarter] = box.grown(farthestNudge * spacing + reach);
    }
    return tile;
}

// NOLINTNEXTLINE(misc-no-recursion): one call deep for each level
void Drainage::descend(int level, Cell cell, const Tile& tile, int target, const Box& box, Nearby& out) const {
    if (level == target) {
        keepWithin(tile.segments, box, out);
        return;
    }
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        if (!overlap(tile.quarters[quarter], box)) continue;
        const Cell finer{2 * cell.i + static_cast<std::int64_t>(quarter % 2),
                         2 * cell.j + static_cast<std::int64_t>(quarter / 2)};
        const auto child = tiles_[static_cast<std::size_t>(level) + 1].get(
            finer, [&] { return finish(level + 1, growSideValleys(geology_, level + 1, finer, tile.nodes)); });
        descend(level + 1, finer, *child, target, box, out);
    }
}

void Drainage::gather(int level, const Box& box, Nearby& out) const {
    // Blocks come in runs of neighbours, so each thread keeps what lies around its last one.
    struct Recent {
        std::uint64_t identity = 0;
        int level = 0;
        Box box;
        Nearby segments;
    };
    thread_local Recent recent;
    if (recent.identity != identity_ || recent.level != level || !holds(recent.box, box)) {
        recent.identity = 0;
        recent.level = level;
        recent.box = box.grown(1.5 * geology_.spacing(level));
        recent.segments.valleys.clear();
        recent.segments.rivers.clear();

        // Root spacings that a root node's jitter, its link, and the reach of either can come to.
        constexpr double slack = 4.5;
        const Box& wide = recent.box;
        Box indices{1e18, 1e18, -1e18, -1e18};
        for (const Vector corner : {Vector{wide.west, wide.north},
                                    {wide.east, wide.north},
                                    {wide.west, wide.south},
                                    {wide.east, wide.south}}) {
            const Vector at = geology_.rootIndices(corner);
            indices = {std::min(indices.west, at.x), std::min(indices.north, at.z), std::max(indices.east, at.x),
                       std::max(indices.south, at.z)};
        }
        indices = indices.grown(slack);
        const auto tileOf = [](double index) { return static_cast<std::int64_t>(std::floor(index / Nodes::core)); };
        for (std::int64_t j = tileOf(indices.north); j <= tileOf(indices.south); ++j) {
            for (std::int64_t i = tileOf(indices.west); i <= tileOf(indices.east); ++i) {
                const auto root = tiles_[0].get({i, j}, [&] { return finish(0, routeTrunkRivers(geology_, {i, j})); });
                descend(0, {i, j}, *root, level, wide, recent.segments);
            }
        }
        recent.identity = identity_;
    }
    out.valleys.clear();
    out.rivers.clear();
    keepWithin(recent.segments, box, out);
}

}  // namespace ridgeline::terrain
