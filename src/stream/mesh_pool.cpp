#include "stream/mesh_pool.hpp"

#include "core/assert.hpp"

namespace ridgeline::stream {

MeshId MeshPool::create(int cells) {
    const MeshId id{created_++};
    store_->create(id, cells);
    return id;
}

void MeshPool::switchTo(int cells) {
    if (cells != cells_) trim(0);
    cells_ = cells;
}

MeshId MeshPool::fill(const ChunkMesh& mesh) {
    switchTo(mesh.cells);
    if (spare_.empty()) spare_.push_back(create(mesh.cells));
    // Take the buffer that was released longest ago, which the GPU is least likely to be still drawing from.
    const MeshId id = spare_.front();
    spare_.erase(spare_.begin());
    store_->upload(id, mesh);
    ++live_;
    return id;
}

void MeshPool::release(MeshId id, int cells) {
    RIDGELINE_ASSERT(live_ > 0);
    --live_;
    if (cells == cells_) {
        spare_.push_back(id);
    } else {
        store_->destroy(id);
    }
}

void MeshPool::trim(std::size_t size) {
    for (; spare_.size() > size; spare_.pop_back()) store_->destroy(spare_.back());
}

bool MeshPool::warm(std::size_t size, int cells) {
    constexpr int maxAtOnce = 16;
    switchTo(cells);
    for (int made = 0; made < maxAtOnce && spare_.size() < size; ++made) spare_.push_back(create(cells));
    return spare_.size() >= size;
}

}  // namespace ridgeline::stream
