#include "stream/scatter_streamer.hpp"

#include <algorithm>

namespace ridgeline::stream {
namespace {

using terrain::Storey;

constexpr double loadLead = 0.25;     ///< Tiles by which loading runs ahead of drawing.
constexpr double unloadSlack = 0.5;   ///< Tiles.
constexpr double growthRate = 1.5;    ///< Whole reaches a second.
constexpr double landsHeadStart = 1;  ///< Seconds for which new land has the processor to itself, if it needs them.

constexpr double leastSceneryReach = 1400;  ///< Metres.

/// The scatter's cells that are built in one go. More would keep a core from the land when a slider moves.
constexpr int batchCells = 8192;

/// Things stand on the true ground, so each storey shows only where the drawn ground is at least this fine.
constexpr std::array<std::size_t, terrain::storeys.size()> coarsestLevels{4, 2, 0};

}  // namespace

void ScatterStreamer::waitForWorker() const {
    if (batch_.valid()) batch_.wait();
    scenery_.waitForWorker();
}

void ScatterStreamer::receive(std::size_t room) {
    if (batch_.valid() && batch_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        Tiles built = batch_.get();
        if (batchEpoch_ == epoch_) arrived_ = std::move(built);
    }
    uploadedBytes_ = 0;
    while (!arrived_.empty() && uploadedBytes_ + arrived_.back()->bytes() <= room) {
        uploadedBytes_ += arrived_.back()->bytes();
        scatter_.tiles.push_back(std::move(arrived_.back()));
        arrived_.pop_back();
    }
}

void ScatterStreamer::findGaps(Storey storey, glm::dvec2 focus, double reach, std::vector<Gap>& gaps) const {
    const double size = tileSizeOf(storey);
    const Cell first = chunkAt(focus - reach, size);
    const Cell last = chunkAt(focus + reach, size);
    for (std::int64_t j = first.j; j <= last.j; ++j) {
        for (std::int64_t i = first.i; i <= last.i; ++i) {
            const double distance = Square{glm::dvec2{i, j} * size, size}.distanceTo(focus);
            const auto isHere = [&](const auto& tile) { return tile->storey == storey && tile->cell == Cell{i, j}; };
            if (distance < reach && std::ranges::none_of(scatter_.tiles, isHere))
                gaps.push_back({storey, {i, j}, distance});
        }
    }
}

void ScatterStreamer::start(const Terrain& terrain, std::vector<Gap> gaps) {
    std::ranges::stable_sort(gaps, {}, [](const Gap& gap) { return gap.distance / tileSizeOf(gap.storey); });
    batchEpoch_ = epoch_;
    batch_ = std::async(std::launch::async, [terrain, gaps = std::move(gaps)] {
        Tiles built;
        int cells = 0;
        for (const Gap& gap : gaps) {
            built.push_back(std::make_shared<const ScatterTile>(buildScatterTile(terrain, gap.storey, gap.cell)));
            const int across = plotCellsOf(gap.storey) * ScatterTile::plotsAcross;
            cells += across * across;
            if (cells >= batchCells) break;
        }
        return built;
    });
}

void ScatterStreamer::update(const Streamer& land, const Viewpoint& viewpoint, const Reaches& wanted, double seconds) {
    const Scene& scene = *land.scene();
    if (scene.epoch() != epoch_) {
        epoch_ = scene.epoch();
        scatter_ = {};
        arrived_.clear();
        age_ = 0;
        lastFocus_ = viewpoint.focus;
    }
    scenery_.update(land, viewpoint, std::max(wanted.front(), leastSceneryReach), seconds);
    scatter_.scenery = &scenery_.scenery();
    age_ += seconds;
    const double speed = seconds > 0 ? glm::distance(viewpoint.focus, lastFocus_) / seconds : 0;
    lastFocus_ = viewpoint.focus;
    // As with chunks, something always fits in a frame that has uploaded nothing else.
    receive(land.uploadedBytes() == 0
                ? std::max<std::size_t>(land.budget.uploadBytes, 1U << 17U)
                : land.budget.uploadBytes - std::min(land.uploadedBytes(), land.budget.uploadBytes));

    std::vector<Gap> gaps;
    const std::vector<Band>& bands = land.selection().bands;
    settled_ = true;
    for (const Storey storey : terrain::storeys) {
        const auto index = static_cast<std::size_t>(storey);
        const double size = tileSizeOf(storey);
        const double full = std::min(viewpoint.onGround(wanted[index]), scene.layout().viewDistance);
        std::erase_if(scatter_.tiles, [&](const auto& tile) {
            return tile->storey == storey && tile->square.distanceTo(viewpoint.focus) > full + unloadSlack * size;
        });
        const std::size_t earlier = gaps.size();
        double goal = std::min(full, bands[std::min(coarsestLevels[index], bands.size() - 1)].range);
        // What would be left behind within a second is not worth building.
        if (full > speed) {
            findGaps(storey, viewpoint.focus, full + loadLead * size, gaps);
        } else {
            goal = 0;
        }
        for (const Gap& gap : std::span{gaps}.subspan(earlier)) goal = std::min(goal, gap.distance);
        double& reach = scatter_.reaches[index];
        reach = std::min(goal, reach + growthRate * wanted[index] * seconds);
        settled_ = settled_ && reach == goal;
    }
    settled_ = settled_ && gaps.empty();
    const bool landFirst = land.drafting() || (!land.sharp() && age_ < landsHeadStart);
    if (!gaps.empty() && !landFirst && !batch_.valid() && arrived_.empty()) start(scene.terrain(), std::move(gaps));
}

}  // namespace ridgeline::stream
