#include "terrain/hydrology/drainage_network.hpp"

#include <algorithm>
#include <atomic>

#include "terrain/hydrology/river_routing.hpp"
#include "terrain/hydrology/side_valleys.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t tilesKept = 56;  ///< On each level, and up to as many again. The finest keeps more.

/// A valley reaches this many times its node's longest edge. At 0.58, the corners of a triangle would just cover it.
constexpr float valleyReach = 0.9f;

constexpr float waterfallSlope = 0.5f;  ///< Rise over run of a link that, with `strata`, falls all at once.
constexpr float plungePool = 4;         ///< Metres by which a river's half-width grows below a waterfall.

constexpr int half = Nodes::core / 2;

int firstColumnOf(std::size_t quarter) { return static_cast<int>(quarter % 2) * half; }
int firstRowOf(std::size_t quarter) { return static_cast<int>(quarter / 2) * half; }

Box boxOf(Vector a, Vector b) {
    return {std::min(a.x, b.x), std::min(a.z, b.z), std::max(a.x, b.x), std::max(a.z, b.z)};
}

bool holds(const Box& outer, const Box& inner) {
    return outer.west <= inner.west && outer.east >= inner.east && outer.north <= inner.north &&
           outer.south >= inner.south;
}

/// The lie of the land about a node.
struct Surroundings {
    float longestEdge;
    float tiltX;  ///< Rise over run of the plane that best fits its neighbours.
    float tiltZ;
    float hollow;  ///< The steepest rise from that plane to a neighbour.
};

Surroundings surroundingsOf(const Node& node) {
    struct Edge {
        float x;
        float z;
        float rise;
    };
    std::array<Edge, directions> edges{};
    float xx = 1;
    float xz = 0;
    float zz = 1;
    float xh = 0;
    float zh = 0;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = Nodes::beside(node, direction);
        const Edge edge{static_cast<float>(other.place.x - node.place.x),
                        static_cast<float>(other.place.z - node.place.z), other.height - node.height};
        edges[direction] = edge;
        xx += edge.x * edge.x;
        xz += edge.x * edge.z;
        zz += edge.z * edge.z;
        xh += edge.x * edge.rise;
        zh += edge.z * edge.rise;
    }
    const float share = 1 / (xx * zz - xz * xz);
    Surroundings found{0, (xh * zz - zh * xz) * share, (zh * xx - xh * xz) * share, 0};
    for (const Edge& edge : edges) {
        const float square = edge.x * edge.x + edge.z * edge.z;
        const float above = std::max(0.0f, edge.rise - edge.x * found.tiltX - edge.z * found.tiltZ);
        found.longestEdge = std::max(found.longestEdge, square);
        found.hollow = std::max(found.hollow, above * above / (square + 1));
    }
    found.longestEdge = std::sqrt(found.longestEdge);
    found.hollow = std::sqrt(found.hollow);
    return found;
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
    const auto add = [&](float from, float to, float height, float endHeight, float pool, float endPool) {
        Reach reach{segmentOf(placeAt(double{from}), placeAt(double{to}), height, endHeight,
                              riverReach(std::max(first, last) + std::max(pool, endPool), geology.spacing(level)))};
        reach.halfWidth = first + (last - first) * from + pool;
        reach.widening = (last - first) * (to - from) + (endPool - pool);
        reach.speed = speedAlong(reach);
        rivers.push_back(reach);
    };
    const bool finest = level == geology.finestLevel();
    const float fall = node.height - next.height;
    if (finest && geology.settings().strata > 0 && !spring && node.calmStart + node.calmEnd == 0 &&
        fall > waterfallSlope * length) {
        // The lip is at the link's head, so that the rest lies in a gorge, which begins with the plunge pool.
        add(0, 0.1f, node.height, node.height, 0, 0);
        add(0.1f, 0.2f, node.height, next.height, 0, 0);
        add(0.2f, 0.4f, next.height, next.height, 0, plungePool);
        add(0.4f, 1, next.height, next.height, plungePool, 0);
        return;
    }
    const int pieces = finest ? 3 : 2;
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) / static_cast<float>(pieces);
        const float to = static_cast<float>(piece + 1) / static_cast<float>(pieces);
        add(from, to, heightAt(from), heightAt(to), 0, 0);
    }
}

template <class Kind>
void keepWithin(const std::vector<Kind>& from, const Box& box, std::vector<const Kind*>& to) {
    for (const Kind& segment : from) {
        if (segment.bounds.overlaps(box)) to.push_back(&segment);
    }
}

/// May be true of a box just out of reach.
inline bool reaches(const Segment& segment, const Box& box) {
    const double reach{segment.reach};
    // Twice the gap between the box and the segment's own, or 0: sums, where comparisons would be coin tosses.
    const auto gap = [&](double before, double after) {
        return (before + reach) + std::abs(before + reach) + (after + reach) + std::abs(after + reach);
    };
    const double dx = gap(segment.bounds.west - box.east, box.west - segment.bounds.east);
    const double dz = gap(segment.bounds.north - box.south, box.north - segment.bounds.south);
    // A slanting segment fills little of its box, so the way across it is tried too.
    const Vector along{double{segment.dx}, double{segment.dz}};
    const double across = std::abs(along.turned().dot(box.middle() - segment.start)) -
                          (std::abs(along.z) * (box.east - box.west) + std::abs(along.x) * (box.south - box.north)) / 2;
    const double beside = (across + std::abs(across)) * (across + std::abs(across)) * double{segment.perSquareLength};
    return std::max(dx * dx + dz * dz, beside * 0.998) <= 4 * reach * reach;
}

template <class Kind>
void keepReaching(const std::vector<const Kind*>& from, const Box& box, std::vector<const Kind*>& to) {
    to.resize(from.size());
    std::size_t kept = 0;
    // Without a branch, which would be a coin toss.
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

/// Without those that act only on later layers. The network is given no others, so it cannot come to depend on them.
Settings networkSettingsOf(Settings settings) {
    for (float Settings::* later : {&Settings::relief, &Settings::ceiling, &Settings::arenas, &Settings::seaLevel,
                                    &Settings::regions, &Settings::warmth, &Settings::moisture, &Settings::variety,
                                    &Settings::detail, &Settings::villages, &Settings::roads, &Settings::beacons})
        settings.*later = 0;
    settings.distinctNames = 0;
    return settings;
}

}  // namespace

bool DrainageNetwork::suits(const Settings& settings) const {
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
    int level = geology_.finestLevel();
    while (level > 0 && geology_.spacing(level) < 3.6 * spacing) --level;
    return level;
}

std::size_t DrainageNetwork::tilesHeld() const {
    std::size_t held = 0;
    for (const Cache<Tile>& level : tiles_) held += level.size();
    return held;
}

Valley DrainageNetwork::valleyOf(int level, const Node& node) const {
    const Node& next = node.outlet == nowhere ? node : Nodes::beside(node, node.outlet);
    const auto [edge, tiltX, tiltZ, hollow] = surroundingsOf(node);
    const double most = longestLink * geology_.spacing(level);
    const Vector link = next.place - node.place;
    const Vector end = double{edge} > most && link.length() > most ? node.place + link.unit() * most : next.place;
    // A valley's sides stand in for all the finer levels that are left out.
    const float open = std::clamp(1 - std::max(node.apron, node.pool) / (0.6f * edge), 0.02f, 1.0f);
    Valley valley{
        segmentOf(node.place, end, node.height, next.height, std::min(edge * valleyReach, static_cast<float>(most)))};
    valley.tiltX = tiltX;
    valley.tiltZ = tiltZ;
    valley.base = next.outlet == nowhere ? next.height : Nodes::beside(next, next.outlet).height;
    const float finer = geology_.climb(level + 2, node) * open;
    const float tilt = std::sqrt(tiltX * tiltX + tiltZ * tiltZ);
    // Steep enough to pass over every neighbour, or it would undercut them.
    valley.side = std::max({hollow, 0.33f * finer, level < Geology::firstGullyLevel - 1 ? finer - 0.6f * tilt : 0});
    const int left = geology_.finestLevel() - level;
    const float rugged = geology_.ruggedness(level + 1, node) * node.shore;
    // Crests are wanted from afar. Close by, the nodes themselves trace them, and the sides would look like scoops.
    valley.rugged = rugged * std::min(0.33f * static_cast<float>(left), 1.0f);
    if (left == 0) {
        const float wavelength = static_cast<float>(geology_.spacing(level));
        valley.acrossX = -tiltZ / ((tilt + 0.02f) * wavelength);
        valley.acrossZ = tiltX / ((tilt + 0.02f) * wavelength);
        valley.gullies = 0.26f * wavelength * std::clamp(tilt - 0.15f, 0.0f, 0.9f) * open *
                         geology_.ruggedness(level, node) * std::max(1.0f, geology_.settings().erosion);
    }
    valley.steep = geology_.climb(7, node) * open;
    valley.exposed = std::min((1 - node.shore) * 30, 1.0f);
    valley.pool = std::max(node.pool, -lakeMargin(level));
    if (node.pool > -lakeMargin(level)) valley.lakeLevel = node.lakeLevel;
    return valley;
}

DrainageNetwork::Quarter DrainageNetwork::survey(const Nodes& nodes, std::size_t quarter) const {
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
        quarters[quarter] = drainage.survey(nodes, quarter);
}

const Segments& DrainageNetwork::segmentsOf(int level, const Tile& tile, std::size_t quarter) const {
    Segments& segments = tile.segments[quarter];
    std::call_once(tile.made[quarter], [&] {
        segments.valleys.reserve(std::size_t{half} * half);
        for (int j = firstRowOf(quarter); j < firstRowOf(quarter) + half; ++j) {
            for (int i = firstColumnOf(quarter); i < firstColumnOf(quarter) + half; ++i) {
                const Node& node = tile.nodes.at(i, j);
                segments.valleys.push_back(valleyOf(level, node));
                if (node.flow == 0 || node.outlet == nowhere) continue;
                addRiver(geology_, level, node, Nodes::beside(node, node.outlet), segments.rivers);
            }
        }
        for (const Valley& valley : segments.valleys) segments.bounds = segments.bounds.joined(valley.bounds);
        for (const Reach& reach : segments.rivers) segments.bounds = segments.bounds.joined(reach.bounds);
    });
    return segments;
}

// NOLINTNEXTLINE(misc-no-recursion): one call deep for each level
void DrainageNetwork::descend(int level, Cell cell, const std::shared_ptr<const Tile>& held, const Search& search,
                              Nearby& out) const {
    const Tile& tile = *held;
    const double spacing = geology_.spacing(search.level);
    for (std::size_t quarter = 0; quarter < tile.quarters.size(); ++quarter) {
        const Quarter& part = tile.quarters[quarter];
        // The nudges of the levels between, and then a link and its reach.
        const double river = part.flow > 0 ? double{riverReach(geology_.halfWidth(part.flow), spacing)} : 0;
        const double slack = farthestNudge * (geology_.spacing(level) - spacing) + longestLink * spacing +
                             std::max(longestLink * spacing, river + spacing);
        if (!part.indices.grown(slack * geology_.indicesAMetre()).overlaps(search.indices)) continue;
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
    return tiles_[0].get(cell, [&] { return std::make_shared<const Tile>(*this, routeTrunkRivers(geology_, cell)); });
}

DrainageNetwork::Trunk DrainageNetwork::trunkAt(Cell cell) const {
    static_assert(Nodes::core == 16);
    const auto tile = rootTile({cell.i >> 4, cell.j >> 4});
    const Node& node = tile->nodes.at(static_cast<int>(cell.i & 15), static_cast<int>(cell.j & 15));
    Trunk trunk{node};
    for (Direction direction = 0; direction < directions; ++direction) {
        if (&Nodes::beside(node, direction) == Nodes::mainSource(node)) trunk.source = direction;
    }
    return trunk;
}

void DrainageNetwork::searchRoots(int level, const Box& box, Nearby& out) const {
    const auto indicesOf = [&](Vector a, Vector b) { return boxOf(geology_.rootIndices(a), geology_.rootIndices(b)); };
    const Search search{level, box,
                        indicesOf({box.west, box.north}, {box.east, box.south})
                            .joined(indicesOf({box.east, box.north}, {box.west, box.south}))};
    // A root node's own jitter, and then what `descend` allows for.
    const double slack = (0.3 + farthestNudge) * geology_.spacing(0) + 2 * longestLink * geology_.spacing(level) + 200;
    const Box indices = search.indices.grown(slack * geology_.indicesAMetre());
    const auto tileOf = [](double index) { return static_cast<std::int64_t>(std::floor(index / Nodes::core)); };
    for (std::int64_t j = tileOf(indices.north); j <= tileOf(indices.south); ++j) {
        for (std::int64_t i = tileOf(indices.west); i <= tileOf(indices.east); ++i) {
            descend(0, {i, j}, rootTile({i, j}), search, out);
        }
    }
}

void DrainageNetwork::gather(int level, const Box& box, Nearby& out) const {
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
        // A grid is worked down a strip of blocks and then across.
        // A wide block is worth a search of its own, and looking ahead of it would only grow tiles for nothing.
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
