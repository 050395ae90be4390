#include "terrain/settlements/road_routing.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "core/a_star.hpp"
#include "terrain/sampling/coarse_erosion_view.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double nodeSpacing = 20;  ///< Metres between the nodes of the search.
constexpr int costTileSide = 16;    ///< Nodes along a tile, whose ground is sampled all at once.
constexpr float routingGrade =
    0.112f;  ///< Rise over run. It is under the steepest allowed, since smoothing shortens a road.
constexpr float deepestCut = 9.5f;        ///< Metres between a road and the ground.
constexpr float longestSpan = 170;        ///< Metres of open water.
constexpr float impassable = 1e9f;        ///< The routing cost of a node that no road may use.
constexpr double approachRadius = 34;     ///< Metres about a green, in which roads run straight.
constexpr double widestMargin = 240;      ///< Metres by which a road must be nearer to its own link than to any other.
constexpr double villageClearance = 430;  ///< Metres that a road keeps from the site of any village but its own two.
constexpr int costUnitsPerMetre = 10;     ///< Costs are integers, and a metre of easy ground costs this much.

struct Move {
    int i;
    int j;
};

/// The moves of a chess king (even indices) and a knight (odd ones), in order around the compass.
// clang-format off
constexpr std::array<Move, 16> moves{{
    {1, 0},  {2, 1},   {1, 1},   {1, 2},   {0, 1},  {-1, 2}, {-1, 1}, {-2, 1},
    {-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}, {0, -1}, {1, -2}, {1, -1}, {2, -1}}};
// clang-format on

struct RouteNode {
    float surface = 0;               ///< Metres: the ground, or a bridge's height over water.
    float routingCost = impassable;  ///< The cost of a metre of road here: 1 on level, dry ground.
    float slope = 0;                 ///< Rise over run of the ground.
    bool wet = false;

    // The rest describes the best path to this node so far.
    std::int32_t cost = INT32_MAX;
    float height = 0;        ///< Metres: the road's own height, which lags behind ground that is too steep.
    float waterCrossed = 0;  ///< Metres of water crossed since the last dry node.
    std::uint8_t move = 0;   ///< The index of the move that arrived here.
    bool isStart = false;    ///< Whether the path starts here.
    bool done = false;       ///< Whether the search has finished with it.
};

/// The cost of a metre of road. Water, steep ground and river banks all cost more than level, dry ground.
float costOfGround(bool wet, float slope, float damp) {
    constexpr float bridgeCost = 9;
    constexpr float bankStart = 0.35f;  // The value of Channel::damp at which a bank begins to cost.
    return wet ? bridgeCost : 1 + 2.5f * slope * slope + bridgeCost * std::max(0.0f, damp - bankStart);
}

/// The cost of one move, in metres of easy ground. `cutOrFill` is the depth of its cutting or the height of its bank,
/// and `turn` is its change of direction in sixteenths of a circle.
float costOfMove(float length, float groundCost, float rise, float cutOrFill, int turn) {
    constexpr float gradeWeight = 6;  // A grade of 1 in 6 doubles the cost of easy ground.
    constexpr float earthWeight = 0.1f;
    constexpr float turnWeight = 3.5f;
    const float grade = gradeWeight * rise / length;
    return length * (groundCost + grade * grade + earthWeight * cutOrFill * cutOrFill) +
           turnWeight * static_cast<float>(turn * turn);
}

using PlaceTest = std::function<bool(Vector place)>;

/// Where a road may go. Given the middle of a tile, it returns the test for the places in that tile.
using Corridor = std::function<PlaceTest(Vector tileMiddle)>;

constexpr double tileRadius = 0.75 * nodeSpacing * costTileSide;  ///< Metres.

/// The graph for A*, with integer costs, over ground that is sampled only where the search goes.
class Router {
public:
    /// `box` holds the whole corridor, with room to spare.
    Router(const HeightSource& land, ClearingTest isClearing, const RoadLeg& leg, const Box& box, Corridor corridor)
        : land_(&land),
          isClearing_(std::move(isClearing)),
          corridor_(std::move(corridor)),
          from_(leg.from),
          to_(leg.to),
          fromHeight_(leg.fromHeight),
          toHeight_(leg.toHeight),
          grade_(leg.grade) {
        origin_ = {std::floor(box.west / nodeSpacing) * nodeSpacing, std::floor(box.north / nodeSpacing) * nodeSpacing};
        tilesAcross_ = static_cast<int>((box.east - origin_.x) / (nodeSpacing * costTileSide)) + 1;
        const int down = static_cast<int>((box.south - origin_.z) / (nodeSpacing * costTileSide)) + 1;
        tiles_.resize(static_cast<std::size_t>(tilesAcross_) * static_cast<std::size_t>(down));
    }

    using RowAndColumn = std::pair<int, int>;

    /// Searches from one green to the other. The result is empty if no route was found.
    std::vector<RouteCorner> run() {
        openStartNodes();
        const std::optional<RowAndColumn> end = search_.run(*this);
        return end ? trace(end->second, end->first) : std::vector<RouteCorner>{};
    }

    // `close`, `givesUp`, `isGoal` and `expand` are called by AStar::run.
    bool close(RowAndColumn place) { return !std::exchange(at(place.second, place.first).done, true); }
    [[nodiscard]] static bool givesUp() { return false; }

    /// The search ends near the far green, at a height close to the green's own.
    bool isGoal(RowAndColumn place) {
        const auto [j, i] = place;
        constexpr float heightTolerance = 2.8f;  // Metres.
        return (placeOf(i, j) - to_).length() < approachRadius + nodeSpacing &&
               std::abs(at(i, j).height - toHeight_) < heightTolerance;
    }

    void expand(RowAndColumn place) {
        const auto [j, i] = place;
        const int arrival = at(i, j).move;
        // No turn is sharper than a right angle, so a hairpin takes two and has room for its banks.
        for (int turn = -4; turn <= 4; ++turn) tryMove(i, j, (arrival + turn + 16) % 16, turn);
    }

private:
    using Tile = std::array<RouteNode, std::size_t{costTileSide} * costTileSide>;

    [[nodiscard]] Vector placeOf(int i, int j) const { return origin_ + Vector{i * nodeSpacing, j * nodeSpacing}; }

    /// The nodes of a tile that this road may use, whatever their ground.
    [[nodiscard]] std::vector<Move> ownNodes(int firstI, int firstJ) const {
        const PlaceTest isAllowed = corridor_(placeOf(firstI + costTileSide / 2, firstJ + costTileSide / 2));
        std::vector<Move> nodes;
        for (int j = firstJ; j < firstJ + costTileSide; ++j) {
            for (int i = firstI; i < firstI + costTileSide; ++i) {
                const Vector place = placeOf(i, j);
                if (std::min((place - from_).length(), (place - to_).length()) >= approachRadius && isAllowed(place))
                    nodes.push_back({i, j});
            }
        }
        return nodes;
    }

    /// Samples the ground under a tile, and gives a cost to each node that the road may use. The rest stay impassable.
    void sampleTile(int firstI, int firstJ, Tile& tile) {
        const std::vector<Move> nodes = ownNodes(firstI, firstJ);
        if (nodes.empty()) return;
        const auto [west, east] = std::ranges::minmax(nodes, {}, &Move::i);
        const Move first{west.i - 1, nodes.front().j - 1};
        const Vector corner = placeOf(first.i, first.j);
        map_.sample(CoarseErosionView{*land_},
                    Grid{corner.x, corner.z, nodeSpacing, east.i + 2 - first.i, nodes.back().j + 2 - first.j},
                    /*spacing=*/0, {Channel::height, Channel::water, Channel::damp});
        constexpr float deckHeight = 2.5f;      // Metres above the water.
        constexpr float steepestGround = 1.3f;  // Rise over run.
        constexpr float deepestWater = 9;       // Metres.
        for (const Move own : nodes) {
            const int i = own.i - first.i;
            const int j = own.j - first.j;
            const auto height = [&](int di, int dj) { return map_.at(Channel::height, i + di, j + dj); };
            const float water = map_.at(Channel::water, i, j);
            const float damp = map_.at(Channel::damp, i, j);
            RouteNode& node = tile[static_cast<std::size_t>((own.j - firstJ) * costTileSide + own.i - firstI)];
            node.wet = height(0, 0) < water + 0.1f;
            node.surface = node.wet ? water + deckHeight : height(0, 0);
            node.slope = static_cast<float>(
                Vector{double{height(1, 0) - height(-1, 0)}, double{height(0, 1) - height(0, -1)}}.length() /
                (2 * nodeSpacing));
            if (node.slope > steepestGround || water - height(0, 0) > deepestWater ||
                isByArena(placeOf(own.i, own.j), node.slope))
                continue;
            node.routingCost = costOfGround(node.wet, node.slope, damp);
        }
    }

    /// Whether a place is in a clearing, such as an arena, which roads avoid. Steep ground is not tested.
    [[nodiscard]] bool isByArena(Vector place, float slope) const { return slope < 0.5f && isClearing_(place); }

    /// The node at column `i` and row `j`. Its tile is sampled on first use.
    RouteNode& at(int i, int j) {
        // Neither index is negative, and unsigned division compiles to a shift.
        const auto column = static_cast<std::size_t>(i);
        const auto row = static_cast<std::size_t>(j);
        std::unique_ptr<Tile>& tile =
            tiles_[row / costTileSide * static_cast<std::size_t>(tilesAcross_) + column / costTileSide];
        if (!tile) [[unlikely]] {
            tile = std::make_unique<Tile>();
            sampleTile(i - i % costTileSide, j - j % costTileSide, *tile);
        }
        return (*tile)[row % costTileSide * costTileSide + column % costTileSide];
    }

    /// Adds a node to the open set. The distance left is the straight line, or the length needed to climb to the goal
    /// at `grade_` if that is more.
    void push(int i, int j, const RouteNode& node) {
        // The heuristic overestimates by 30%, which finds a path nearly as good in a fraction of the time.
        constexpr double estimatePerMetre = 13;
        const double left =
            std::max((placeOf(i, j) - to_).length(), double{std::abs(node.height - toHeight_) / grade_});
        search_.open(node.cost + static_cast<std::int32_t>(left * estimatePerMetre), {j, i});
    }

    /// Starts the search from a ring of nodes about the first green, each heading away from it.
    void openStartNodes() {
        const Cell middle = cellAt(from_ - origin_, nodeSpacing);
        for (int j = static_cast<int>(middle.j) - 3; j <= middle.j + 4; ++j) {
            for (int i = static_cast<int>(middle.i) - 3; i <= middle.i + 4; ++i) {
                const Vector outward = placeOf(i, j) - from_;
                RouteNode& node = at(i, j);
                if (node.routingCost == impassable || outward.length() >= approachRadius + nodeSpacing) continue;
                const auto alignment = [&](Move move) {
                    return Vector{1.0 * move.i, 1.0 * move.j}.unit().dot(outward);
                };
                node.move = static_cast<std::uint8_t>(std::ranges::max_element(moves, {}, alignment) - moves.begin());
                node.height = std::clamp(node.surface, fromHeight_ - 2, fromHeight_ + 2);
                node.cost = static_cast<std::int32_t>(outward.length() * costUnitsPerMetre);
                node.isStart = true;
                push(i, j, node);
            }
        }
    }

    /// The height that the road aims for at `place`: `surface`, but near the destination, limited to heights from which
    /// its green can be reached at `grade_`.
    [[nodiscard]] float wantedHeight(Vector place, float surface) const {
        constexpr float approachFrom = 130;  // Metres from the green.
        constexpr float levelWithin = 28;
        const auto left = static_cast<float>((place - to_).length());
        const float leeway = left < approachFrom ? grade_ * (left - levelWithin) : 1e9f;
        return std::clamp(surface, toHeight_ - leeway, toHeight_ + leeway);
    }

    /// Opens the node that move `index` leads to, if the move is allowed and is the cheapest way there so far.
    void tryMove(int i, int j, int index, int turn) {
        const Move move = moves[static_cast<std::size_t>(index)];
        const RouteNode& here = at(i, j);
        RouteNode& there = at(i + move.i, j + move.j);
        if (there.done || there.routingCost == impassable || there.isStart) return;
        float routingCost = there.routingCost;
        float surface = there.surface;
        bool wet = there.wet;
        if (index % 2 == 1) {
            // A knight's move passes between two nodes, so it takes their ground into account too.
            const RouteNode& a = at(i + move.i / 2, j + move.j / 2);
            const RouteNode& b = at(i + move.i - move.i / 2, j + move.j - move.j / 2);
            if (a.routingCost == impassable || b.routingCost == impassable) return;
            routingCost = (2 * routingCost + a.routingCost + b.routingCost) / 4;
            surface = (a.surface + b.surface) / 2;
            wet = wet || a.wet || b.wet;
        }
        const auto length = static_cast<float>(std::sqrt(move.i * move.i + move.j * move.j) * nodeSpacing);
        const float wanted = wantedHeight(placeOf(i + move.i, j + move.j), there.surface);
        const float height = std::clamp(wanted, here.height - grade_ * length, here.height + grade_ * length);
        const float midway = index % 2 == 1 ? std::abs((here.height + height) / 2 - surface) : 0;
        const float cutOrFill = std::max(std::abs(height - there.surface), midway);
        const float waterCrossed = wet ? here.waterCrossed + length : 0;
        // Refuse too deep a cutting or bank, too long a bridge, and a deck that is more than 1 m too low.
        if (cutOrFill > deepestCut || waterCrossed > longestSpan || (there.wet && height < there.surface - 1)) return;
        const float cost = costOfMove(length, routingCost, height - here.height, cutOrFill, turn);
        const std::int32_t total = here.cost + static_cast<std::int32_t>(cost * costUnitsPerMetre);
        if (total >= there.cost) return;
        there.cost = total;
        there.height = height;
        there.waterCrossed = waterCrossed;
        there.move = static_cast<std::uint8_t>(index);
        push(i + move.i, j + move.j, there);
    }

    /// Follows the recorded moves back from the goal, and returns the path from its start.
    std::vector<RouteCorner> trace(int i, int j) {
        std::vector<RouteCorner> corners{{to_}};
        for (bool more = true; more;) {
            const RouteNode& node = at(i, j);
            // Smoothing may straighten the road only on cheap, gentle ground that is at least 110 m from both greens.
            const bool byGreen = std::min((placeOf(i, j) - from_).length(), (placeOf(i, j) - to_).length()) < 110;
            const float straightening =
                node.routingCost > 1.5f || byGreen ? 0 : std::clamp(1.6f - 9 * node.slope, 0.0f, 1.0f);
            corners.push_back({placeOf(i, j), straightening});
            more = !node.isStart;
            i -= moves[static_cast<std::size_t>(node.move)].i;
            j -= moves[static_cast<std::size_t>(node.move)].j;
        }
        corners.push_back({from_});
        std::ranges::reverse(corners);
        return corners;
    }

    const HeightSource* land_;
    ClearingTest isClearing_;
    Corridor corridor_;
    Vector from_;
    Vector to_;
    float fromHeight_;
    float toHeight_;
    float grade_;
    Vector origin_;
    int tilesAcross_ = 0;
    std::vector<std::unique_ptr<Tile>> tiles_;
    Raster map_;
    AStar<std::int32_t, RowAndColumn> search_;
};

/// Whether a place is nearer to a road's own link than to each of `rivals`, by a margin. Where two links share a
/// village, the margin narrows toward it, so that both roads can get there.
bool isInOwnCorridor(Vector place, const VillageLink& link, const RoadLeg& leg,
                     const std::vector<VillageLink>& rivals) {
    if (link.distanceTo(place) > VillageSites::roadReach) return false;
    const double toFrom = (place - leg.from).length();
    const double toTo = (place - leg.to).length();
    const double own = distanceToSegment(place, leg.from, leg.to);
    return std::ranges::all_of(rivals, [&](const VillageLink& rival) {
        double margin = widestMargin;
        // Where a rival's end is. At a village that both share, it is the green, and the margin shrinks with
        // nearness to it.
        const auto endOf = [&](const VillageSite& site) {
            const bool isFrom = site.cell == link.from.cell;
            if (!isFrom && site.cell != link.to.cell) return site.place;
            margin = std::min(margin, 16 + 0.14 * (isFrom ? toFrom : toTo));
            return isFrom ? leg.from : leg.to;
        };
        const double theirs = distanceToSegment(place, endOf(rival.from), endOf(rival.to));
        return theirs >= own + margin;
    });
}

/// The test for the places of one tile that the road of `link` may use.
PlaceTest corridorOfLink(const VillageSites& sites, const VillageLink& link, const RoadLeg& leg, Vector middle) {
    constexpr double slack = tileRadius + VillageSites::farthestShift;
    std::vector<VillageLink> rivals = sites.linksNear(
        middle, std::min(link.distanceTo(middle) + slack, VillageSites::roadReach) + slack + widestMargin);
    std::erase_if(rivals, [&](const VillageLink& rival) { return rival.key() == link.key(); });
    std::vector<Vector> otherVillages;
    forEachCell(Box::around(middle, slack + villageClearance), VillageSites::cellSize, [&](Cell cell) {
        const std::optional<VillageSite> site = sites.siteIn(cell);
        if (site && cell != link.from.cell && cell != link.to.cell) otherVillages.push_back(site->place);
    });
    return [&link, &leg, rivals = std::move(rivals), otherVillages = std::move(otherVillages)](Vector place) {
        const auto isBy = [&](Vector village) { return (village - place).length() < villageClearance; };
        return isInOwnCorridor(place, link, leg, rivals) && std::ranges::none_of(otherVillages, isBy);
    };
}

}  // namespace

std::vector<RouteCorner> findRoute(const HeightSource& land, const ClearingTest& isClearing, const VillageSites& sites,
                                   const VillageLink& link, const Settlement& from, const Settlement& to) {
    const RoadLeg leg{from.centre(), to.centre(), from.place.height, to.place.height, routingGrade};
    const Box box =
        Box::around(link.from.place).joined(Box::around(link.to.place)).grown(VillageSites::roadReach + 100);
    return Router{land, isClearing, leg, box, [&](Vector middle) { return corridorOfLink(sites, link, leg, middle); }}
        .run();
}

std::vector<RouteCorner> findRoute(const HeightSource& land, const RoadLeg& leg, std::span<const RouteCorner> earlier) {
    static constexpr double roadClearance =
        26;  // Metres. No move is long enough to jump a road that is kept this far off.
    const auto corridor = [&](Vector middle) -> PlaceTest {
        std::vector<std::pair<Vector, Vector>> nearby;
        for (std::size_t i = 1; i < earlier.size(); ++i) {
            if (distanceToSegment(middle, earlier[i - 1].place, earlier[i].place) < tileRadius + roadClearance)
                nearby.emplace_back(earlier[i - 1].place, earlier[i].place);
        }
        return [&leg, nearby = std::move(nearby)](Vector place) {
            const auto isBy = [&](const auto& piece) {
                return distanceToSegment(place, piece.first, piece.second) < roadClearance;
            };
            return distanceToSegment(place, leg.from, leg.to) < legCorridor && std::ranges::none_of(nearby, isBy);
        };
    };
    const Box box = Box::around(leg.from).joined(Box::around(leg.to)).grown(legCorridor + 100);
    return Router{land, [](Vector /*place*/) { return false; }, leg, box, corridor}.run();
}

bool mayPass(const VillageLink& link, const std::vector<VillageLink>& links, Vector place, double metres) {
    // Smoothing moves a road by less than a knight's move, and a link's ends lie off its villages.
    const double slack = metres + 2.5 * nodeSpacing;
    const double own = link.distanceTo(place);
    return own <= VillageSites::roadReach + slack && std::ranges::all_of(links, [&](const VillageLink& rival) {
               return own <= rival.distanceTo(place) + 2 * (slack + VillageSites::farthestShift);
           });
}

}  // namespace ridgeline::terrain
