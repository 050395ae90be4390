#include "terrain/contents/river_lines.hpp"

#include <bit>
#include <map>
#include <unordered_map>

#include "core/cell.hpp"
#include "core/hash.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

/// The piece of river along a reach. Nothing, if the reach is dry or lies on the floor of a lake or the sea.
std::optional<RiverPiece> runningPieceOf(const HeightSource& land, const Reach& reach) {
    bool running = false;
    const auto pointAt = [&](float along) {
        const Vector place{reach.start.x + double{reach.dx * along}, reach.start.z + double{reach.dz * along}};
        const auto at = samplePoint(land, place.x, place.z);
        const float depth = std::max(0.0f, at[Channel::water] - at[Channel::height]);
        running = running || (depth > 0 && (at[Channel::flowX] != 0 || at[Channel::flowZ] != 0));
        // `along` runs from 0 at the reach's start to 1 at its end.
        return RiverPoint{.x = place.x,
                          .z = place.z,
                          .level = at[Channel::water],
                          .width = 2 * (reach.halfWidth + reach.widening * along),
                          .depth = depth};
    };
    RiverPiece piece{pointAt(0), pointAt(1)};
    // The bed is a parabola, whose area is two thirds of its width times its depth. The current is taken as that of a
    // gentle river, since a steep one is shallower than it is drawn.
    constexpr float meanCurrent = 0.6f;  // Metres a second.
    piece.discharge = meanCurrent * 2 / 3 * piece.from.width * piece.from.depth;
    const bool hasLength = piece.from.x != piece.to.x || piece.from.z != piece.to.z;
    return running && hasLength ? std::optional{piece} : std::nullopt;
}

/// Whether the water of river `from` reaches river `to`.
bool flowsTo(const std::vector<RiverCourse>& rivers, int from, int to) {
    for (std::size_t steps = 0; from >= 0 && from != to && steps < rivers.size(); ++steps)
        from = rivers[static_cast<std::size_t>(from)].downstream;
    return from == to;
}

/// Links each river that ends in the middle of another, as a placed stream does in one of the land's own.
void linkToPassingRivers(std::vector<RiverCourse>& rivers) {
    constexpr double square = 128;     // Metres. It is more than the length of any piece.
    constexpr float sameLevel = 1.5f;  // Metres.
    std::multimap<std::pair<std::int64_t, std::int64_t>, RiverCourse*> mouths;
    for (RiverCourse& river : rivers) {
        if (river.downstream >= 0) continue;
        forEachCell(Box::around({river.points.back().x, river.points.back().z}, square), square,
                    [&](Cell cell) { mouths.emplace(std::pair{cell.i, cell.j}, &river); });
    }
    for (const RiverCourse& passing : rivers) {
        for (std::size_t i = 1; i < passing.points.size(); ++i) {
            const RiverPoint& from = passing.points[i - 1];
            const RiverPoint& to = passing.points[i];
            const Cell cell = cellAt({from.x, from.z}, square);
            for (auto [each, last] = mouths.equal_range({cell.i, cell.j}); each != last; ++each) {
                RiverCourse& river = *each->second;
                const RiverPoint& mouth = river.points.back();
                const bool touches =
                    distanceToSegment({mouth.x, mouth.z}, {from.x, from.z}, {to.x, to.z}) < double{1 + from.width / 2};
                const bool isLevel = mouth.level > to.level - sameLevel && mouth.level < from.level + sameLevel;
                const bool goesOn = passing.downstream >= 0 || i + 2 < passing.points.size();
                if (river.downstream < 0 && touches && isLevel && goesOn && !flowsTo(rivers, passing.id, river.id))
                    river.downstream = passing.id;
            }
        }
    }
}

/// Links each river that ends in a lake to the nearest that starts at its very level, as the lake's outflow
/// does. `isFed` says which rivers already have another flowing into them.
void linkThroughLakes(std::vector<RiverCourse>& rivers, const std::vector<bool>& isFed, const RiverTest& endsInLake) {
    constexpr float sameLevel = 0.02f;     // Metres.
    constexpr double widestLake = 10'000;  // Metres.
    // Where a placed stream comes in, a river's current stops for a short way, though its level still falls.
    constexpr double longestPool = 120;  // Metres.
    constexpr float poolDrop = 4;        // Metres.
    std::multimap<float, const RiverCourse*> outflows;
    for (const RiverCourse& river : rivers) {
        const float level = river.points.front().level;
        if (!isFed[static_cast<std::size_t>(river.id)] && river.points.back().level < level - 2 * sameLevel)
            outflows.emplace(level, &river);
    }
    for (RiverCourse& river : rivers) {
        if (river.downstream >= 0 || !endsInLake(river)) continue;
        const RiverPoint& mouth = river.points.back();
        double nearest = widestLake;
        const auto last = outflows.upper_bound(mouth.level + sameLevel);
        for (auto each = outflows.lower_bound(mouth.level - poolDrop); each != last; ++each) {
            const RiverPoint& start = each->second->points.front();
            const double distance = Vector{start.x - mouth.x, start.z - mouth.z}.length();
            if (distance > longestPool && start.level < mouth.level - sameLevel) continue;
            // A spring is narrow, and only happens to have this level.
            if (distance >= nearest || start.width < 0.5f * mouth.width || flowsTo(rivers, each->second->id, river.id))
                continue;
            nearest = distance;
            river.downstream = each->second->id;
        }
    }
}

/// Raises each river's discharge to the sum of those that feed it, working down from the sources.
void sumDischarges(std::vector<RiverCourse>& rivers) {
    std::vector<int> feedersLeft(rivers.size());
    std::vector<float> inflows(rivers.size());
    for (const RiverCourse& river : rivers) {
        if (river.downstream >= 0) ++feedersLeft[static_cast<std::size_t>(river.downstream)];
    }
    std::vector<std::size_t> ready;
    for (std::size_t i = 0; i < rivers.size(); ++i) {
        if (feedersLeft[i] == 0) ready.push_back(i);
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        RiverCourse& river = rivers[ready[next]];
        river.discharge = std::max(river.discharge, inflows[ready[next]]);
        if (river.downstream < 0) continue;
        const auto below = static_cast<std::size_t>(river.downstream);
        inflows[below] += river.discharge;
        if (--feedersLeft[below] == 0) ready.push_back(below);
    }
}

}  // namespace

std::vector<RiverPiece> riverPiecesIn(const Terrain& terrain, const Box& patch, const Box& box) {
    const Land& land = landOf(terrain);
    std::vector<RiverPiece> pieces;
    if (land.rivers == nullptr) return pieces;
    for (const Reach& reach : land.rivers->reachesIn(patch)) {
        if (!patch.holds(reach.start) || !box.holds(reach.start + Vector{double{reach.dx}, double{reach.dz}})) continue;
        if (const std::optional<RiverPiece> piece = runningPieceOf(*land.ground, reach)) pieces.push_back(*piece);
    }
    return pieces;
}

std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces, const RiverTest& endsInLake) {
    struct Joint {
        int arriving = 0;
        const RiverPiece* leaving = nullptr;
        int startingRiver = -1;
    };
    using Place = std::pair<double, double>;
    const auto hashPlace = [](const Place& place) {
        // Adding 0.0 turns -0 into 0.
        return mixBits(std::bit_cast<std::uint64_t>(place.first + 0.0) ^
                       mixBits(std::bit_cast<std::uint64_t>(place.second + 0.0)));
    };
    std::unordered_map<Place, Joint, decltype(hashPlace)> joints(pieces.size(), hashPlace);
    const auto jointAt = [&](const RiverPoint& point) -> Joint& { return joints[{point.x, point.z}]; };
    for (const RiverPiece& piece : pieces) {
        jointAt(piece.from).leaving = &piece;
        ++jointAt(piece.to).arriving;
    }
    std::vector<RiverCourse> rivers;
    for (const RiverPiece& first : pieces) {
        // A piece that exactly one other flows into is in the middle of a line, and is reached from that line's start.
        if (jointAt(first.from).arriving == 1) continue;
        const int id = jointAt(first.from).startingRiver = static_cast<int>(rivers.size());
        RiverCourse& river = rivers.emplace_back(RiverCourse{.points = {first.from}, .id = id});
        for (const RiverPiece* piece = &first; piece != nullptr;) {
            river.points.push_back(piece->to);
            river.discharge = std::max(river.discharge, piece->discharge);
            const Joint& joint = jointAt(piece->to);
            piece = joint.arriving == 1 ? joint.leaving : nullptr;
        }
    }
    std::vector<bool> isFed(rivers.size());
    for (RiverCourse& river : rivers) {
        river.downstream = jointAt(river.points.back()).startingRiver;
        if (river.downstream >= 0) isFed[static_cast<std::size_t>(river.downstream)] = true;
    }
    linkToPassingRivers(rivers);
    linkThroughLakes(rivers, isFed, endsInLake);
    sumDischarges(rivers);
    return rivers;
}

std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces, const Terrain& terrain) {
    return joinedRivers(pieces, [&](const RiverCourse& river) {
        // The current dies away a little way out from the mouth.
        const RiverPoint& mouth = river.points.back();
        const double step = 6 + 0.5 * double{mouth.width};
        for (int j = -2; j <= 2; ++j) {
            for (int i = -2; i <= 2; ++i) {
                const Water water = terrain.waterAt(mouth.x + i * step, mouth.z + j * step);
                if (water.depth > 0 && water.flowX == 0 && water.flowZ == 0) return true;
            }
        }
        return false;
    });
}

}  // namespace ridgeline::terrain
