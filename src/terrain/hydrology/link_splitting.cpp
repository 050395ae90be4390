// Gives the new node on each link its height, flow and lake. Flat water is a level stretch at a link's end.
//
// `tile` is the part of a level (one triangular lattice) that is being built from the next coarser level, its parent.
// Each new node lies in the middle of one of the parent's edges, from `a` to `b`. That edge is a link if `a` drains
// along it, and `farCorner` gives the third node of the triangle on either side. See refinement.hpp, and
// drainage_lattice.hpp for a node's fields.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `strata` is how far beds of rock make cliffs and
// waterfalls; `lakes` is how likely lakes are.
//
// unitFloat (0 to 1) and signedFloat (-1 to 1) each read one of the four 16-bit parts of a hash.
#include "terrain/hydrology/link_splitting.hpp"

#include <algorithm>

namespace ridgeline::terrain {
namespace {

/// Metres over which water stays level about a node: across its lake, or around a confluence.
float flatWaterRadius(const Geology& geology, const Node& node) {
    constexpr float leastConfluenceMetres = 30;
    constexpr float confluenceHalfWidths = 5.5f;
    constexpr float pastShoreMetres = 80;
    const float aroundConfluence =
        isConfluence(node) ? leastConfluenceMetres + confluenceHalfWidths * geology.halfWidth(node.flow) : 0;
    // `metresInsideLake` is the metres to the shore, and hugely negative where there is no lake.
    const float acrossLake = node.metresInsideLake * 1.1f + pastShoreMetres;
    return std::max(aroundConfluence, acrossLake);
}

/// The level water at each end of a link that is `length` metres long.
FlatWater flatWaterOn(const Refinement& tile, const ParentEdge& edge, float length) {
    // New lakes and confluences appear only on levels with streams. Below those, the parent's values stand.
    if (edge.a->flow == 0 || (tile.level > 1 && !tile.geology->hasStreams(tile.level - 1)))
        return {edge.a->flatWaterAtStart, edge.a->flatWaterAtEnd};
    constexpr float largestShare = 0.48f;  // Of the link, for each end. The rest is left for the river to fall in.
    const auto flatWater = [&](const Node& node, float inherited) {
        return std::max(inherited, std::min(flatWaterRadius(*tile.geology, node), largestShare * length));
    };
    return {flatWater(*edge.a, edge.a->flatWaterAtStart), flatWater(*edge.b, edge.a->flatWaterAtEnd)};
}

/// The share of a side valley's fall that lies below a point `lower` metres from its mouth, given that it first crosses
/// the nearly level floor of the main valley.
float fallAcrossFloodplain(const ParentEdge& edge, float lower, float length) {
    constexpr float floorSlope = 0.03f;  // Relative to the slope of the rest.
    const float floor = std::min(edge.b->floodplainMetres - edge.a->floodplainMetres, length);
    return (std::max(0.0f, lower - floor) + floorSlope * lower) / (length - floor + floorSlope * length);
}

/// How far a side valley's profile bulges upward. Ice cut the main valley deeper than its branches, which hang above
/// it.
float hangingValleyBulge(const Settings& settings, const ParentEdge& edge) {
    // `floodplainMetres` is metres of level floor, so more of it at `b` marks a link that enters a wider valley.
    if (settings.glaciers == 0 || edge.b->floodplainMetres <= edge.a->floodplainMetres + 1) return 0;
    return 0.7f * glaciationOfValley(settings, edge.a->uplift);
}

/// How far the new node lies above (toward 1) or below (toward -1) an even slope. Long valleys sag, so that they
/// steepen toward their heads, and mountain streams come down in random steps.
float profileBulge(const Refinement& tile, const ParentEdge& edge, float length) {
    constexpr float torrentSlope = 0.08f;         // Rise over run.
    constexpr double widestTorrentSpacing = 200;  // Metres between nodes, like the next.
    constexpr double narrowestSaggingSpacing = 300;
    const bool torrent = edge.a->flow > 0 && edge.a->height - edge.b->height > torrentSlope * length &&
                         tile.spacing < widestTorrentSpacing;
    const float randomness = torrent ? 1.3f : 0.25f;
    // Simulated erosion makes a valley sag by itself.
    const float sag = tile.spacing > narrowestSaggingSpacing
                          ? 0.3f * (1 - tile.geology->weatheringShare()) - hangingValleyBulge(tile.settings(), edge)
                          : 0;
    return std::clamp(signedFloat(edge.hash, /*part=*/2) * randomness - sag, -0.95f, 0.95f);
}

/// Whether a river crosses a hard bed of rock, which gathers its fall into one half of the link. Repeated level after
/// level, that makes a waterfall.
bool isOnHardBed(const Refinement& tile, const ParentEdge& edge, float length) {
    constexpr float highestFall = 60;       // Metres.
    constexpr float gentlestSlope = 0.04f;  // Rise over run.
    const float strata = tile.settings().strata;
    if (strata == 0 || edge.a->flow == 0 || edge.a->volcanoHeight > 0 || tile.spacing > 200) return false;
    const float fall = edge.a->height - edge.b->height;
    const float slope = fall / length;
    // Where nodes are over 100 m apart the chance is fixed. On finer levels it grows with the slope.
    const float chance = strata * (tile.spacing > 100 ? 0.5f : slope * 12);
    return fall < highestFall && slope > gentlestSlope && unitFloat(edge.hash, /*part=*/1) < chance;
}

/// 0 to 1: the share of a link's fall that lies below its new node, which is `upper` metres from the link's start and
/// `lower` from its end.
float fallBelowNode(const Refinement& tile, const ParentEdge& edge, float upper, float lower, FlatWater flatWater) {
    const float length = upper + lower;
    float share = remainingFall(upper / length, length, flatWater.atStart, flatWater.atEnd);
    if (edge.b->floodplainMetres > edge.a->floodplainMetres + 1)
        share = std::min(share, fallAcrossFloodplain(edge, lower, length));
    share += share * (1 - share) * profileBulge(tile, edge, length);
    // A hard bed puts 94% of the fall in one half, chosen at random, unless one half has most of it already.
    if (isOnHardBed(tile, edge, length) && share > 0.2f && share < 0.8f)
        return signedFloat(edge.hash, /*part=*/2) > 0 ? 0.94f : 0.06f;
    return share;
}

/// The new node's height, with `share` of the link's fall below it. It lies between those of the link's ends, so water
/// still runs downhill.
float heightOnLink(const Refinement& tile, const ParentEdge& edge, const Node& node, float share) {
    const Node& a = *edge.a;
    const Node& b = *edge.b;
    // A valley follows a cone's curve, but flat water stays level.
    const float onCone = share > 0 && share < 1
                             ? (node.volcanoHeight - b.volcanoHeight) - (a.volcanoHeight - b.volcanoHeight) * share
                             : 0;
    float height = b.height + (a.height - b.height) * share + onCone;
    // A dry valley above the floodplain eases toward a smooth curve through its neighbours, as `rugged` falls to 0.
    const float rugged = tile.geology->ruggedness(tile.level, node);
    if (a.flow == 0 && b.floodplainMetres == 0 && rugged < 1)
        height += (butterflyHeight(edge, node) - height) * (1 - rugged);
    return std::clamp(node.metresInsideLake > 0 ? node.lakeLevel : height, b.height, a.height);
}

/// By chance, puts a small lake on a gentle river that is clear of other lakes. `room` is the metres to the nearer
/// parent.
void maybeAddLake(Refinement& tile, const ParentEdge& edge, float room) {
    constexpr float lowestLake = 3;     // Metres. A lower one would merge with the sea.
    constexpr float lakeChance = 0.3f;  // At a `lakes` of 1.
    Node& node = tile.newNodeOn(edge);
    const bool gentle = edge.a->height - edge.b->height < 0.3f * room;
    const bool clear = edge.a->metresInsideLake == noLake && edge.b->metresInsideLake == noLake &&
                       edge.farCorner(/*side=*/-1).metresInsideLake == noLake &&
                       edge.farCorner(/*side=*/1).metresInsideLake == noLake;
    if (node.flow == 0 || !tile.geology->hasStreams(tile.level) || !gentle || !clear || node.height < lowestLake)
        return;
    if (unitFloat(edge.hash, /*part=*/3) >= tile.settings().lakes * lakeChance) return;
    node.metresInsideLake =
        std::min(room, static_cast<float>(tile.spacing)) * (0.2f + 0.16f * unitFloat(edge.hash, /*part=*/1));
    node.lakeLevel = node.height;
}

/// Completes the new node of one link, and returns the flat water of the half above it.
FlatWater splitLink(Refinement& tile, const ParentEdge& edge) {
    const Node& a = *edge.a;
    const Node& b = *edge.b;
    Node& node = tile.newNodeOn(edge);
    const float upper = distanceBetween(a, node);
    const float lower = distanceBetween(node, b);
    const FlatWater flatWater = flatWaterOn(tile, edge, upper + lower);
    node.outlet = edge.along;
    node.flow = a.flow;
    node.flatWaterAtStart = std::max(0.0f, flatWater.atStart - upper);
    node.flatWaterAtEnd = std::min(flatWater.atEnd, lower);
    node.floodplainMetres = std::max(tile.geology->floorWidth(node.flow, node.uplift), b.floodplainMetres - lower);

    // A lake lies along its river, and reaches only a little way up a dry valley.
    const float distanceWeight = a.flow > 0 ? 1 : 2.2f;
    spreadLake(node, a, upper * distanceWeight);
    spreadLake(node, b, lower * distanceWeight);

    node.height = heightOnLink(tile, edge, node, fallBelowNode(tile, edge, upper, lower, flatWater));
    // A node that could not take the lake's level is not in the lake.
    if (node.height != node.lakeLevel) node.metresInsideLake = std::min(node.metresInsideLake, 0.0f);
    maybeAddLake(tile, edge, std::min(upper, lower));
    return {.atStart = std::min(flatWater.atStart, upper), .atEnd = std::max(0.0f, flatWater.atEnd - lower)};
}

}  // namespace

std::vector<FlatWater> splitLinks(Refinement& tile) {
    std::vector<FlatWater> upperHalves;
    for (const ParentEdge& edge : tile.edges) {
        if (edge.isLink()) upperHalves.push_back(splitLink(tile, edge));
    }
    return upperHalves;
}

}  // namespace ridgeline::terrain
