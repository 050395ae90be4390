#pragma once

#include <array>
#include <future>
#include <unordered_map>
#include <vector>

#include "scenery/part.hpp"
#include "stream/streamer.hpp"

namespace ridgeline::stream {

/// The built things of one kind that are ready to draw, by the square that they stand in.
struct SceneryLayer {
    std::unordered_map<Cell, std::vector<scenery::Piece>, terrain::CellHash> tiles;
    double reach = 0;  ///< Metres from the focus within which none is missing. It grows smoothly.
};

/// Villages, bridges and monuments; and then beacons, which are seen from further away.
using Scenery = std::array<SceneryLayer, 2>;

/// Keeps scenery loaded around a viewpoint. It builds it on one thread, and gives way to the land.
class SceneryStreamer {
public:
    /// Call it after `land` has been updated. It never waits. `reach` is in metres, for all but beacons.
    void update(const Streamer& land, const Viewpoint& viewpoint, double reach, double seconds);

    void waitForWorker() const;

    [[nodiscard]] const Scenery& scenery() const { return scenery_; }
    [[nodiscard]] bool settled() const { return settled_; }

private:
    struct Tile {
        std::size_t layer;
        Cell cell;
        double distance;  ///< Metres from the focus.
        std::vector<scenery::Piece> pieces;
    };

    void start(const Terrain& terrain, std::vector<Tile> gaps);

    Scenery scenery_;
    Epoch epoch_{};
    Epoch batchEpoch_{};
    std::future<std::vector<Tile>> batch_;
    bool settled_ = false;
};

}  // namespace ridgeline::stream
