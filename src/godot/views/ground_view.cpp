#include "godot/views/ground_view.hpp"

#include <numeric>

#include "core/assert.hpp"

namespace ridgeline::godot {
namespace {

/// The first patch of a chunk. Its UVs count cells.
ServerObject patchMesh(int cells) {
    const int side = cells / stream::patchesAcross + 1;
    MeshArrays arrays;
    for (int k = 0; k < side * side; ++k) {
        arrays.uvs.emplace_back(k % side, k / side);
        arrays.positions.emplace_back(k % side, 0, k / side);
    }
    const std::vector<std::uint16_t> indices = stream::chunkIndices(cells);
    for (const int index : std::span{indices}.first(indices.size() / stream::patchCount))
        arrays.indices.push_back(index / (cells + 1) * side + index % (cells + 1));
    return makeMesh(std::move(arrays));
}

ServerObject textureArray(glm::ivec2 size, std::size_t texelBytes, std::size_t layers) {
    const std::vector<std::byte> blank(static_cast<std::size_t>(size.x * size.y) * texelBytes);
    return {renderingServer(), "texture_2d_layered_create", Variant::array(std::vector(layers, makeImage(size, blank))),
            /*a plain array=*/0};
}

glm::ivec2 atlasSize(int cells) { return {stream::Atlas{cells}.width(), stream::Atlas{cells}.height()}; }

}  // namespace

GroundView::GroundView(const Materials& materials, int cells, std::size_t mostMeshes)
    : materials_(&materials),
      patch_(patchMesh(cells)),
      atlases_(textureArray(atlasSize(cells), sizeof(stream::Texel), mostMeshes)),
      vertices_(textureArray(glm::ivec2{cells + 1}, sizeof(stream::Vertex), mostMeshes)),
      freeLayers_(mostMeshes) {
    std::iota(freeLayers_.rbegin(), freeLayers_.rend(), 0);
    materials.set("chunkAtlases", atlases_.rid());
    materials.set("chunkVertices", vertices_.rid());
}

void GroundView::create(stream::MeshId id, int /*cells*/) {
    RIDGELINE_ASSERT(!freeLayers_.empty());
    layers_[id] = freeLayers_.back();
    freeLayers_.pop_back();
}

void GroundView::upload(stream::MeshId id, const stream::ChunkMesh& mesh) {
    atlases_.call("texture_2d_update", makeImage(atlasSize(mesh.cells), std::as_bytes(std::span{mesh.texels})),
                  layers_.at(id));
    vertices_.call("texture_2d_update", makeImage(glm::ivec2{mesh.cells + 1}, std::as_bytes(std::span{mesh.vertices})),
                   layers_.at(id));
}

void GroundView::destroy(stream::MeshId id) { freeLayers_.push_back(layers_.extract(id).mapped()); }

void GroundView::refill(const Stage& stage, const stream::Scene& scene, Drawn& drawn) const {
    const stream::Draw& draw = drawn.draw;
    const stream::Square square = stream::squareOf(draw.key, scene.layout());
    const glm::vec4 address{layers_.at(draw.mesh), layers_.at(draw.parent), draw.key.level,
                            (draw.key.cell.i & 1) + 2 * (draw.key.cell.j & 1)};
    const auto fill = [&](std::optional<Batch>& batch, stream::PatchMask mask, MaterialUse use) {
        if (mask == 0) return batch.reset();
        std::vector<Copy> copies;
        terrain::HeightRange all{1e9f, -1e9f};
        for (std::size_t patch = 0; patch < stream::patchCount; ++patch) {
            if ((mask >> patch & 1U) == 0) continue;
            const glm::vec2 share = glm::vec2{stream::patchPlace(patch)} / float{stream::patchesAcross};
            copies.push_back({.colour = {share, 0, 1}, .custom = address});
            const terrain::HeightRange heights = scene.find(draw.key)->bounds.patches.at(patch);
            all = {std::min(all.low, heights.low), std::max(all.high, heights.high)};
        }
        if (!batch) batch.emplace(stage, patch_.rid(), materials_->rid(use), use == MaterialUse::ground);
        batch->fill(stage, {square.corner.x, 0, square.corner.y}, std::move(copies),
                    {{0, all.low, 0}, {square.size, all.high - all.low, square.size}});
    };
    fill(drawn.ground, draw.ground, MaterialUse::ground);
    fill(drawn.water, draw.water, MaterialUse::water);
}

void GroundView::show(const Stage& stage, const stream::Scene& scene, const stream::Selection& selection) {
    for (const stream::Draw& draw : selection.draws) {
        Drawn& drawn = drawn_[{draw.key.level, draw.key.cell.i, draw.key.cell.j}];
        drawn.seen = true;
        if (std::exchange(drawn.draw, draw) != draw) refill(stage, scene, drawn);
    }
    for (auto entry = drawn_.begin(); entry != drawn_.end();)
        entry = std::exchange(entry->second.seen, false) ? std::next(entry) : drawn_.erase(entry);

    std::vector<glm::vec2> bands;
    for (const stream::Band& band : selection.bands)
        bands.emplace_back(band.morphStart, 1 / (band.range - band.morphStart));
    materials_->set("morphBands", Variant::packed(Type::vector2s, bands));
    materials_->set("seaLevel", terrain::landOf(scene.terrain()).seaLevel);
}

void GroundView::place(const Stage& stage) const {
    for (const auto& [key, drawn] : drawn_) {
        if (drawn.ground) drawn.ground->place(stage);
        if (drawn.water) drawn.water->place(stage);
    }
}

}  // namespace ridgeline::godot
