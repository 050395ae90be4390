#include "godot/views/building_view.hpp"

#include <algorithm>

#include "models/shared_shaders.hpp"

namespace ridgeline::godot {
namespace {

/// The shader places each vertex from the layout and the index in its UVs.
ServerObject shapeMesh(models::PartShape shape) {
    const models::PartMesh& layout = models::partMeshes.at(static_cast<std::size_t>(shape));
    MeshArrays arrays;
    for (int index = 0; index < layout.vertexCount(); ++index) {
        arrays.positions.push_back(models::shapedVertexOf({.halfSize = glm::vec3{1}, .shape = shape}, index).position);
        arrays.uvs.emplace_back(layout.sides, layout.bands);
        arrays.secondUvs.emplace_back(layout.lumpy, index);
    }
    std::ranges::copy(models::partIndices(shape), std::back_inserter(arrays.indices));
    return makeMesh(std::move(arrays));
}

/// As assets/godot/glsl/godot/building.glsl reads it.
Copy copyOfPart(const models::Part& part, glm::vec3 origin) {
    const glm::vec3 middle = origin + part.middle;
    const glm::quat turn = part.rotation;
    return {.rows = {{{part.halfSize.x, turn.x, turn.w, middle.x},
                      {part.halfSize.y, turn.y, part.taper.x, middle.y},
                      {part.halfSize.z, turn.z, part.taper.y, middle.z}}},
            .colour = {part.colour, static_cast<int>(part.material)},
            .custom = {part.roundness, part.random, part.snowy, 0}};
}

}  // namespace

BuildingView::BuildingView(const Materials& materials) : materials_(&materials) {
    for (std::size_t shape = 0; shape < models::partMeshes.size(); ++shape)
        shapes_.push_back(shapeMesh(static_cast<models::PartShape>(shape)));
}

std::vector<Batch> BuildingView::batchesOf(const Stage& stage, const stream::SceneryTile& tile) const {
    std::vector<Batch> batches;
    if (tile.pieces.empty()) return batches;
    const glm::dvec3 corner = glm::round(tile.pieces.front().origin);
    std::array<std::vector<Copy>, models::partMeshes.size()> copies;
    float largest = 0;
    for (const models::Piece& piece : tile.pieces) {
        for (const auto* parts : {&piece.parts, &piece.sails}) {
            for (const models::Part& part : *parts) {
                if (part.drawDistance < 0) continue;
                copies.at(static_cast<std::size_t>(part.shape)).push_back(copyOfPart(part, piece.origin - corner));
                largest = std::max(largest, glm::length(part.halfSize));
            }
        }
    }
    for (std::size_t shape = 0; shape < copies.size(); ++shape) {
        if (copies.at(shape).empty()) continue;
        const Aabb bounds = boundsOf(copies.at(shape), 2 * largest);
        batches.emplace_back(stage, shapes_[shape].rid(), materials_->rid(MaterialUse::building))
            .fill(stage, corner, std::move(copies.at(shape)), bounds);
    }
    return batches;
}

void BuildingView::show(const Stage& stage, const stream::Props& props) {
    std::vector<Tile> loaded;
    for (const auto& layer : props.scenery) {
        for (const auto& [cell, tile] : layer.tiles()) loaded.push_back(tile);
    }
    std::ranges::sort(loaded);
    std::erase_if(tiles_, [&](const auto& entry) { return !std::ranges::binary_search(loaded, entry.first); });
    for (const Tile& tile : loaded) {
        if (!tiles_.contains(tile) && !(tiles_[tile] = batchesOf(stage, *tile)).empty()) break;
    }
    settled_ = tiles_.size() == loaded.size();
}

void BuildingView::place(const Stage& stage) const {
    for (const auto& [tile, batches] : tiles_) {
        for (const Batch& batch : batches) batch.place(stage);
    }
}

}  // namespace ridgeline::godot
