// Streams all that stands on the land: each layer of plants and stones, buildings, and beacons.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "stream/chunk_streamer.hpp"
#include "stream/scatter_tile.hpp"
#include "stream/scenery_tile.hpp"
#include "stream/tile_layer.hpp"

namespace ridgeline::stream {

/// Metres from the focus, for each scatter layer.
using Reaches = std::array<double, terrain::scatterLayerCount>;

/// What is ready to draw.
struct Props {
    std::vector<std::shared_ptr<const ScatterTile>> tiles;
    Reaches reaches{};  ///< As TileLayer::reach.
    std::span<const TileLayer<SceneryTile>> scenery;
};

class PropStreamer {
public:
    explicit PropStreamer(jobs::Scheduler& scheduler);

    /// Call it after `land` has been updated. It never waits, and takes only what the land left of its upload budget.
    void update(const ChunkStreamer& land, const Viewpoint& viewpoint, const Reaches& wanted, double seconds);

    [[nodiscard]] const Props& props() const { return props_; }
    [[nodiscard]] bool settled() const;

private:
    void updateScatter(const ChunkStreamer& land, const Viewpoint& viewpoint, const Reaches& wanted, double seconds);
    void updateScenery(const ChunkStreamer& land, const Viewpoint& viewpoint, double reach, double seconds);

    std::vector<TileLayer<ScatterTile>> scatter_;
    std::vector<TileLayer<SceneryTile>> scenery_;  ///< Buildings, wonders and beacons.
    Props props_;
    Epoch epoch_{};
    glm::dvec2 lastFocus_{0};
};

}  // namespace ridgeline::stream
