#include "terrain/contents/river_lines.hpp"

#include <map>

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
    const RiverPiece piece{pointAt(0), pointAt(1)};
    const bool hasLength = piece.from.x != piece.to.x || piece.from.z != piece.to.z;
    return running && hasLength ? std::optional{piece} : std::nullopt;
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

std::vector<RiverCourse> joinedRivers(const std::vector<RiverPiece>& pieces) {
    struct Joint {
        int arriving = 0;
        const RiverPiece* leaving = nullptr;
    };
    std::map<std::pair<double, double>, Joint> joints;
    const auto jointAt = [&](const RiverPoint& point) -> Joint& { return joints[{point.x, point.z}]; };
    for (const RiverPiece& piece : pieces) {
        jointAt(piece.from).leaving = &piece;
        ++jointAt(piece.to).arriving;
    }
    std::vector<RiverCourse> rivers;
    for (const RiverPiece& first : pieces) {
        // A piece that exactly one other flows into is in the middle of a line, and is reached from that line's start.
        if (jointAt(first.from).arriving == 1) continue;
        std::vector<RiverPoint>& line = rivers.emplace_back(RiverCourse{{first.from}}).points;
        for (const RiverPiece* piece = &first; piece != nullptr;) {
            line.push_back(piece->to);
            const Joint& joint = jointAt(piece->to);
            piece = joint.arriving == 1 ? joint.leaving : nullptr;
        }
    }
    return rivers;
}

}  // namespace ridgeline::terrain
