// Props are what stands on the land. Scatter is the plants and stones, and scenery is the buildings, wonders and
// beacons. Each layer of them loads in square tiles round the focus, the point on the map where the character (or the
// flying camera) is. A reach is a distance in metres from the focus, and shortens as the viewpoint rises.
// Levels are the land's levels of detail, with 0 the finest, and a band's `range` is how far out its
// level is drawn.
#include "stream/prop_streamer.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "terrain/places/district_heights.hpp"
#include "terrain/wonders/wonder_sites.hpp"

namespace ridgeline::stream {
namespace {

constexpr double growthRate = 1.5;        ///< How fast the drawn reach may grow, in full reaches a second.
constexpr double minSceneryReach = 1400;  ///< Metres.
constexpr std::array sceneryReachRatios{1.0, 1.4, 2.6};  ///< Of buildings, wonders and beacons.

/// Things stand on the true ground, so each layer shows only where the drawn ground is at least this fine.
constexpr auto coarsestLevels =
    PerScatterLayer<std::size_t>{.canopy = 4, .undergrowth = 2, .litter = 0, .thicket = 4, .heath = 2, .crags = 4}
        .all();

TileLayer<ScatterTile>::Settings scatterSettings(terrain::ScatterLayer layer) {
    const double size = tileSizeOf(layer);
    return {.size = size,
            .loadLead = 0.25 * size,
            .unloadSlack = 0.5 * size,
            .urgentReach = 0,
            .maxJobs = 4,
            .build = [layer](const Terrain& terrain, Cell cell) { return buildScatterTile(terrain, layer, cell); }};
}

TileLayer<SceneryTile>::Settings scenerySettings(double size, SceneryTile (*build)(const Terrain&, const Box&)) {
    return {.size = size,
            .loadLead = 100,
            .unloadSlack = 400,
            .urgentReach = 900,
            .maxJobs = 4,
            .build = [size, build](const Terrain& terrain, Cell cell) { return build(terrain, squareOf(cell, size)); }};
}

}  // namespace

PropStreamer::PropStreamer(jobs::Scheduler& scheduler) {
    for (std::size_t layer = 0; layer < terrain::scatterLayerCount; ++layer)
        scatter_.emplace_back(scheduler, scatterSettings(static_cast<terrain::ScatterLayer>(layer)));
    constexpr double district = terrain::DistrictHeights::districtSize;
    scenery_.emplace_back(scheduler, scenerySettings(district / 2, buildSceneryTile));
    scenery_.emplace_back(scheduler, scenerySettings(terrain::wonderCell, buildWonderTile));
    scenery_.emplace_back(scheduler, scenerySettings(district, buildBeaconTile));
    props_.scenery = scenery_;
}

bool PropStreamer::settled() const {
    const auto isSettled = [](const auto& layer) { return layer.settled(); };
    return std::ranges::all_of(scatter_, isSettled) && std::ranges::all_of(scenery_, isSettled);
}

void PropStreamer::updateScatter(const ChunkStreamer& land, const Viewpoint& viewpoint, const Reaches& wanted,
                                 double seconds) {
    const Scene& scene = *land.scene();
    // A new epoch is a new scene. A jump of the focus that comes with it must not count as speed.
    if (std::exchange(epoch_, scene.version().epoch) != scene.version().epoch) lastFocus_ = viewpoint.focus;
    const double moved = glm::distance(viewpoint.focus, std::exchange(lastFocus_, viewpoint.focus));
    const double speed = seconds > 0 ? moved / seconds : 0;

    // If no chunk was uploaded in this frame, allow at least this much, so that a small budget cannot stall the tiles.
    constexpr std::size_t minUploadBytes = 1U << 19U;
    const std::size_t budget = land.budget.uploadBytes;
    std::size_t room =
        land.uploadedBytes() == 0 ? std::max(budget, minUploadBytes) : budget - std::min(land.uploadedBytes(), budget);
    const std::vector<Band>& bands = land.selection().bands;
    props_.tiles.clear();
    for (std::size_t index = 0; index < scatter_.size(); ++index) {
        TileLayer<ScatterTile>& layer = scatter_[index];
        room -= layer.receive(scene, room);
        const double reach = std::min(viewpoint.groundRadiusWithin(wanted[index]), scene.layout().viewDistance);
        // Load nothing if the viewpoint would cross the whole reach within a second.
        const bool loads = reach > speed;
        layer.update(scene, {.focus = viewpoint.focus,
                             .reach = reach,
                             .maxShown = loads ? bands[std::min(coarsestLevels[index], bands.size() - 1)].range : 0,
                             .growth = growthRate * wanted[index] * seconds,
                             .loads = loads,
                             .builds = !land.hasPendingScene()});
        props_.reaches[index] = layer.reach();
        for (const auto& [cell, tile] : layer.tiles()) props_.tiles.push_back(tile);
    }
}

void PropStreamer::updateScenery(const ChunkStreamer& land, const Viewpoint& viewpoint, double reach, double seconds) {
    const Scene& scene = *land.scene();
    for (TileLayer<SceneryTile>& layer : scenery_) {
        const double wanted = reach * sceneryReachRatios.at(static_cast<std::size_t>(&layer - scenery_.data()));
        const double full = std::min(viewpoint.groundRadiusWithin(wanted), scene.layout().viewDistance);
        // Scenery tiles upload nothing, so they need no room in the budget.
        layer.receive(scene, /*room=*/0);
        layer.update(scene, {.focus = viewpoint.focus,
                             .reach = full,
                             .maxShown = full,
                             .growth = growthRate * wanted * seconds,
                             .loads = full > 0,
                             .builds = !land.hasPendingScene()});
    }
}

void PropStreamer::update(const ChunkStreamer& land, const Viewpoint& viewpoint, const Reaches& wanted,
                          double seconds) {
    RIDGELINE_ASSERT(land.scene() != nullptr && !land.selection().bands.empty());
    // The first scatter layer is the canopy, so buildings show at least as far as trees do.
    updateScenery(land, viewpoint, std::max(wanted.front(), minSceneryReach), seconds);
    updateScatter(land, viewpoint, wanted, seconds);
}

}  // namespace ridgeline::stream
