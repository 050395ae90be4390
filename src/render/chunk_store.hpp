// The terrain chunks' vertex buffers on the GPU.
#pragma once

#include <map>
#include <unordered_map>

#include "render/gl/objects.hpp"
#include "stream/mesh_pool.hpp"

namespace ridgeline::render {

/// The chunks' meshes on the GPU. All of one size share one index buffer.
class ChunkStore final : public stream::MeshStore {
public:
    struct Mesh {
        gl::Buffer vertices;
        gl::VertexArray layout;
        gl::Texture vertexView;  // The vertex buffer as a buffer texture, from which grass reads the ground's heights.
        gl::Texture atlas;
        std::size_t bytes = 0;
    };

    void create(stream::MeshId id, int cells) override;
    void upload(stream::MeshId id, const stream::ChunkMesh& mesh) override;
    void destroy(stream::MeshId id) override;

    [[nodiscard]] const Mesh& at(stream::MeshId id) const { return meshes_.at(id); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::unordered_map<stream::MeshId, Mesh> meshes_;
    std::map<int, gl::Buffer> indices_;
    std::size_t bytes_ = 0;
};

}  // namespace ridgeline::render
