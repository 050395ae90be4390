// Builds the valley and the river of one link. `Nodes::neighbourOf` gives a node's neighbour in a direction,
// `largestInflow` the neighbour whose river into it is the largest, and `riverTangent` the river's unit tangent there.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `strata` is how far beds of rock make cliffs and
// waterfalls; `erosion` is the depth of gullies.
#include "terrain/hydrology/link_segments.hpp"

#include <algorithm>

namespace ridgeline::terrain {
namespace {

/// A valley's radius of influence, as a multiple of its node's longest edge. At 0.58, or 1 / sqrt(3), the circles about
/// an equilateral triangle's corners would only just cover it.
constexpr float valleyInfluence = 0.9f;

constexpr float waterfallSlope = 0.5f;  ///< Rise over run of a link that, with `strata`, falls all at once.
constexpr float plungePool = 4;         ///< Metres by which a river's half-width grows below a waterfall.

/// The least-squares plane through a node's six neighbours, and how they differ from it.
struct PlaneFit {
    float longestEdge;  ///< Metres.
    float tiltX;        ///< Rise over run.
    float tiltZ;
    float hollow;  ///< The steepest rise from that plane to a neighbour.
};

PlaneFit fitPlane(const Node& node) {
    struct Edge {
        float x;
        float z;
        float rise;
    };
    std::array<Edge, directions> edges{};
    // The sums of the normal equations. Starting the diagonal at 1 keeps them from being singular.
    float xx = 1;
    float xz = 0;
    float zz = 1;
    float xh = 0;
    float zh = 0;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = Nodes::neighbourOf(node, direction);
        const Edge edge{static_cast<float>(other.place.x - node.place.x),
                        static_cast<float>(other.place.z - node.place.z), other.height - node.height};
        edges[direction] = edge;
        xx += edge.x * edge.x;
        xz += edge.x * edge.z;
        zz += edge.z * edge.z;
        xh += edge.x * edge.rise;
        zh += edge.z * edge.rise;
    }
    const float inverseDeterminant = 1 / (xx * zz - xz * xz);
    const float tiltX = (xh * zz - zh * xz) * inverseDeterminant;
    const float tiltZ = (zh * xx - xh * xz) * inverseDeterminant;
    float squareLongest = 0;
    float squareHollow = 0;
    for (const Edge& edge : edges) {
        const float squareLength = edge.x * edge.x + edge.z * edge.z;
        const float above = std::max(0.0f, edge.rise - edge.x * tiltX - edge.z * tiltZ);
        squareLongest = std::max(squareLongest, squareLength);
        squareHollow = std::max(squareHollow, above * above / (squareLength + 1));
    }
    return {.longestEdge = std::sqrt(squareLongest), .tiltX = tiltX, .tiltZ = tiltZ, .hollow = std::sqrt(squareHollow)};
}

/// Gives a valley of the finest level its gullies, one for each lattice spacing. They deepen with `tilt`, the slope of
/// its plane. `hillside` is 1 on a hillside, and near 0 on a valley's floor or in a lake.
void addGullies(const Geology& geology, const Node& node, float tilt, float hillside, Valley& valley) {
    constexpr float gentlestTilt = 0.15f;  // Gentler ground has no gullies.
    constexpr float depthOverWavelength = 0.26f;
    const int level = geology.finestLevel();
    const auto wavelength = static_cast<float>(geology.spacing(level));
    // The wave vector is the tilt turned by a right angle. The 0.02 avoids dividing by zero on level ground.
    valley.gullyWaveX = -valley.tiltZ / ((tilt + 0.02f) * wavelength);
    valley.gullyWaveZ = valley.tiltX / ((tilt + 0.02f) * wavelength);
    valley.gullyDepth = depthOverWavelength * wavelength * std::clamp(tilt - gentlestTilt, 0.0f, 0.9f) * hillside *
                        geology.ruggedness(level, node) * std::max(1.0f, geology.settings().erosion);
}

}  // namespace

Valley valleyOf(const Geology& geology, int level, const Node& node) {
    const Node& next = node.outlet == noDirection ? node : Nodes::neighbourOf(node, node.outlet);
    const auto [edge, tiltX, tiltZ, hollow] = fitPlane(node);
    const double longest = longestValley * geology.spacing(level);
    const Vector link = next.place - node.place;
    const Vector end =
        double{edge} > longest && link.length() > longest ? node.place + link.unit() * longest : next.place;
    const float reach = std::min(edge * valleyInfluence, static_cast<float>(longest));
    Valley valley{segmentOf(node.place, end, node.height, next.height, reach)};
    valley.tiltX = tiltX;
    valley.tiltZ = tiltZ;
    valley.lowestHeight = next.outlet == noDirection ? next.height : Nodes::neighbourOf(next, next.outlet).height;

    // A valley's sides approximate the slopes of the finer levels, which are not sampled. They must also be steep
    // enough to pass above every neighbouring node, or they would cut it down.
    // `floodplainMetres` and `metresInsideLake` are the metres of level floor or lake about the node, where the sides
    // flatten.
    const float hillside =
        std::clamp(1 - std::max(node.floodplainMetres, node.metresInsideLake) / (0.6f * edge), 0.02f, 1.0f);
    const float finer = geology.valleySlope(level + 2, node) * hillside;
    const float tilt = std::sqrt(tiltX * tiltX + tiltZ * tiltZ);
    valley.sideSlope =
        std::max({hollow, 0.33f * finer, level < Geology::firstGullyLevel - 1 ? finer - 0.6f * tilt : 0});

    // Sharp crests suit coarse levels. On fine ones the nodes themselves trace the crests, and sharp sides would look
    // like scoops.
    const int finerLevels = geology.finestLevel() - level;
    const float rugged = geology.ruggedness(level + 1, node) * node.landMask;
    valley.crestSharpness = rugged * std::min(0.33f * static_cast<float>(finerLevels), 1.0f);
    if (finerLevels == 0) addGullies(geology, node, tilt, hillside, valley);

    valley.hillsideSlope = geology.valleySlope(Geology::hillsideLevel, node) * hillside;
    // A coast is fully exposed as soon as the land mask has fallen by a thirtieth.
    valley.seaExposure = std::min((1 - node.landMask) * 30, 1.0f);
    valley.metresInsideLake = std::max(node.metresInsideLake, -geology.lakeMargin(level));
    if (node.metresInsideLake > -geology.lakeMargin(level)) valley.lakeLevel = node.lakeLevel;
    return valley;
}

void addReaches(const Geology& geology, int level, const Node& node, std::vector<Reach>& rivers) {
    const Node& next = Nodes::neighbourOf(node, node.outlet);
    const Vector chord = next.place - node.place;
    const auto length = static_cast<float>(chord.length());
    // The main stem curves on through the next node, while a tributary meets it head on.
    const bool main = Nodes::largestInflow(next) == &node;
    const Vector leaving = Nodes::riverTangent(node) * double{length};
    const Vector arriving = main ? Nodes::riverTangent(next) * double{length} : chord;
    // The cubic Hermite curve from this node (t = 0) to the next (t = 1), with those two tangents.
    const auto placeAt = [&](double t) {
        return t == 1 ? next.place
                      : node.place + chord * (t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
    };
    const auto heightAt = [&](float t) {
        if (t == 0) return node.height;
        return std::min(node.height,
                        next.height + (node.height - next.height) *
                                          remainingFall(t, length, node.flatWaterAtStart, node.flatWaterAtEnd));
    };
    // A node that no river runs into is a spring, where the river starts narrow.
    const bool spring = level == geology.finestLevel() && Nodes::largestInflow(node) == nullptr;
    constexpr float springHalfWidth = 0.5f;  // Metres.
    const float first = spring ? springHalfWidth : geology.halfWidth(node.flow);
    const float last = geology.halfWidth(main ? std::max(next.flow, node.flow) : node.flow);
    // Adds the part of the link between the shares `from` and `to`. `pool` and `endPool` widen its two ends, in metres.
    const auto add = [&](float from, float to, float height, float endHeight, float pool, float endPool) {
        Reach reach{segmentOf(placeAt(double{from}), placeAt(double{to}), height, endHeight,
                              riverInfluence(std::max(first, last) + std::max(pool, endPool), geology.spacing(level)))};
        reach.halfWidth = first + (last - first) * from + pool;
        reach.widening = (last - first) * (to - from) + (endPool - pool);
        reach.speed = speedAlong(reach);
        rivers.push_back(reach);
    };
    const bool finest = level == geology.finestLevel();
    const float fall = node.height - next.height;
    if (finest && geology.settings().strata > 0 && !spring && node.flatWaterAtStart + node.flatWaterAtEnd == 0 &&
        fall > waterfallSlope * length) {
        // A waterfall: a level lip, the whole drop within a tenth of the link, and then a plunge pool that widens and
        // narrows again. The drop is near the link's start, so that the rest lies in a gorge.
        add(/*from=*/0, /*to=*/0.1f, node.height, node.height, /*pool=*/0, /*endPool=*/0);
        add(/*from=*/0.1f, /*to=*/0.2f, node.height, next.height, /*pool=*/0, /*endPool=*/0);
        add(/*from=*/0.2f, /*to=*/0.4f, next.height, next.height, /*pool=*/0, /*endPool=*/plungePool);
        add(/*from=*/0.4f, /*to=*/1, next.height, next.height, /*pool=*/plungePool, /*endPool=*/0);
        return;
    }
    const int pieces = finest ? 3 : 2;
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) / static_cast<float>(pieces);
        const float to = static_cast<float>(piece + 1) / static_cast<float>(pieces);
        add(from, to, heightAt(from), heightAt(to), /*pool=*/0, /*endPool=*/0);
    }
}

}  // namespace ridgeline::terrain
