#include "stream/scenery_streamer.hpp"

#include <algorithm>
#include <utility>

#include "scenery/pieces.hpp"
#include "terrain/survey.hpp"

namespace ridgeline::stream {
namespace {

constexpr std::array<double, 2> tileSizes{terrain::Survey::districtSize / 2, terrain::Survey::districtSize};
constexpr double beaconReachRatio = 2.6;
constexpr std::size_t tilesInBatch = 4;  ///< More would keep a core from the land when a slider moves.

Square tileSquare(std::size_t layer, Cell cell) {
    return {glm::dvec2{cell.i, cell.j} * tileSizes.at(layer), tileSizes.at(layer)};
}

}  // namespace

void SceneryStreamer::waitForWorker() const {
    if (batch_.valid()) batch_.wait();
}

void SceneryStreamer::start(const Terrain& terrain, std::vector<Tile> gaps) {
    std::ranges::stable_sort(gaps, {}, [](const Tile& gap) { return gap.distance / tileSizes.at(gap.layer); });
    gaps.resize(std::min(gaps.size(), tilesInBatch));
    batchEpoch_ = epoch_;
    batch_ = std::async(std::launch::async, [terrain, tiles = std::move(gaps)]() mutable {
        for (Tile& tile : tiles) {
            const terrain::Box box = terrain::squareOf(tile.cell, tileSizes.at(tile.layer));
            tile.pieces = tile.layer == 0 ? scenery::piecesIn(terrain, box) : scenery::beaconPiecesIn(terrain, box);
        }
        return std::move(tiles);
    });
}

void SceneryStreamer::update(const Streamer& land, const Viewpoint& viewpoint, double reach, double seconds) {
    const Scene& scene = *land.scene();
    if (std::exchange(epoch_, scene.epoch()) != scene.epoch()) scenery_ = {};
    if (batch_.valid() && batch_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        for (Tile& tile : batch_.get()) {
            if (batchEpoch_ == epoch_) scenery_.at(tile.layer).tiles[tile.cell] = std::move(tile.pieces);
        }
    }
    std::vector<Tile> gaps;
    settled_ = true;
    for (std::size_t index = 0; index < scenery_.size(); ++index) {
        SceneryLayer& layer = scenery_.at(index);
        const double wanted = index == 0 ? reach : reach * beaconReachRatio;
        const double full = std::min(viewpoint.onGround(wanted), scene.layout().viewDistance);
        const auto distanceTo = [&](Cell cell) { return tileSquare(index, cell).distanceTo(viewpoint.focus); };
        std::erase_if(layer.tiles, [&](const auto& tile) { return distanceTo(tile.first) > full + 400; });
        double goal = full;
        terrain::forEachCell(terrain::Box::around({viewpoint.focus.x, viewpoint.focus.y}, full + 100),
                             tileSizes.at(index), [&](Cell cell) {
                                 if (full == 0 || distanceTo(cell) >= full + 100 || layer.tiles.contains(cell)) return;
                                 gaps.push_back({index, cell, distanceTo(cell)});
                                 goal = std::min(goal, distanceTo(cell));
                             });
        layer.reach = std::min(goal, layer.reach + 1.5 * wanted * seconds);
        settled_ = settled_ && layer.reach == goal && gaps.empty();
    }
    // What is underfoot is solid already, so it never waits to be seen.
    if (!land.sharp()) std::erase_if(gaps, [](const Tile& gap) { return gap.distance > 900; });
    if (!gaps.empty() && !land.drafting() && !batch_.valid()) start(scene.terrain(), std::move(gaps));
}

}  // namespace ridgeline::stream
