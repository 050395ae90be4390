// Reuses chunk buffers, so that streaming creates none once it is warm.
#pragma once

#include <cstdint>
#include <vector>

#include "stream/chunk_mesh.hpp"

namespace ridgeline::stream {

enum class MeshId : std::uint32_t {};

/// Where meshes live once built: on the GPU, or nowhere.
class MeshStore {
public:
    MeshStore() = default;
    MeshStore(const MeshStore&) = delete;
    MeshStore(MeshStore&&) = delete;
    MeshStore& operator=(const MeshStore&) = delete;
    MeshStore& operator=(MeshStore&&) = delete;
    virtual ~MeshStore() = default;

    virtual void create(MeshId id, int cells) = 0;
    virtual void upload(MeshId id, const ChunkMesh& mesh) = 0;
    virtual void destroy(MeshId id) = 0;
};

/// For streaming without OpenGL.
class NoMeshStore final : public MeshStore {
public:
    void create(MeshId /*id*/, int /*cells*/) override {}
    void upload(MeshId /*id*/, const ChunkMesh& /*mesh*/) override {}
    void destroy(MeshId /*id*/) override {}
};

/// Keeps the buffers of chunks that have gone, for chunks to come. All levels share it.
class MeshPool {
public:
    /// `store` must outlive the pool.
    explicit MeshPool(MeshStore& store) : store_(&store) {}

    /// Uploads `mesh` into a spare buffer, or into a new one if there is none.
    [[nodiscard]] MeshId fill(const ChunkMesh& mesh);
    void release(MeshId id, int cells);

    /// Frees the spare buffers beyond `size`.
    void trim(std::size_t size);

    /// Makes a few more spare buffers, up to `size`. Returns whether there are that many.
    bool warm(std::size_t size, int cells);

    [[nodiscard]] std::size_t live() const { return live_; }
    [[nodiscard]] std::size_t spare() const { return spare_.size(); }
    [[nodiscard]] std::size_t created() const { return created_; }

private:
    MeshId create(int cells);
    /// Frees all the spare buffers if they are for another size of chunk.
    void switchTo(int cells);

    MeshStore* store_;
    std::vector<MeshId> spare_;
    int cells_ = 0;  ///< Of every spare buffer.
    std::size_t live_ = 0;
    std::uint32_t created_ = 0;
};

}  // namespace ridgeline::stream
