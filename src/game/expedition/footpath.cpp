#include "game/expedition/footpath.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>
#include <unordered_map>
#include <utility>
#include "core/a_star.hpp"

#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

constexpr double nodeSpacing = 4;      ///< Metres between the places that are tried.
constexpr float steepestWalk = 1.02f;  ///< Rise over run. The character can walk 25% steeper: a margin for detail.
constexpr int tileSide = 32;           ///< Nodes.
constexpr float steepestRest = 1.25f;  ///< Rise over run. Steeper ground counts as climbing, with no rest.
constexpr float steepestClimb = 6;     ///< Rise over run.
constexpr float longestDrop = 11;      ///< Metres. It is well short of a bad fall.
constexpr double treeTops = 19;        ///< Metres.

constexpr std::array<Cell, 8> neighbourSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct FootpathNode {
    float surface = 0;
    float costPerMetre = 0;  ///< It is 0 where the ground cannot be crossed.
    float cost = 1e30f;
    std::uint8_t stepIndex = 0;  ///< The index in `neighbourSteps` of the step by which the cheapest path arrives.
    bool done = false;
    bool deep = false;
    bool steep = false;
    float metresSinceRest = 0;  ///< How far the path has climbed on steep ground without a break.
    float metresDropped = 0;    ///< Likewise, how far it has gone down.
};

/// The ground, sampled as the search reaches it.
class FootpathGrid {
public:
    FootpathGrid(const Terrain& terrain, const FootpathRules& rules) : terrain_(&terrain), rules_(rules) {}

    [[nodiscard]] std::size_t tiles() const { return tiles_.size(); }

    FootpathNode& at(Cell place) {
        // The shifts and masks divide by tileSide, rounding down. `recent_` is a direct-mapped cache of 4 by 4 tiles
        // in front of the hash map.
        const Cell cell{place.i >> 5, place.j >> 5};
        Recent& recent = recent_[static_cast<std::size_t>((cell.j & 3) * 4 + (cell.i & 3))];
        if (recent.nodes == nullptr || cell != recent.cell) {
            std::vector<FootpathNode>& tile = tiles_[cell];
            if (tile.empty()) tile = sampled(cell);
            recent = {cell, tile.data()};
        }
        return recent.nodes[(place.j & 31) * tileSide + (place.i & 31)];
    }

private:
    struct Recent {
        Cell cell;
        FootpathNode* nodes = nullptr;
    };

    /// Works out the cost of crossing a sample. `depth` is in metres, clamped to 1, which means too deep to wade.
    [[nodiscard]] FootpathNode nodeOf(float surface, float slope, float depth, bool torrent) const {
        using enum FootpathRules::Water;
        constexpr float sailingSaving = 0.3f;  // Of the cost of level ground, which is 1.
        constexpr float slopeCost = 0.25f;
        constexpr float climbingCost = 1.5f;
        FootpathNode node{.surface = surface, .deep = depth == 1, .steep = slope > steepestRest};
        if (torrent || (node.deep && rules_.water == avoided)) return node;
        if (slope <= steepestWalk) {
            node.costPerMetre =
                1 + (rules_.water == sailed ? -sailingSaving : 1) * depth + slopeCost * slope * slope * slope;
        } else if (rules_.maxClimbMetres > 0 && slope < steepestClimb && depth == 0) {
            node.costPerMetre = climbingCost * slope;
        }
        return node;
    }

    /// Makes the ground that wonders cover 20 times as costly. Bridges are exempt, as they are walked under or over.
    void penaliseWonders(const Box& square, std::vector<FootpathNode>& tile) const {
        for (const terrain::Wonder& wonder : terrain::wondersReaching(*terrain_, square)) {
            for (std::size_t k = 0; wonder.kind != terrain::WonderKind::bridge && k < tile.size(); ++k) {
                const auto post = static_cast<int>(k);
                if (wonder.covers({map_.grid().x(post % tileSide + 1), map_.grid().z(post / tileSide + 1)}))
                    tile[k].costPerMetre *= 20;
            }
        }
    }

    std::vector<FootpathNode> sampled(Cell cell) {
        constexpr float torrentDepth = 0.8f;  // Metres.
        constexpr double torrentSpeed = 2.4;  // Metres a second.
        const Box square = squareOf(cell, tileSide * nodeSpacing);
        map_.sample(
            *terrain::landOf(*terrain_).ground,
            Grid{square.west - nodeSpacing, square.north - nodeSpacing, nodeSpacing, tileSide + 2, tileSide + 2}, 0,
            {terrain::Channel::height, terrain::Channel::water, terrain::Channel::flowX, terrain::Channel::flowZ});
        // The height of the feet: on the ground, or a metre below the surface when swimming.
        const auto surface = [&](int i, int j) {
            return std::max(map_.at(terrain::Channel::height, i, j), map_.at(terrain::Channel::water, i, j) - 1);
        };
        std::vector<FootpathNode> tile;
        for (int j = 1; j <= tileSide; ++j) {
            for (int i = 1; i <= tileSide; ++i) {
                const auto rise = [&](int di, int dj) {
                    return double{std::abs(surface(i + di, j + dj) - surface(i, j))};
                };
                const auto slope = static_cast<float>(
                    Vector{std::max(rise(1, 0), rise(-1, 0)), std::max(rise(0, 1), rise(0, -1))}.length() /
                    nodeSpacing);
                const float depth = std::clamp(
                    map_.at(terrain::Channel::water, i, j) - map_.at(terrain::Channel::height, i, j), 0.0f, 1.0f);
                // No path crosses a torrent, which is both deep and fast.
                const bool torrent = depth > torrentDepth && Vector{double{map_.at(terrain::Channel::flowX, i, j)},
                                                                    double{map_.at(terrain::Channel::flowZ, i, j)}}
                                                                     .length() > torrentSpeed;
                tile.push_back(nodeOf(surface(i, j), slope, depth, torrent));
            }
        }
        if (rules_.avoidsWonders) penaliseWonders(square, tile);
        return tile;
    }

    const Terrain* terrain_;
    FootpathRules rules_;
    terrain::Raster map_;
    std::unordered_map<Cell, std::vector<FootpathNode>, CellHash> tiles_;
    std::array<Recent, 16> recent_;
};

Vector toMetres(Cell cell) {
    return {static_cast<double>(cell.i) * nodeSpacing, static_cast<double>(cell.j) * nodeSpacing};
}

/// The graph for A*.
class FootpathSearch {
public:
    using ColumnAndRow = std::pair<std::int64_t, std::int64_t>;

    FootpathSearch(const Terrain& terrain, Vector to, const FootpathRules& rules)
        : nodes_(terrain, rules), to_(to), rules_(rules) {}

    std::optional<Footpath> run(Cell first) {
        nodes_.at(first).cost = 0;
        search_.open(0, {first.i, first.j});
        const std::optional<ColumnAndRow> end = search_.run(*this);
        if (!end) return std::nullopt;
        Cell cell = cellOf(*end);
        Footpath path{{toMetres(cell)}, double{nodes_.at(cell).cost}};
        while (cell != first) {
            const Cell arrival = neighbourSteps.at(static_cast<std::size_t>(nodes_.at(cell).stepIndex));
            if (nodes_.at(cell).deep) path.swum += toMetres(arrival).length();
            cell = {cell.i - arrival.i, cell.j - arrival.j};
            path.points.push_back(toMetres(cell));
        }
        std::ranges::reverse(path.points);
        return path;
    }

    bool close(ColumnAndRow place) { return !std::exchange(nodes_.at(cellOf(place)).done, true); }
    [[nodiscard]] bool givesUp() const { return nodes_.tiles() >= rules_.maxTiles; }
    [[nodiscard]] bool isGoal(ColumnAndRow place) const {
        return (toMetres(cellOf(place)) - to_).length() < 1.6 * nodeSpacing;
    }

    /// Relaxes the eight neighbours of a node. A diagonal step may not cut the corner of impassable ground.
    void expand(ColumnAndRow place) {
        constexpr float heuristicWeight = 1.4f;
        const Cell cell = cellOf(place);
        const FootpathNode& here = nodes_.at(cell);
        for (std::size_t index = 0; index < neighbourSteps.size(); ++index) {
            const Cell next = cell + neighbourSteps[index];
            FootpathNode& there = nodes_.at(next);
            const bool diagonal = index % 2 == 1;
            if (there.done || there.costPerMetre == 0) continue;
            if (diagonal &&
                (nodes_.at({next.i, cell.j}).costPerMetre == 0 || nodes_.at({cell.i, next.j}).costPerMetre == 0))
                continue;
            const float climb = std::max(0.0f, there.surface - here.surface);
            const float cost = here.cost + there.costPerMetre *
                                               std::sqrt(climb * climb + static_cast<float>(nodeSpacing * nodeSpacing) *
                                                                             (diagonal ? 2.0f : 1.0f));
            const double metresLeft = (toMetres(next) - to_).length();
            if (cost >= there.cost || double{cost} + metresLeft > rules_.maxMetres) continue;
            const float metresSinceRest =
                there.steep ? here.metresSinceRest + std::max(climb, 0.5f * float{nodeSpacing}) : 0;
            const float drop = std::max(0.0f, here.surface - there.surface);
            const float metresDropped = there.steep ? here.metresDropped + drop : 0;
            if (double{metresSinceRest} > rules_.maxClimbMetres ||
                (here.steep && here.metresDropped + drop > longestDrop))
                continue;
            there.metresDropped = metresDropped;
            there.metresSinceRest = metresSinceRest;
            there.cost = cost;
            there.stepIndex = static_cast<std::uint8_t>(index);
            // The heuristic overestimates (weighted A*), so open ground is crossed without searching to either side.
            search_.open(cost + heuristicWeight * static_cast<float>(metresLeft), {next.i, next.j});
        }
    }

private:
    static Cell cellOf(ColumnAndRow place) { return {place.first, place.second}; }

    FootpathGrid nodes_;
    Vector to_;
    FootpathRules rules_;
    AStar<float, ColumnAndRow> search_;
};

}  // namespace

std::optional<Footpath> findFootpath(const Terrain& terrain, Vector from, Vector to, const FootpathRules& rules) {
    return FootpathSearch{terrain, to, rules}.run(cellAt(from + Vector{nodeSpacing / 2, nodeSpacing / 2}, nodeSpacing));
}

bool isPeakInSight(const Terrain& terrain, const glm::dvec3& eye, const Place& peak, double radius) {
    constexpr double shoulder = 120;     // Metres below its top that must show too.
    constexpr float leastForest = 0.1f;  // Share of cover at which trees block the view.
    const glm::dvec3 line = glm::dvec3{peak.x, double{peak.height} - shoulder, peak.z} - eye;
    const double length = glm::length(flat(line));
    // March along the line in growing steps.
    for (double metres = 8; metres < length - radius; metres += std::min(0.1 * metres + 3, 100.0)) {
        const glm::dvec3 point = eye + line * (metres / length);
        // Sample one point, in less detail the farther it is from the eye.
        terrain::Raster below;
        below.sample(*terrain::landOf(terrain).ground, Grid{point.x, point.z, 1, 1, 1},
                     metres < 200 ? 0 : std::max(metres / 50, 8.0),
                     {terrain::Channel::height, terrain::Channel::forest});
        if (double{below.at(terrain::Channel::height, 0, 0)} +
                (below.at(terrain::Channel::forest, 0, 0) > leastForest ? treeTops : 0) >
            point.y)
            return false;
    }
    return true;
}

bool isInSight(const Terrain& terrain, Vector eye, double height, const Place& beacon) {
    constexpr float denseForest = 0.3f;    // Share of cover at which trees block the view.
    constexpr double grassHeight = 0.4;    // Metres.
    constexpr double galleryBelowTop = 4;  // Metres.
    constexpr double firstSample = 6;      // Metres.
    constexpr double towerMargin = 20;  // Metres that are left out, so that the beacon's own hilltop does not hide it.
    const Vector line = Vector{beacon.x, beacon.z} - eye;
    const double length = line.length();
    std::vector<double> shares;
    std::vector<double> x;
    std::vector<double> z;
    for (double metres = firstSample; metres < length - towerMargin; metres += 4 + std::min(metres * 0.05, 16.0)) {
        shares.push_back(metres / length);
        x.push_back(eye.x + line.x * shares.back());
        z.push_back(eye.z + line.z * shares.back());
    }
    std::vector<float> ground(x.size());
    std::vector<float> forest(x.size());
    terrain::Planes planes{};
    planes[terrain::Channel::height] = ground.data();
    planes[terrain::Channel::forest] = forest.data();
    terrain::sampleBatch(*terrain::landOf(terrain).ground, x, z, planes);
    // The gallery below the fire must show too, or there would be nothing to see until it is lit.
    const double gallery = double{beacon.height + terrain::beaconHeight} - galleryBelowTop;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (double{ground[i]} + (forest[i] > denseForest ? treeTops : grassHeight) >
            height + (gallery - height) * shares[i])
            return false;
    }
    return true;
}

}  // namespace ridgeline::game
