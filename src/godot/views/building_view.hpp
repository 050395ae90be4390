// Draws buildings, bridges and wonders: each tile as a batch for each shape of part.
#pragma once

#include <map>

#include "godot/views/materials.hpp"
#include "stream/prop_streamer.hpp"

namespace ridgeline::godot {

class BuildingView {
public:
    /// `materials` must outlive it.
    explicit BuildingView(const Materials& materials);

    /// It adds at most one tile that has anything on it.
    void show(const Stage& stage, const stream::Props& props);
    void place(const Stage& stage) const;
    [[nodiscard]] bool settled() const { return settled_; }

private:
    using Tile = std::shared_ptr<const stream::SceneryTile>;

    [[nodiscard]] std::vector<Batch> batchesOf(const Stage& stage, const stream::SceneryTile& tile) const;

    const Materials* materials_;
    std::vector<ServerObject> shapes_;
    std::map<Tile, std::vector<Batch>> tiles_;
    bool settled_ = false;
};

}  // namespace ridgeline::godot
