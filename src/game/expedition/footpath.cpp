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

constexpr double paceLength = 4;      ///< Metres between the places that are tried.
constexpr float surestSlope = 1.02f;  ///< Rise over run. The character can walk 25% steeper: a margin for finer detail.
constexpr int pacesInTile = 32;
constexpr float steepestRest = 1.25f;  ///< Rise over run. Steeper ground counts as climbing, with no rest.
constexpr float steepestClimb = 4;     ///< Rise over run.
constexpr double treeTops = 19;        ///< Metres.

constexpr std::array<Cell, 8> paces{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct FootpathNode {
    float surface = 0;
    float costPerMetre = 0;  ///< It is 0 where the ground cannot be crossed.
    float cost = 1e30f;
    std::uint8_t pace = 0;  ///< The index in `paces` of the step by which the cheapest path arrives.
    bool done = false;
    bool deep = false;
    bool steep = false;
    float pitch = 0;  ///< Metres climbed since the last rest.
};

/// The ground, sampled as the search reaches it.
class FootpathGrid {
public:
    FootpathGrid(const Terrain& terrain, const FootpathRules& rules) : terrain_(&terrain), rules_(rules) {}

    [[nodiscard]] std::size_t tiles() const { return tiles_.size(); }

    FootpathNode& at(Cell place) {
        // The shifts and masks divide by pacesInTile, rounding down. `recent_` is a direct-mapped cache of 4 by 4 tiles
        // in front of the hash map.
        const Cell cell{place.i >> 5, place.j >> 5};
        Recent& recent = recent_[static_cast<std::size_t>((cell.j & 3) * 4 + (cell.i & 3))];
        if (recent.nodes == nullptr || cell != recent.cell) {
            std::vector<FootpathNode>& tile = tiles_[cell];
            if (tile.empty()) tile = sampled(cell);
            recent = {cell, tile.data()};
        }
        return recent.nodes[(place.j & 31) * pacesInTile + (place.i & 31)];
    }

private:
    struct Recent {
        Cell cell;
        FootpathNode* nodes = nullptr;
    };

    /// Works out the cost of crossing a sample. `depth` is in metres, clamped to 1, which means too deep to wade.
    [[nodiscard]] FootpathNode nodeOf(float surface, float slope, float depth, bool torrent) const {
        using enum FootpathRules::Water;
        FootpathNode node{.surface = surface, .deep = depth == 1, .steep = slope > steepestRest};
        if (torrent || (node.deep && rules_.water == avoided)) return node;
        if (slope <= surestSlope) {
            node.costPerMetre = 1 + (rules_.water == sailed ? -0.3f : 1) * depth + 0.25f * slope * slope * slope;
        } else if (rules_.longestPitch > 0 && slope < steepestClimb && depth == 0) {
            node.costPerMetre = 1.5f * slope;
        }
        return node;
    }

    /// Makes the ground that wonders cover 20 times as costly. Bridges are exempt, as they are walked under or over.
    void fenceWonders(const Box& square, std::vector<FootpathNode>& tile) const {
        for (const terrain::Wonder& wonder : terrain::wondersReaching(*terrain_, square)) {
            for (std::size_t k = 0; wonder.kind != terrain::WonderKind::bridge && k < tile.size(); ++k) {
                const auto post = static_cast<int>(k);
                if (wonder.covers({map_.grid().x(post % pacesInTile + 1), map_.grid().z(post / pacesInTile + 1)}))
                    tile[k].costPerMetre *= 20;
            }
        }
    }

    std::vector<FootpathNode> sampled(Cell cell) {
        const Box square = squareOf(cell, pacesInTile * paceLength);
        map_.sample(
            *terrain::landOf(*terrain_).ground,
            Grid{square.west - paceLength, square.north - paceLength, paceLength, pacesInTile + 2, pacesInTile + 2}, 0,
            {terrain::Channel::height, terrain::Channel::water, terrain::Channel::flowX, terrain::Channel::flowZ});
        // The height of the feet: on the ground, or a metre below the surface when swimming.
        const auto surface = [&](int i, int j) {
            return std::max(map_.at(terrain::Channel::height, i, j), map_.at(terrain::Channel::water, i, j) - 1);
        };
        std::vector<FootpathNode> tile;
        for (int j = 1; j <= pacesInTile; ++j) {
            for (int i = 1; i <= pacesInTile; ++i) {
                const auto rise = [&](int di, int dj) {
                    return double{std::abs(surface(i + di, j + dj) - surface(i, j))};
                };
                const auto slope = static_cast<float>(
                    Vector{std::max(rise(1, 0), rise(-1, 0)), std::max(rise(0, 1), rise(0, -1))}.length() / paceLength);
                const float depth = std::clamp(
                    map_.at(terrain::Channel::water, i, j) - map_.at(terrain::Channel::height, i, j), 0.0f, 1.0f);
                // A torrent is over 0.8 m deep and faster than 2.4 m/s. No path crosses one.
                const bool torrent = depth > 0.8f && Vector{double{map_.at(terrain::Channel::flowX, i, j)},
                                                            double{map_.at(terrain::Channel::flowZ, i, j)}}
                                                             .length() > 2.4;
                tile.push_back(nodeOf(surface(i, j), slope, depth, torrent));
            }
        }
        if (rules_.avoidsWonders) fenceWonders(square, tile);
        return tile;
    }

    const Terrain* terrain_;
    FootpathRules rules_;
    terrain::Raster map_;
    std::unordered_map<Cell, std::vector<FootpathNode>, CellHash> tiles_;
    std::array<Recent, 16> recent_;
};

Vector paceAt(Cell cell) {
    return {static_cast<double>(cell.i) * paceLength, static_cast<double>(cell.j) * paceLength};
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
        Footpath path{{paceAt(cell)}, double{nodes_.at(cell).cost}};
        while (cell != first) {
            const Cell pace = paces.at(static_cast<std::size_t>(nodes_.at(cell).pace));
            if (nodes_.at(cell).deep) path.swum += paceAt(pace).length();
            cell = {cell.i - pace.i, cell.j - pace.j};
            path.points.push_back(paceAt(cell));
        }
        std::ranges::reverse(path.points);
        return path;
    }

    bool close(ColumnAndRow place) { return !std::exchange(nodes_.at(cellOf(place)).done, true); }
    [[nodiscard]] bool givesUp() const { return nodes_.tiles() >= rules_.maxTiles; }
    [[nodiscard]] bool isGoal(ColumnAndRow place) const {
        return (paceAt(cellOf(place)) - to_).length() < 1.6 * paceLength;
    }

    /// Relaxes the eight neighbours of a node. A diagonal step may not cut the corner of impassable ground.
    void expand(ColumnAndRow place) {
        const Cell cell = cellOf(place);
        const FootpathNode& here = nodes_.at(cell);
        for (std::size_t index = 0; index < paces.size(); ++index) {
            const Cell next = cell + paces[index];
            FootpathNode& there = nodes_.at(next);
            const bool diagonal = index % 2 == 1;
            if (there.done || there.costPerMetre == 0) continue;
            if (diagonal &&
                (nodes_.at({next.i, cell.j}).costPerMetre == 0 || nodes_.at({cell.i, next.j}).costPerMetre == 0))
                continue;
            const float climb = std::max(0.0f, there.surface - here.surface);
            const float cost =
                here.cost + there.costPerMetre * std::sqrt(climb * climb + static_cast<float>(paceLength * paceLength) *
                                                                               (diagonal ? 2.0f : 1.0f));
            const double left = (paceAt(next) - to_).length();
            if (cost >= there.cost || double{cost} + left > rules_.maxMetres) continue;
            const float pitch = there.steep ? here.pitch + std::max(climb, 0.5f * float{paceLength}) : 0;
            if (double{pitch} > rules_.longestPitch) continue;
            there.pitch = pitch;
            there.cost = cost;
            there.pace = static_cast<std::uint8_t>(index);
            // The heuristic overestimates (weighted A*), so open ground is crossed without searching to either side.
            search_.open(cost + 1.4f * static_cast<float>(left), {next.i, next.j});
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
    return FootpathSearch{terrain, to, rules}.run(cellAt(from + Vector{paceLength / 2, paceLength / 2}, paceLength));
}

bool isPeakInSight(const Terrain& terrain, const glm::dvec3& eye, const Place& peak) {
    constexpr double shoulder = 120;  // Metres below its top that must show too.
    const glm::dvec3 line = glm::dvec3{peak.x, double{peak.height} - shoulder, peak.z} - eye;
    const double length = glm::length(flat(line));
    // March along the line in growing steps. The last 1200 m are left out, so that the mountain does not hide itself.
    for (double metres = 8; metres < length - 1200; metres += std::min(0.1 * metres + 3, 100.0)) {
        const glm::dvec3 point = eye + line * (metres / length);
        // Sample one point, in less detail the farther it is from the eye.
        terrain::Raster below;
        below.sample(*terrain::landOf(terrain).ground, Grid{point.x, point.z, 1, 1, 1},
                     metres < 200 ? 0 : std::max(metres / 50, 8.0),
                     {terrain::Channel::height, terrain::Channel::forest});
        if (double{below.at(terrain::Channel::height, 0, 0)} +
                (below.at(terrain::Channel::forest, 0, 0) > 0.1f ? treeTops : 0) >
            point.y)
            return false;
    }
    return true;
}

bool isInSight(const Terrain& terrain, Vector eye, double height, const Place& beacon) {
    const Vector line = Vector{beacon.x, beacon.z} - eye;
    const double length = line.length();
    std::vector<double> shares;
    std::vector<double> x;
    std::vector<double> z;
    for (double metres = 6; metres < length - 20; metres += 4 + std::min(metres * 0.05, 16.0)) {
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
    const double gallery = double{beacon.height + terrain::beaconHeight} - 4;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (double{ground[i]} + (forest[i] > 0.3f ? treeTops : 0.4) > height + (gallery - height) * shares[i])
            return false;
    }
    return true;
}

}  // namespace ridgeline::game
