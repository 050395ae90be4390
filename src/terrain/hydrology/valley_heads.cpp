// Chooses the outlet and the height of each new node that is not on a link. `turned(direction, 3)` is the opposite
// direction.
//
// `tile` is the part of a level (one triangular lattice) that is being built from the next coarser level, its parent.
// Each new node lies in the middle of one of the parent's edges, from `a` to `b`. That edge is a link if `a` drains
// along it, and `farCorner` gives the third node of the triangle on either side. See refinement.hpp, and
// drainage_lattice.hpp for a node's fields.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `erosion` is the depth of gullies; `glaciers` is how
// far down ice has worked.
//
// unitFloat (0 to 1) and signedFloat (-1 to 1) each read one of the four 16-bit parts of a hash.
#include "terrain/hydrology/valley_heads.hpp"

#include <algorithm>
#include <bit>

namespace ridgeline::terrain {
namespace {

constexpr float minFall = 0.004f;    ///< The least rise over run of a new link, so that even a valley's floor drains.
constexpr float cirqueShare = 0.6f;  ///< The share of fully glaciated valley heads that become cirques.

/// Rise over run of the new valley: that of its level, varied at random by an amount that grows with `gain`.
float slopeOfNewValley(const Refinement& tile, const ParentEdge& edge) {
    // `gain` is the recipe's roughness, 0 to 1: each octave of noise's weight over the last one's.
    constexpr float usualGain = 0.46f;
    const float variation = (tile.level <= 3 ? 0.25f : 0.14f) * tile.settings().gain / usualGain;
    return tile.geology->valleySlope(tile.level, tile.newNodeOn(edge)) *
           std::max(0.1f, 1 + variation * signedFloat(edge.hash, /*part=*/2));
}

/// The nearest of the nodes that a valley's head could drain to.
struct NearestOutlet {
    float distance = 1e9f;
    float riverLevel = noLake;  ///< Its height, if it is on a river.
};

/// Chooses the neighbour that `node` drains to, among its two parents and the neighbours that lie on a link. It also
/// sets the node's height to the lowest that a valley of `slope` reaches from any of them, and spreads their lakes to
/// it.
NearestOutlet chooseOutlet(const ParentEdge& edge, const Node& middle, float slope, bool mayHoldStream, Node& node) {
    constexpr float none = 1e9f;
    const std::uint64_t hash = mixBits(edge.hash);
    float leastCost = none;
    NearestOutlet nearest;
    // Collecting the candidates as bits first avoids six unpredictable branches.
    const unsigned parents = (1U << edge.along) | (1U << turned(edge.along, /*sixths=*/3));
    unsigned joinable = parents;
    for (Direction direction = 0; direction < directions; ++direction)
        joinable |= (RefinedNodes::neighbourOf(middle, direction).outlet != noDirection ? 1U : 0U) << direction;
    // Visit each set bit, from the lowest.
    for (; joinable != 0; joinable &= joinable - 1) {
        const auto direction = static_cast<Direction>(std::countr_zero(joinable));
        const Node& other = RefinedNodes::neighbourOf(middle, direction);
        const bool isParent = ((parents >> direction) & 1U) != 0;
        const float length = distanceBetween(node, other);
        if (length < nearest.distance) nearest.riverLevel = other.flow > 0 ? other.height : noLake;
        nearest.distance = std::min(nearest.distance, length);
        // 0 to 1, from this direction's own byte of the hash.
        const float chance = static_cast<float>((hash >> (8U * direction)) & 0xffU) / 255;
        const float hillsideLength = std::max(0.0f, length - std::max(other.floodplainMetres, other.metresInsideLake));
        const float height = other.height + minFall * length + slope * hillsideLength +
                             std::max(0.0f, node.volcanoHeight - other.volcanoHeight);
        spreadLake(node, other, length * (2 + node.uplift + 2.2f * chance));
        // A stream prefers a near river, and ignores heights so that a slider of height does not move it. A dry valley
        // prefers the outlet that leaves it lowest.
        const float dryOutletPenalty = other.flow > 0 ? 1.0f : 3.0f;
        const float parentPenalty = isParent ? 1.4f : 1.0f;
        const float cost = mayHoldStream ? length * (0.6f + chance) * dryOutletPenalty * parentPenalty
                                         : height + slope * length * 0.3f * chance;
        node.height = leastCost == none ? height : std::min(node.height, height);
        node.outlet = cost < leastCost ? direction : node.outlet;
        leastCost = std::min(leastCost, cost);
    }
    return nearest;
}

/// The height of a node on a level of gullies. An edge that runs down the slope continues its gully or rib, so its node
/// stays on the plane of its neighbours. An edge that runs across the slope gains a rib, which rises to `valleyHeight`.
float ribHeight(const Refinement& tile, const ParentEdge& edge, float slope, float valleyHeight) {
    const Vector chord = edge.b->place - edge.a->place;
    const Vector across = edge.farCorner(1).place - edge.farCorner(-1).place;
    const auto squareLength = static_cast<float>(chord.x * chord.x + chord.z * chord.z) + 1;
    const float fall = edge.b->height - edge.a->height;
    const float sideFall = edge.farCorner(1).height - edge.farCorner(-1).height;
    // The squared slopes along and across the edge give `downhill`, which is near 1 if it follows the fall line.
    const float along = fall * fall / squareLength;
    const float sideways = sideFall * sideFall / (static_cast<float>(across.x * across.x + across.z * across.z) + 1);
    const float downhill = along / (along + sideways + 0.12f * slope * slope + 1e-6f);

    // Express the node's displacement in terms of `chord` and `across`, to find the plane's height there.
    const Vector offset = tile.newNodeOn(edge).place - (edge.a->place + edge.b->place) * 0.5;
    const double area = chord.x * across.z - chord.z * across.x;
    const double inverseArea = area / (area * area + 1);  // It stays finite for a flat triangle.
    const auto forward =
        static_cast<float>(std::clamp((offset.x * across.z - offset.z * across.x) * inverseArea, -0.3, 0.3));
    const auto aside =
        static_cast<float>(std::clamp((chord.x * offset.z - chord.z * offset.x) * inverseArea, -0.3, 0.3));
    const float plane = (edge.a->height + edge.b->height) / 2 + fall * forward + sideFall * aside;
    return plane + (valleyHeight - plane) * (1 - downhill) * std::max(1.0f, 0.4f + 0.6f * tile.settings().erosion);
}

/// The height of `node` after ribs are raised and gentle land is smoothed. It lies `length` metres from `outlet`.
float hillsideHeight(const Refinement& tile, const ParentEdge& edge, const Node& node, const Node& outlet, float slope,
                     float length) {
    // `rugged` is 0 where this level only smooths its parent, and 1 where it cuts valleys of its own.
    const float rugged = tile.geology->ruggedness(tile.level, node);
    const float smooth = rugged < 1 ? butterflyHeight(edge, node) : (edge.a->height + edge.b->height) / 2;
    const bool gullies = tile.level >= Geology::firstGullyLevel;
    float height = node.height;
    if (gullies && outlet.floodplainMetres == 0 && outlet.metresInsideLake <= 0)
        height = ribHeight(tile, edge, slope, height);
    if (gullies && node.volcanoHeight > 0) height = std::max(height, smooth);
    if (node.floodplainMetres == 0)
        height = smooth + (std::max(height, smooth - 0.25f * slope * length) - smooth) * rugged;
    return height;
}

/// Whether a stream from `middle` would meet the rivers at `outlet` at a wide angle, and start far from any other.
bool isClearOfRivers(const Node& middle, const Node& outlet) {
    constexpr double sharpestCosine = 0.68;  // About 47 degrees.
    const Vector stream = middle.place - outlet.place;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = RefinedNodes::neighbourOf(middle, direction);
        if (&other == &outlet || other.flow == 0) continue;
        const Vector river = other.place - outlet.place;
        const double cosine = (stream.x * river.x + stream.z * river.z) / (stream.length() * river.length());
        if (cosine > sharpestCosine || (other.place - middle.place).length() < 0.5 * stream.length()) return false;
    }
    return true;
}

/// By chance, gives the valley a stream, if it drains into a river.
void maybeAddStream(const Refinement& tile, const ParentEdge& edge, const Node& outlet, float length, Node& node) {
    const float chance = tile.level == 1 ? 0.95f : 0.6f;
    if (outlet.flow <= 0 || unitFloat(edge.hash, /*part=*/3) >= chance ||
        !isClearOfRivers(tile.newNodeOn(edge), outlet))
        return;
    // Flow counts root nodes, so a side stream's is a fraction: more on level 1 than on level 2.
    node.flow = std::min(outlet.flow, tile.level == 1 ? 0.3f : 0.07f);
    // Simulated erosion leaves streams where they are, so lower this one now by as much as dry valleys will be cut.
    const float spareFall = std::max(0.0f, node.height - outlet.height - minFall * length -
                                               std::max(0.0f, node.volcanoHeight - outlet.volcanoHeight));
    node.height -= spareFall * 0.15f * tile.geology->weatheringShare();
}

/// By chance, gives a glaciated valley's head a cirque, which is a level floor, with a tarn on it if a stream rises
/// there.
void maybeAddCirque(const Refinement& tile, std::uint64_t hash, Node& head) {
    constexpr float widestCirque = 170;  // Metres of radius.
    const Settings& settings = tile.settings();
    // Cirques form only on levels whose nodes are 450 m to 2 km apart.
    if (settings.glaciers == 0 || tile.spacing < 450 || tile.spacing > 2000) return;
    // Not by a lake, on a valley's level floor, or on a volcano.
    if (head.metresInsideLake != noLake || head.floodplainMetres > 0 || head.volcanoHeight > 0) return;
    if (unitFloat(hash, /*part=*/3) >= cirqueShare * glaciationAtHeight(settings, head.height)) return;
    head.floodplainMetres = std::min(0.16f * static_cast<float>(tile.spacing), widestCirque);
    if (head.flow == 0) return;
    head.metresInsideLake = head.floodplainMetres * 0.7f;
    head.lakeLevel = head.height;
}

/// Returns `node` at its lake's level, draining to a neighbour in the same lake if there is one.
Node submerged(const Node& middle, Node node) {
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = RefinedNodes::neighbourOf(middle, direction);
        if (other.metresInsideLake > 0 && other.lakeLevel == node.lakeLevel) node.outlet = direction;
    }
    node.height = node.lakeLevel;
    return node;
}

}  // namespace

Node valleyHead(const Refinement& tile, const ParentEdge& edge) {
    const Geology& geology = *tile.geology;
    const Node& middle = tile.newNodeOn(edge);
    Node node = middle;
    const float slope = slopeOfNewValley(tile, edge);
    // No stream rises high on a volcano.
    const bool mayHoldStream =
        geology.hasStreams(tile.level) && node.volcanoHeight <= geology.volcanoes().highestSpringMetres();
    const NearestOutlet nearest = chooseOutlet(edge, middle, slope, mayHoldStream, node);
    const Node& outlet = RefinedNodes::neighbourOf(middle, node.outlet);
    const float length = distanceBetween(node, outlet);
    node.floodplainMetres = std::max(0.0f, outlet.floodplainMetres - length);
    node.height = hillsideHeight(tile, edge, node, outlet, slope, length);

    // The node must stand above its outlet. It must also stand above a river beside it, by enough that the river is not
    // left perched on a spur once erosion has lowered the land.
    const float bankShare = 0.1f + 0.45f * geology.weatheringShare();
    const float aboveRiver =
        nearest.riverLevel + bankShare * slope * std::max(0.0f, nearest.distance - outlet.floodplainMetres);
    node.height = std::max({node.height, outlet.height + minFall * length, aboveRiver});
    if (node.metresInsideLake > 0) return submerged(middle, node);

    if (mayHoldStream) maybeAddStream(tile, edge, outlet, length, node);
    maybeAddCirque(tile, mixBits(edge.hash), node);
    node.floodplainMetres = std::max(node.floodplainMetres, geology.floorWidth(node.flow, node.uplift));
    return node;
}

}  // namespace ridgeline::terrain
