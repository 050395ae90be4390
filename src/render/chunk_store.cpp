#include "render/chunk_store.hpp"

#include "core/assert.hpp"

namespace ridgeline::render {

void ChunkStore::create(stream::MeshId id, int cells) {
    RIDGELINE_ASSERT(cells > 0);
    const stream::Atlas atlas{cells};
    Mesh mesh{.atlas = gl::makeTexture(GL_RGBA8, {atlas.width(), atlas.height()})};
    const auto side = static_cast<std::size_t>(cells) + 1;
    const std::size_t vertexBytes = side * side * sizeof(stream::Vertex);
    mesh.bytes = vertexBytes + static_cast<std::size_t>(atlas.width() * atlas.height()) * sizeof(stream::Texel);

    glBindVertexArray(mesh.layout.name());
    gl::allocate(mesh.vertices, GL_ARRAY_BUFFER, vertexBytes, nullptr, GL_STATIC_DRAW);
    mesh.vertexView = gl::viewOf(mesh.vertices);
    // (location, floats, stride, start): the whole vertex is one vec4.
    gl::attribute(0, 4, sizeof(stream::Vertex), 0);
    const auto [indices, isNew] = indices_.try_emplace(cells);
    if (isNew) gl::fill<std::uint16_t>(indices->second, GL_ELEMENT_ARRAY_BUFFER, stream::chunkIndices(cells));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->second.name());
    glBindVertexArray(0);

    bytes_ += mesh.bytes;
    meshes_.emplace(id, std::move(mesh));
}

void ChunkStore::upload(stream::MeshId id, const stream::ChunkMesh& mesh) {
    const Mesh& target = at(id);
    gl::overwrite(target.vertices, /*start=*/0, std::as_bytes(std::span{mesh.vertices}));
    const stream::Atlas atlas{mesh.cells};
    gl::edit(target.atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, atlas.width(), atlas.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                    mesh.texels.data());
}

void ChunkStore::destroy(stream::MeshId id) {
    bytes_ -= at(id).bytes;
    meshes_.erase(id);
}

}  // namespace ridgeline::render
