// Moves each new node away from the midpoint of its edge. The chord is the vector from `a` to `b`, and adding
// `chord.perpendicular()` moves a node sideways.
//
// `tile` is the part of a level (one triangular lattice) that is being built from the next coarser level, its parent.
// Each new node lies in the middle of one of the parent's edges, from `a` to `b`. That edge is a link if `a` drains
// along it, and `farCorner` gives the third node of the triangle on either side. See refinement.hpp, and
// drainage_lattice.hpp for a node's fields.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `warp` is how far noise bends ridges and valleys.
//
// unitFloat (0 to 1) and signedFloat (-1 to 1) each read one of the four 16-bit parts of a hash.
#include "terrain/hydrology/node_placement.hpp"

#include <algorithm>

namespace ridgeline::terrain {
namespace {

/// Shortens a displacement if the triangle that it enters is thin, so that valleys keep apart.
inline Vector withinTriangles(Vector displacement, const ParentEdge& edge) {
    const Vector chord = edge.b->place - edge.a->place;
    // `across` is the signed distance from the edge, times the edge's length. `room` is that of the far corner on the
    // side toward which the node moves.
    const auto across = [&](Vector offset) { return chord.x * offset.z - chord.z * offset.x; };
    const double left = across(edge.farCorner(1).place - edge.a->place);
    const std::array sides{across(edge.farCorner(-1).place - edge.a->place), left};
    const double room = sides[across(displacement) * left > 0 ? 1 : 0];
    return displacement * std::min(1.0, std::abs(room) / (0.8 * (chord.x * chord.x + chord.z * chord.z) + 1e-9));
}

/// The displacement of a node on a river. Levels much coarser than a meander wander at random, the level that matches
/// it swings from side to side on gentle ground, and finer levels follow the river's curve, and deepen its bends.
Vector riverDisplacement(const Refinement& tile, const ParentEdge& edge) {
    const Vector chord = edge.b->place - edge.a->place;
    // Rivers run straight into and out of a confluence, so that they cannot swing across each other.
    const bool fromConfluence = isConfluence(*edge.a);
    const bool toConfluence = isConfluence(*edge.b);
    // `riverTangent` is the river's unit tangent at a node. The parent's nodes are two steps apart in this window.
    const Vector leaving = fromConfluence ? chord.unit() : RefinedNodes::riverTangent(*edge.a, /*steps=*/2);
    const Vector arriving = toConfluence ? chord.unit() : RefinedNodes::riverTangent(*edge.b, /*steps=*/2);
    // This is the offset from the chord of the middle of a Hermite curve with those tangents.
    const Vector curve = (leaving - arriving) * (chord.length() / 8);

    constexpr double meanderInHalfWidths = 30;
    constexpr double shortestMeander = 130;  // Metres.
    constexpr double longestMeander = 420;
    constexpr double steepestMeander = 0.02;  // Rise over run.
    const double halfWidth{tile.geology->halfWidth(edge.a->flow)};
    const double meanderInSpacings =
        std::clamp(meanderInHalfWidths * halfWidth, shortestMeander, longestMeander) / tile.spacing;
    // A random sideways offset, as a share of the chord.
    const double wander = double{signedFloat(edge.hash, /*part=*/0)} * (0.12 + 0.1 * double{tile.settings().warp});
    // Beside a confluence, take half of the curve. Wander, at 70% of the usual, only on levels so coarse that a meander
    // is under 0.15 spacings.
    if (fromConfluence || toConfluence)
        return curve * 0.5 + chord.perpendicular() * (meanderInSpacings < 0.15 ? wander * 0.7 : 0);
    // The spacing halves on each level, so at most one level has a meander of 1.4 to 2.8 spacings. That one makes the
    // bends. The next, at 2.8 to 5.6 spacings, deepens them with 1.9 times the curve's offset, and finer ones take 1.2
    // times. The finest level never starts bends of its own.
    if (meanderInSpacings >= 2.8 || tile.level == tile.geology->finestLevel())
        return curve * (meanderInSpacings < 5.6 ? 1.9 : 1.2);
    const bool gentle = double{edge.a->height - edge.b->height} < steepestMeander * chord.length();
    // The level is too coarse for meanders, or the river too steep.
    if (meanderInSpacings < 1.4 || !gentle) return curve + chord.perpendicular() * wander;
    // `start` is the indices of `edge.a`. Both are multiples of 4 only at a node from two levels up, where the first
    // half of that level's link starts. So the two halves swing opposite ways, by 0.2 to 0.5 of the chord.
    const Cell start{edge.i - latticeSteps[edge.along].i, edge.j - latticeSteps[edge.along].j};
    const double side = start.i % 4 == 0 && start.j % 4 == 0 ? 1 : -1;
    return curve + chord.perpendicular() * (side * (0.2 + 0.3 * double{unitFloat(edge.hash, /*part=*/0)}));
}

/// The displacement of a node that is not on a river: random jitter, and a pull toward the far corners. That pull, as
/// in Loop's subdivision, keeps the triangles from growing thin.
Vector dryDisplacement(const Refinement& tile, const ParentEdge& edge, Vector midpoint) {
    constexpr double loopWeight = 0.125;
    const Vector chord = edge.b->place - edge.a->place;
    const Vector pull = ((edge.farCorner(-1).place - midpoint) + (edge.farCorner(1).place - midpoint)) * loopWeight;
    // The size of the jitter. `warp` changes it for valleys, but not for the gullies of the finer levels.
    const double shareOfChord =
        tile.level < Geology::firstGullyLevel ? 0.09 + 0.045 * double{tile.settings().warp} : 0.13;
    const Vector jitter = chord.perpendicular() * double{signedFloat(edge.hash, /*part=*/0)} +
                          chord * double{signedFloat(edge.hash, /*part=*/1)};
    return pull + withinTriangles(jitter * shareOfChord, edge);
}

/// Resets the edge's new node to a displaced midpoint, with the mean of its parents' uplift and land mask.
void placeNode(Refinement& tile, const ParentEdge& edge) {
    const Vector midpoint = (edge.a->place + edge.b->place) * 0.5;
    const bool onRiver = edge.isLink() && edge.a->flow > 0;
    Vector offset =
        onRiver ? withinTriangles(riverDisplacement(tile, edge), edge) : dryDisplacement(tile, edge, midpoint);
    const double limit = maxDisplacement * tile.spacing;
    if (offset.x * offset.x + offset.z * offset.z > limit * limit) offset = offset.unit() * limit;
    Node& node = tile.newNodeOn(edge);
    node = {.place = midpoint + offset,
            .uplift = (edge.a->uplift + edge.b->uplift) / 2,
            .landMask = (edge.a->landMask + edge.b->landMask) / 2};
    const bool mayBeOnCone = tile.level <= lastBedrockLevel || edge.a->volcanoHeight > 0 || edge.b->volcanoHeight > 0;
    if (mayBeOnCone && tile.geology->volcanoes().any())
        node.volcanoHeight = tile.geology->volcanoes().coneHeightAt(node.place);
}

/// Replaces the values that the new nodes averaged from their parents with exact ones.
void sampleBedrock(Refinement& tile) {
    std::vector<Vector> places;
    places.reserve(tile.edges.size());
    for (const ParentEdge& edge : tile.edges) places.push_back(tile.newNodeOn(edge).place);
    const std::vector<Geology::Bedrock> bedrock = tile.geology->bedrockAt(places);
    for (std::size_t i = 0; i < tile.edges.size(); ++i) {
        tile.newNodeOn(tile.edges[i]).uplift = bedrock[i].uplift;
        tile.newNodeOn(tile.edges[i]).landMask = bedrock[i].landMask;
    }
}

}  // namespace

void placeNodes(Refinement& tile) {
    for (const ParentEdge& edge : tile.edges) placeNode(tile, edge);
    if (tile.level <= lastBedrockLevel) sampleBedrock(tile);
}

}  // namespace ridgeline::terrain
