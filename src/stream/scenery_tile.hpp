// A square of buildings, bridges and monuments, built on a worker.
#pragma once

#include <vector>

#include "core/box.hpp"
#include "models/structures/part.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::stream {

struct SceneryTile {
    std::vector<models::Piece> pieces;

    /// Its parts are sent with each frame, so nothing is uploaded when it arrives.
    [[nodiscard]] static std::size_t bytes() { return 0; }
};

/// With the birds of its thermals and the spray of its waterfalls, and without beacons.
[[nodiscard]] SceneryTile buildSceneryTile(const Terrain& terrain, const Box& box);

[[nodiscard]] SceneryTile buildWonderTile(const Terrain& terrain, const Box& box);

/// Beacons are seen from much further away.
[[nodiscard]] SceneryTile buildBeaconTile(const Terrain& terrain, const Box& box);

}  // namespace ridgeline::stream
