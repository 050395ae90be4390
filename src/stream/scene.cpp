#include "stream/scene.hpp"

#include <algorithm>

namespace ridgeline::stream {

Scene::Scene(LandVersion version, Terrain terrain, const Layout& layout, MeshPool& pool)
    : version_(version),
      terrain_(std::move(terrain)),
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
    RIDGELINE_ASSERT(mesh.cells == layout_.cells && key.level < levels());
    if (find(key) != nullptr) return;
    levels_[static_cast<std::size_t>(key.level)].emplace(key.cell,
                                                         Chunk{pool_->fill(mesh), mesh.bounds, mesh.topHeights});
}

std::optional<Box> Scene::changedSince(LandVersion earlier) const {
    // Another epoch is another scene. A revision that is not older than this one has no later edits to put a box round.
    if (earlier.epoch != version_.epoch || earlier.revision >= edits_.size()) return std::nullopt;
    Box changed = edits_.back();
    for (std::size_t i = earlier.revision; i < edits_.size(); ++i) changed = changed.joined(edits_[i]);
    return changed;
}

void Scene::applyEdit(Scene& edited, const Box& box) {
    RIDGELINE_ASSERT(edited.version_.epoch == version_.epoch && edited.version_.revision == edits_.size() + 1);
    version_ = edited.version_;
    terrain_ = edited.terrain_;
    edits_.push_back(box);
    // The old chunks go back to the pool with `edited`.
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        for (auto& [cell, chunk] : edited.levels_[level]) {
            if (const auto old = levels_[level].find(cell); old != levels_[level].end()) std::swap(old->second, chunk);
        }
    }
}

double Scene::loadReach(int level) const {
    const double size = layout_.chunkSize(level);
    // Load a little past the view distance, so that chunks arrive before they come into view.
    // The lead is that extra distance in metres: a share of a chunk's width, with a cap. The coarsest level has the
    // longer one, since nothing can stand in for its chunks, and a late one would leave a hole.
    const double lead = level == levels() - 1 ? std::min(0.75 * size, 4000.0) : std::min(0.25 * size, 1000.0);
    return std::min(layout_.loadRadius * size, layout_.viewDistance + lead);
}

std::vector<Missing> Scene::missing(const Viewpoint& viewpoint) const {
    const Frustum frustum{viewpoint.camera};
    std::vector<Missing> absent;
    for (int level = 0; level < levels(); ++level) {
        const double size = layout_.chunkSize(level);
        // From high up the fine levels load less, or nothing. The coarsest stands in for any missing chunk, so it
        // always loads in full.
        const double reach = level == levels() - 1
                                 ? loadReach(level)
                                 : std::min(loadReach(level), viewpoint.groundRadiusWithin(layout_.loadRadius * size));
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
    // A chunk is kept a little beyond where it loads, so that walking back and forth does not rebuild it.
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
