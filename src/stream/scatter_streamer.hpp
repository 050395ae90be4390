#pragma once

#include <future>
#include <memory>

#include "stream/scatter_tile.hpp"
#include "stream/scenery_streamer.hpp"

namespace ridgeline::stream {

/// Metres from the focus, for each storey.
using Reaches = std::array<double, terrain::storeys.size()>;

/// The plants and stones of one scene that are ready to draw.
struct Scatter {
    std::vector<std::shared_ptr<const ScatterTile>> tiles;
    Reaches reaches{};  ///< Within these no tile is missing. They grow smoothly, so that nothing pops in.
    const Scenery* scenery = nullptr;
};

/// Keeps tiles of scatter loaded around a viewpoint. It builds them on one thread, and gives way to the land.
/// The scenery stands among the plants, and is kept loaded with them.
class ScatterStreamer {
public:
    /// Call it after `land` has been updated. It never waits, and takes only what the land left of its upload budget.
    void update(const Streamer& land, const Viewpoint& viewpoint, const Reaches& wanted, double seconds);

    void waitForWorker() const;

    [[nodiscard]] const Scatter& scatter() const { return scatter_; }
    [[nodiscard]] bool settled() const { return settled_ && scenery_.settled(); }
    [[nodiscard]] std::size_t uploadedBytes() const { return uploadedBytes_; }

private:
    using Tiles = std::vector<std::shared_ptr<const ScatterTile>>;

    struct Gap {
        terrain::Storey storey;
        Cell cell;
        double distance;  ///< Metres from the focus.
    };

    void receive(std::size_t room);
    void findGaps(terrain::Storey storey, glm::dvec2 focus, double reach, std::vector<Gap>& gaps) const;
    void start(const Terrain& terrain, std::vector<Gap> gaps);

    SceneryStreamer scenery_;
    Scatter scatter_;
    Epoch epoch_{};
    double age_ = 0;  ///< Seconds since the scene took over.
    glm::dvec2 lastFocus_{0};
    Epoch batchEpoch_{};
    std::future<Tiles> batch_;
    Tiles arrived_;
    std::size_t uploadedBytes_ = 0;
    bool settled_ = false;
};

}  // namespace ridgeline::stream
