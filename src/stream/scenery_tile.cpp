#include "stream/scenery_tile.hpp"

#include <algorithm>

#include "models/structures/structure_models.hpp"
#include "models/thermals.hpp"
#include "models/wonders/wonder_models.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::stream {

namespace {

/// Adds a spray emitter at the foot of each steep reach of river that ends in the box. It is a cascade if another steep
/// reach follows, and otherwise a plunge pool.
void addFallingWater(const Terrain& terrain, const Box& box, std::vector<models::Piece>& pieces) {
    const terrain::RiverNetwork* network = terrain::landOf(terrain).rivers;
    if (network == nullptr) return;
    // A reach is one straight stretch of river. It runs by (dx, dz) from its start, and drops by `fall` metres.
    const auto endOf = [](const terrain::Reach& reach) {
        return reach.start + Vector{double{reach.dx}, double{reach.dz}};
    };
    std::vector<terrain::Reach> steep = network->reachesIn(box);
    std::erase_if(steep, [](const terrain::Reach& reach) {
        constexpr float leastSlope = 0.6f;
        return reach.halfWidth < 1 || reach.fall * std::sqrt(reach.inverseSquareLength) < leastSlope;
    });
    for (const terrain::Reach& reach : steep) {
        const Vector end = endOf(reach);
        if (!box.holds(end) || !Box::around({}, worldReach).holds(end)) continue;
        const Water water = terrain.waterAt(end.x, end.z);
        if (water.depth <= 0) continue;
        const bool steepReachFollows =
            std::ranges::any_of(steep, [&](const terrain::Reach& next) { return next.start == end; });
        const models::Emitter fall{steepReachFollows ? models::Emitter::Kind::cascade : models::Emitter::Kind::plunge,
                                   /*place=*/{},
                                   /*random=*/glm::fract(water.level),
                                   /*size=*/{reach.halfWidth, reach.fall}};
        pieces.push_back({.origin = {end.x, water.level, end.z}, .radius = 25, .emitters = {fall}});
    }
}

}  // namespace

SceneryTile buildSceneryTile(const Terrain& terrain, const Box& box) {
    SceneryTile tile{models::piecesIn(terrain, box)};
    addFallingWater(terrain, box, tile.pieces);
    // A thermal is a column of rising air, and each cell has at most one.
    // The box is shrunk by a metre, so that the cells which only touch its edge are not visited.
    forEachCell(box.grown(-1), models::thermalCell, [&](Cell cell) {
        const std::optional<models::Thermal> thermal = models::thermalIn(terrain, cell);
        if (!thermal || !box.holds(thermal->place)) return;
        const glm::vec2 size{thermal->radius, thermal->top - thermal->ground};
        tile.pieces.push_back({.origin = {thermal->place.x, thermal->ground, thermal->place.z},
                               .radius = size.y,
                               .emitters = {{models::Emitter::Kind::thermal, /*place=*/{},
                                             /*random=*/unitFloat(thermal->hash), size, thermal->facing}}});
    });
    return tile;
}

SceneryTile buildWonderTile(const Terrain& terrain, const Box& box) {
    SceneryTile tile;
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, box))
        tile.pieces.push_back(models::wonderPiece(terrain, wonder));
    return tile;
}

SceneryTile buildBeaconTile(const Terrain& terrain, const Box& box) { return {models::beaconPiecesIn(terrain, box)}; }

}  // namespace ridgeline::stream
