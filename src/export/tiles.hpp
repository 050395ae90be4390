// The order and the names of an export's tiles.
#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "jobs/ordered_jobs.hpp"

namespace ridgeline::exporter {

/// Row by row, from the north-west.
[[nodiscard]] inline std::vector<glm::ivec2> allTiles(glm::ivec2 tiles) {
    std::vector<glm::ivec2> all;
    for (int j = 0; j < tiles.y; ++j) {
        for (int i = 0; i < tiles.x; ++i) all.emplace_back(i, j);
    }
    return all;
}

/// In that order, each with an equal share of the progress.
inline void forEachTile(glm::ivec2 tiles, const jobs::JobContext& context,
                        const std::function<void(glm::ivec2 tile, const jobs::JobContext&)>& visit) {
    const double share = 1.0 / (tiles.x * tiles.y);
    for (double done = 0; const glm::ivec2 tile : allTiles(tiles)) {
        visit(tile, context.part(done, done + share));
        done += share;
    }
}

/// "_x0_y1", as Unreal names them. A lone tile has none.
[[nodiscard]] inline std::string tileSuffix(glm::ivec2 tiles, glm::ivec2 tile) {
    return tiles == glm::ivec2{1} ? "" : "_x" + std::to_string(tile.x) + "_y" + std::to_string(tile.y);
}

}  // namespace ridgeline::exporter
