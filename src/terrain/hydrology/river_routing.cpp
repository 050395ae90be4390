// Routes tiles of the root lattice, the coarsest of the drainage network. Each node has six neighbours, and a link
// is the edge along which it drains. The core is the tile's own nodes, and the margin is those around it that are also
// worked on. A round is one pass over the nodes. docs/contributors/land.md explains the method.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `warp` is how far noise bends ridges and valleys;
// `lakes` is how likely lakes are; `ranges` is how far mountains gather into belts.
//
// unitFloat (0 to 1) and signedFloat (-1 to 1) each read one of the four 16-bit parts of a hash.
#include "terrain/hydrology/river_routing.hpp"

#include <algorithm>
#include <limits>

namespace ridgeline::terrain {
namespace {

/// Bounds on the search, which let each tile be routed on its own.
struct RoutingLimits {
    int mostLinksToSea;        ///< The most links between a node and the sea.
    int linksCountedUpstream;  ///< Links upstream that are counted in a river's flow.
    float inlandPenalty;       ///< Metres of climb that a river will make to avoid ending in a lake.
    float maxFlow;             ///< The cap on Node::flow, and so on a river's width.
    int tilesAcross;  ///< Tiles along a side of a group, which is routed at once so that they share one margin.

    /// Whatever lies further out than this can change nothing in the tile's window.
    [[nodiscard]] constexpr int margin() const { return Nodes::margin + 1 + linksCountedUpstream + 1 + mostLinksToSea; }
};

constexpr RoutingLimits shortRivers{
    .mostLinksToSea = 13, .linksCountedUpstream = 9, .inlandPenalty = 400, .maxFlow = 40, .tilesAcross = 1};
constexpr RoutingLimits longRivers{
    .mostLinksToSea = 28, .linksCountedUpstream = 18, .inlandPenalty = 700, .maxFlow = 160, .tilesAcross = 4};

Cell cellOf(Cell tile, int i, int j) { return {tile.i * Nodes::core + i, tile.j * Nodes::core + j}; }

/// Where a node of the root lattice lies. `hash` is its own.
Vector placeOf(const Geology& geology, Cell cell, std::uint64_t hash) {
    const double jitter = geology.spacing(/*level=*/0) * (0.16 + 0.035 * double{geology.settings().warp});
    const Vector offset{double{signedFloat(hash, /*part=*/0)}, double{signedFloat(hash, /*part=*/1)}};
    return geology.rootPlace(cell) + offset * (jitter / std::max(1.0, offset.length()));
}

/// A node with no outlet and no lake. `cost` is that of its path to the sea, which becomes its height.
Node nodeOn(const Geology& geology, Vector place, const Geology::Bedrock& bedrock, float cost, float flow) {
    Node node{.place = place,
              .height = cost > 0 ? cost * geology.trunkHeightScale() : cost,
              .uplift = bedrock.uplift,
              .landMask = bedrock.landMask,
              .flow = flow,
              .volcanoHeight = geology.volcanoes().coneHeightAt(place),
              .outlet = noDirection};
    // No river rises on the upper part of a volcano. A flow of 1 is a node that nothing drains to.
    if (node.flow == 1 && node.volcanoHeight > geology.volcanoes().highestSpringMetres()) node.flow = 0;
    node.floodplainMetres = geology.floorWidth(node.flow, node.uplift);
    return node;
}

/// A tile that lies wholly in the deep sea, where nothing need be routed. Nothing, for any other.
std::optional<Nodes> openSeaTile(const Geology& geology, Cell tile) {
    constexpr int first = -Nodes::margin;
    constexpr int last = Nodes::core + Nodes::margin;
    std::vector<Vector> places;
    for (int j = first; j <= last; ++j) {
        for (int i = first; i <= last; ++i)
            places.push_back(placeOf(geology, cellOf(tile, i, j), geology.hash(/*level=*/0, cellOf(tile, i, j))));
    }
    const std::vector<Geology::Bedrock> bedrock = geology.bedrockAt(places);
    if (std::ranges::any_of(bedrock, [](const Geology::Bedrock& each) { return each.baseHeight >= Geology::deepSea; }))
        return std::nullopt;
    std::optional<Nodes> nodes{std::in_place};
    for (std::size_t index = 0; index < places.size(); ++index) {
        constexpr int side = last - first + 1;
        nodes->at(first + static_cast<int>(index) % side, first + static_cast<int>(index) / side) =
            nodeOn(geology, places[index], bedrock[index], /*cost=*/bedrock[index].baseHeight, /*flow=*/0);
    }
    return nodes;
}

/// Routes the group that begins at `tile`. It works on a wider square, whose valid part shrinks by a node in each
/// round.
template <const RoutingLimits& Limits>
class TrunkRouter {
public:
    TrunkRouter(const Geology& geology, Cell tile) : geology_(&geology) {
        forEachWithin(margin, [&](std::size_t, int i, int j) {
            hash_.push_back(geology.hash(/*level=*/0, cellOf(tile, i, j)));
            places_.push_back(placeOf(geology, cellOf(tile, i, j), hash_.back()));
        });
        bedrock_ = geology.bedrockAt(places_);
        findCosts();
        findOutlets();
        countFlow();
    }

    /// The routed tiles, row by row, each with the margin that `Nodes` keeps.
    [[nodiscard]] std::vector<Nodes> tiles() const {
        std::vector<Nodes> all(std::size_t{Limits.tilesAcross} * Limits.tilesAcross);
        for (int k = 0; Nodes & nodes : all) {
            const int west = k % Limits.tilesAcross * Nodes::core;
            const int north = k++ / Limits.tilesAcross * Nodes::core;
            for (int j = -Nodes::margin; j <= Nodes::core + Nodes::margin; ++j) {
                for (int i = -Nodes::margin; i <= Nodes::core + Nodes::margin; ++i)
                    nodes.at(i, j) = nodeAt(indexOf(west + i, north + j));
            }
        }
        return all;
    }

private:
    static constexpr int margin = Limits.margin();
    static constexpr int core = Limits.tilesAcross * Nodes::core;
    static constexpr int side = core + 2 * margin + 1;

    static std::size_t indexOf(int i, int j) { return static_cast<std::size_t>((j + margin) * side + i + margin); }

    /// The index of a node's neighbour. Nodes are stored in rows of `side`.
    static std::size_t neighbourOf(std::size_t index, Direction direction) {
        return index + static_cast<std::size_t>(latticeSteps[direction].j * side + latticeSteps[direction].i);
    }

    /// Visits the nodes within `reach` of the group's core.
    template <class Visit>
    static void forEachWithin(int reach, const Visit& visit) {
        for (int j = -reach; j <= core + reach; ++j) {
            for (int i = -reach; i <= core + reach; ++i) visit(indexOf(i, j), i, j);
        }
    }

    /// The finished node at `index`. Its height is its path cost, scaled by `trunkHeightScale` where that is above 0.
    [[nodiscard]] Node nodeAt(std::size_t index) const {
        const float flow = isDeepSea(index) ? 0 : std::min(flows_[index], Limits.maxFlow);
        Node node = nodeOn(*geology_, places_[index], bedrock_[index], costs_[index], flow);
        node.outlet = outlets_[index];
        if (hasLake(index, node)) {
            node.metresInsideLake = lakeRadius(index);
            node.lakeLevel = node.height;
        }
        return node;
    }

    /// A lake forms wherever a river ends inland, and by chance at other nodes.
    [[nodiscard]] bool hasLake(std::size_t index, const Node& node) const {
        constexpr float lowestLake = 3;     // Metres. A lower one would merge with the sea.
        constexpr float lakeChance = 0.4f;  // For each node, at a `lakes` of 1.
        if (!isDeepSea(index) && node.outlet == noDirection) return true;
        return node.height > lowestLake && node.volcanoHeight == 0 &&
               unitFloat(hash_[index], /*part=*/2) < geology_->settings().lakes * lakeChance;
    }

    /// Metres: 20% to 40% of the distance to the nearest node, so that two lakes never touch.
    [[nodiscard]] float lakeRadius(std::size_t index) const {
        double nearest = geology_->spacing(/*level=*/0);
        for (Direction direction = 0; direction < directions; ++direction)
            nearest = std::min(nearest, (places_[neighbourOf(index, direction)] - places_[index]).length());
        return static_cast<float>(nearest) * (0.2f + 0.2f * unitFloat(hash_[index], /*part=*/3));
    }

    [[nodiscard]] bool isDeepSea(std::size_t index) const { return bedrock_[index].baseHeight < Geology::deepSea; }

    /// The extra cost of a link whose middle lies higher on a volcano than either end: three times that excess.
    [[nodiscard]] float volcanoCrossingCost(std::size_t a, std::size_t b) const {
        const Volcanoes& volcanoes = geology_->volcanoes();
        const float middle = volcanoes.coneHeightAt((places_[a] + places_[b]) * 0.5);
        if (middle == 0) return 0;
        return 3 * std::max(0.0f,
                            middle - std::max(volcanoes.coneHeightAt(places_[a]), volcanoes.coneHeightAt(places_[b])));
    }

    /// Metres that a river rises from `downstream` to its neighbour `upstream`, if no volcano lies between.
    [[nodiscard]] float linkCost(std::size_t upstream, std::size_t downstream) const {
        constexpr float lowlandRise = 3;    // Metres a link.
        constexpr float mountainRise = 42;  // Metres more, at a routing cost of 1.
        // Costs that differ widely between neighbouring links gather rivers into trees.
        const float chance = unitFloat(hash_[upstream] * 3 + hash_[downstream], /*part=*/3);
        const float randomFactor = 0.4f + 2.6f * chance * chance;
        const float baseRise = std::max(0.0f, bedrock_[upstream].baseHeight - bedrock_[downstream].baseHeight);
        return baseRise + (lowlandRise + mountainRise * bedrock_[upstream].routingCost) * randomFactor;
    }

    /// Finds each node's cheapest path to the deep sea. That cost becomes the node's height, so water only descends.
    void findCosts() {
        for (std::vector<float>& costs : linkCosts_)
            costs.assign(places_.size(), std::numeric_limits<float>::infinity());
        forEachWithin(margin - 1, [&](std::size_t index, int, int) {
            // The deep sea's nodes drain nowhere.
            if (isDeepSea(index)) return;
            const bool byVolcano = geology_->volcanoes().mayCover(Box::around(places_[index], geology_->spacing(0)));
            for (Direction direction = 0; direction < directions; ++direction) {
                const std::size_t other = neighbourOf(index, direction);
                linkCosts_[direction][index] =
                    linkCost(index, other) + (byVolcano ? volcanoCrossingCost(index, other) : 0);
            }
        });
        costs_.resize(places_.size());
        forEachWithin(margin, [&](std::size_t index, int, int) {
            costs_[index] = bedrock_[index].baseHeight + (isDeepSea(index) ? 0 : Limits.inlandPenalty);
        });
        // Bellman and Ford's relaxation. After n rounds, a cost depends only on what lies within n links.
        std::vector<float> next = costs_;
        for (int round = 1; round <= Limits.mostLinksToSea; ++round) {
            forEachWithin(margin - round, [&](std::size_t index, int, int) {
                const auto lesser = [&](Direction a, Direction b) {
                    return std::min(costVia(index, a), costVia(index, b));
                };
                next[index] = std::min(std::min(costs_[index], lesser(0, 1)), std::min(lesser(2, 3), lesser(4, 5)));
            });
            costs_.swap(next);
        }
    }

    /// The cost of a node's path if its first step is in `direction`.
    [[nodiscard]] float costVia(std::size_t index, Direction direction) const {
        return costs_[neighbourOf(index, direction)] + linkCosts_[direction][index];
    }

    /// Each node drains to the lower neighbour through which its path is cheapest, if it has a lower neighbour.
    void findOutlets() {
        outlets_.assign(places_.size(), noDirection);
        forEachWithin(margin - Limits.mostLinksToSea - 1, [&](std::size_t index, int, int) {
            if (isDeepSea(index)) return;
            float least = 1e9f;
            for (Direction direction = 0; direction < directions; ++direction) {
                if (costs_[neighbourOf(index, direction)] >= costs_[index] || costVia(index, direction) >= least)
                    continue;
                least = costVia(index, direction);
                outlets_[index] = direction;
            }
        });
    }

    /// Flow accumulation: each round passes every node's count one link downstream.
    void countFlow() {
        flows_.assign(places_.size(), 1);
        std::vector<float> next(places_.size());
        for (int round = 1; round <= Limits.linksCountedUpstream; ++round) {
            std::ranges::fill(next, 1.0f);
            forEachWithin(margin - Limits.mostLinksToSea - round, [&](std::size_t index, int, int) {
                if (outlets_[index] != noDirection) next[neighbourOf(index, outlets_[index])] += flows_[index];
            });
            flows_.swap(next);
        }
    }

    const Geology* geology_;
    std::vector<std::uint64_t> hash_;
    std::vector<Vector> places_;
    std::vector<Geology::Bedrock> bedrock_;
    std::array<std::vector<float>, directions> linkCosts_;
    std::vector<float> costs_;
    std::vector<Direction> outlets_;
    std::vector<float> flows_;
};

template <const RoutingLimits& Limits>
Nodes routedInGroup(const Geology& geology, Cell tile, const RoutedGroups& groups) {
    // The world's origin lies in the middle of a group, since most visits are near it.
    constexpr int across = Limits.tilesAcross;
    const auto within = [](std::int64_t index) { return ((index + across / 2) % across + across) % across; };
    const Cell first{tile.i - within(tile.i), tile.j - within(tile.j)};
    const auto group = groups.getOnce(first, [&] { return TrunkRouter<Limits>{geology, first}.tiles(); });
    return group->at(static_cast<std::size_t>(within(tile.j) * across + within(tile.i)));
}

}  // namespace

Nodes routeTrunkRivers(const Geology& geology, Cell tile, const RoutedGroups& groups) {
    // Nearly every tile round an island is open sea. Elsewhere the test would seldom pay.
    if (geology.settings().island > 0.5f) {
        if (const std::optional<Nodes> sea = openSeaTile(geology, tile)) return *sea;
    }
    if (geology.settings().ranges > 0) return routedInGroup<longRivers>(geology, tile, groups);
    return routedInGroup<shortRivers>(geology, tile, groups);
}

}  // namespace ridgeline::terrain
