#include "stream/scene.hpp"

#include <algorithm>

namespace ridgeline::stream {

Scene::Scene(Epoch epoch, const Terrain& terrain, const Layout& layout, MeshPool& pool)
    : epoch_(epoch),
      terrain_(std::make_shared<const Terrain>(terrain)),
      layout_(layout),
      pool_(&pool),
      levels_(static_cast<std::size_t>(layout.levels())) {}

Scene::~Scene() {
    for (const Chunks& level : levels_) {
        for (const auto& [cell, chunk] : level) pool_->release(chunk.mesh, layout_.cells);
    }
}

const Chunk* Scene::find(const ChunkKey& key) const {
    if (key.level >= levels()) return nullptr;
    const auto found = chunks(key.level).find(key.cell);
    return found == chunks(key.level).end() ? nullptr : &found->second;
}

void Scene::add(const ChunkKey& key, const ChunkMesh& mesh) {
    if (find(key) != nullptr) return;
    levels_[static_cast<std::size_t>(key.level)].emplace(key.cell, Chunk{pool_->fill(mesh), mesh.bounds, mesh.tops});
}

double Scene::loadReach(int level) const {
    const double size = layout_.chunkSize(level);
    const double lead = level == levels() - 1 ? std::min(0.75 * size, 4000.0) : std::min(0.25 * size, 1000.0);
    return std::min(layout_.loadRadius * size, layout_.viewDistance + lead);
}

std::vector<Missing> Scene::missing(const Viewpoint& viewpoint) const {
    const Frustum frustum{viewpoint.camera};
    std::vector<Missing> absent;
    for (int level = 0; level < levels(); ++level) {
        const double size = layout_.chunkSize(level);
        const double reach = level == levels() - 1
                                 ? loadReach(level)
                                 : std::min(loadReach(level), viewpoint.onGround(layout_.loadRadius * size));
        const Cell first = chunkAt(viewpoint.focus - reach, size);
        const Cell last = chunkAt(viewpoint.focus + reach, size);
        for (std::int64_t j = first.j; j <= last.j; ++j) {
            for (std::int64_t i = first.i; i <= last.i; ++i) {
                const ChunkKey key{level, {i, j}};
                const Square square = squareOf(key, layout_);
                const double distance = square.distanceTo(viewpoint.focus);
                if (distance < reach && find(key) == nullptr) absent.push_back({key, distance, frustum.maySee(square)});
            }
        }
    }
    return absent;
}

bool Scene::keeps(const ChunkKey& key, const Viewpoint& viewpoint) const {
    const Square square = squareOf(key, layout_);
    return square.distanceTo(viewpoint.focus) <
           loadReach(key.level) + (layout_.unloadRadius - layout_.loadRadius) * square.size;
}

void Scene::unloadFar(const Viewpoint& viewpoint) {
    for (int level = 0; level < levels(); ++level) {
        std::erase_if(levels_[static_cast<std::size_t>(level)], [&](const auto& entry) {
            if (keeps({level, entry.first}, viewpoint)) return false;
            pool_->release(entry.second.mesh, layout_.cells);
            return true;
        });
    }
}

}  // namespace ridgeline::stream
