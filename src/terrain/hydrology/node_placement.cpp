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
    const double left = across(edge.corner(1).place - edge.a->place);
    const std::array sides{across(edge.corner(-1).place - edge.a->place), left};
    const double room = sides[across(displacement) * left > 0 ? 1 : 0];
    return displacement * std::min(1.0, std::abs(room) / (0.8 * (chord.x * chord.x + chord.z * chord.z) + 1e-9));
}

/// The displacement of a node on a river. Levels much coarser than a meander wander at random, the level that matches
/// it swings from side to side on gentle ground, and finer levels round off the curve.
Vector riverDisplacement(const Refinement& tile, const ParentEdge& edge) {
    const Vector chord = edge.b->place - edge.a->place;
    // Rivers run straight into and out of a confluence, so that they cannot swing across each other.
    const bool fromConfluence = isConfluence(*edge.a);
    const bool toConfluence = isConfluence(*edge.b);
    const Vector leaving = fromConfluence ? chord.unit() : RefinedNodes::heading(*edge.a, 2);
    const Vector arriving = toConfluence ? chord.unit() : RefinedNodes::heading(*edge.b, 2);
    // This is the offset from the chord of the middle of a Hermite curve with those tangents.
    const Vector curve = (leaving - arriving) * (chord.length() / 8);

    constexpr double meanderInHalfWidths = 30;
    constexpr double shortestMeander = 130;  // Metres.
    constexpr double longestMeander = 420;
    constexpr double steepestMeander = 0.02;  // Rise over run.
    const double halfWidth{tile.geology->halfWidth(edge.a->flow)};
    const double meanderInSpacings =
        std::clamp(meanderInHalfWidths * halfWidth, shortestMeander, longestMeander) / tile.spacing;
    const double wander = double{signedFloat(edge.hash, 0)} * (0.12 + 0.1 * double{tile.settings().warp});
    if (fromConfluence || toConfluence)
        return curve * 0.5 + chord.turned() * (meanderInSpacings < 0.15 ? wander * 0.7 : 0);
    // The spacing halves on each level, so at most one level has a meander of 1.4 to 2.8 spacings. That one makes the
    // bends, and finer ones exaggerate the curve.
    if (meanderInSpacings >= 2.8 || tile.level == tile.geology->finestLevel())
        return curve * (meanderInSpacings < 5.6 ? 1.9 : 1.2);
    const bool gentle = double{edge.a->height - edge.b->height} < steepestMeander * chord.length();
    if (meanderInSpacings < 1.4 || !gentle) return curve + chord.turned() * wander;
    // The two halves of a link of the level above swing opposite ways.
    const Cell start{edge.i - latticeSteps[edge.along].i, edge.j - latticeSteps[edge.along].j};
    const double side = start.i % 4 == 0 && start.j % 4 == 0 ? 1 : -1;
    return curve + chord.turned() * (side * (0.2 + 0.3 * double{unitFloat(edge.hash, 0)}));
}

/// The displacement of a node that is not on a river: random jitter, and a pull toward the far corners. That pull, as
/// in Loop's subdivision, keeps the triangles from growing thin.
Vector dryDisplacement(const Refinement& tile, const ParentEdge& edge, Vector midpoint) {
    constexpr double loopWeight = 0.125;
    const Vector chord = edge.b->place - edge.a->place;
    const Vector pull = ((edge.corner(-1).place - midpoint) + (edge.corner(1).place - midpoint)) * loopWeight;
    const double shareOfChord =
        tile.level < Geology::firstGullyLevel ? 0.09 + 0.045 * double{tile.settings().warp} : 0.13;
    const Vector jitter =
        chord.turned() * double{signedFloat(edge.hash, 0)} + chord * double{signedFloat(edge.hash, 1)};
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
    Node& node = tile.middleOf(edge);
    node = {.place = midpoint + offset,
            .uplift = (edge.a->uplift + edge.b->uplift) / 2,
            .landMask = (edge.a->landMask + edge.b->landMask) / 2};
    const bool mayBeOnCone = tile.level <= lastBedrockLevel || edge.a->cone > 0 || edge.b->cone > 0;
    if (mayBeOnCone && tile.geology->volcanoes().any()) node.cone = tile.geology->volcanoes().coneAt(node.place);
}

/// Replaces the values that the new nodes averaged from their parents with exact ones.
void sampleBedrock(Refinement& tile) {
    std::vector<Vector> places;
    places.reserve(tile.edges.size());
    for (const ParentEdge& edge : tile.edges) places.push_back(tile.middleOf(edge).place);
    const std::vector<Geology::Bedrock> bedrock = tile.geology->bedrockAt(places);
    for (std::size_t i = 0; i < tile.edges.size(); ++i) {
        tile.middleOf(tile.edges[i]).uplift = bedrock[i].uplift;
        tile.middleOf(tile.edges[i]).landMask = bedrock[i].landMask;
    }
}

}  // namespace

void placeNodes(Refinement& tile) {
    for (const ParentEdge& edge : tile.edges) placeNode(tile, edge);
    if (tile.level <= lastBedrockLevel) sampleBedrock(tile);
}

}  // namespace ridgeline::terrain
