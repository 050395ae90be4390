// A chunk is a square of land with one mesh. A level is a level of detail: 0 is the finest, and each next one has
// chunks twice as wide. The focus is the point on the map that the levels are centred on: the character's, or the
// camera's when it flies. The last level is the coarsest, and stands in for any chunk that is missing.
//
// A scene is the loaded chunks of one terrain. `scene_` is shown, while a pending one loads out of sight until it has
// all the chunks in `pendingNeeds_`. It then replaces `scene_` or, after an edit, hands over its rebuilt chunks.
#include "stream/chunk_streamer.hpp"

#include <algorithm>
#include <limits>

namespace ridgeline::stream {
namespace {

/// The radius, in chunks of each level, that a pending scene loads before it is shown. It is about the least at which
/// each level has room to morph into the next.
constexpr double pendingRadius = 1;

/// The furthest, in metres, that the viewpoint moves in a frame. A pending scene loads this much extra, since it may be
/// swapped in a frame after its needs were listed.
constexpr double longestMove = 520;

/// Chunks that may be waiting, being built, or built and not yet uploaded.
constexpr std::size_t maxChunkJobs = 96;

jobs::Priority priorityOf(const Missing& chunk, const Scene& scene) {
    if (chunk.key.level == scene.levels() - 1) return {jobs::Urgency::blocking, chunk.distance};
    // A level cannot show further than its parent does, so coarser land goes a little sooner.
    constexpr double delayPerFinerLevel = 0.03;  // In chunk widths of distance.
    const double chunks = chunk.distance / scene.layout().chunkSize(chunk.key.level);
    return {chunk.inView ? jobs::Urgency::landInView : jobs::Urgency::landOutOfView,
            chunks + delayPerFinerLevel * (scene.levels() - chunk.key.level)};
}

void sortByUrgency(std::vector<Missing>& chunks, const Scene& scene) {
    std::ranges::stable_sort(chunks, {}, [&](const Missing& chunk) { return priorityOf(chunk, scene); });
}

}  // namespace

ChunkStreamer::ChunkStreamer(MeshStore& store, jobs::Scheduler& scheduler)
    : pool_(store), jobs_(scheduler, maxChunkJobs) {}

void ChunkStreamer::prepare(const Terrain& terrain, const Layout& layout, const Viewpoint& viewpoint, Anchor anchor) {
    layout.check();
    anchor_ = anchor;
    edit_.reset();
    pending_ = std::make_unique<Scene>(LandVersion{Epoch{++epochs_}}, terrain, layout, pool_);
    std::vector<Missing> missing = pending_->missing(viewpoint);
    sortByUrgency(missing, *pending_);
    pendingNeeds_.clear();
    for (const Missing& chunk : missing) {
        const double size = layout.chunkSize(chunk.key.level);
        constexpr double underfootMetres = 32;  // Land this near the focus is needed even if it is out of view.
        const bool underfoot = chunk.distance < underfootMetres;
        const bool near = chunk.distance < std::min(pendingRadius * size, layout.viewDistance);
        if (near && (chunk.inView || underfoot)) pendingNeeds_.push_back(chunk.key);
    }
    requireCoarsestLevel(viewpoint.focus);
    request(/*missing=*/{});
}

/// The coarsest level is needed first, and in every direction, so that turning the camera shows no hole.
void ChunkStreamer::requireCoarsestLevel(glm::dvec2 focus) {
    const int last = pending_->levels() - 1;
    const Layout& layout = pending_->layout();
    const double reach = layout.viewDistance + longestMove;
    std::erase_if(pendingNeeds_, [&](const ChunkKey& key) { return key.level == last; });
    forEachCell(Box::around({focus.x, focus.y}, reach), layout.chunkSize(last), [&](Cell cell) {
        const ChunkKey key{last, cell};
        if (squareOf(key, layout).distanceTo(focus) < reach && pending_->find(key) == nullptr)
            pendingNeeds_.insert(pendingNeeds_.begin(), key);
    });
}

void ChunkStreamer::invalidate(const Terrain& terrain, const Box& box) {
    RIDGELINE_ASSERT(scene_ && !pending_);
    const auto [epoch, revision] = scene_->version();
    pending_ = std::make_unique<Scene>(LandVersion{epoch, revision + 1}, terrain, scene_->layout(), pool_);
    edit_ = box;
    anchor_ = Anchor::place;
    requireEditedChunks();
    request(/*missing=*/{});
}

/// Lists the loaded chunks that the edit touches and that are not rebuilt yet. It runs each frame, since chunks load
/// and unload while the edit is pending.
void ChunkStreamer::requireEditedChunks() {
    pendingNeeds_.clear();
    for (int level = 0; level < scene_->levels(); ++level) {
        // A chunk's normals read a little beyond its edge.
        const Box touched = edit_->grown(Layout::cellSize(level));
        for (const auto& [cell, chunk] : scene_->chunks(level)) {
            if (squareOf(cell, scene_->layout().chunkSize(level)).overlaps(touched) &&
                pending_->find({level, cell}) == nullptr)
                pendingNeeds_.push_back({level, cell});
        }
    }
}

void ChunkStreamer::upload() {
    uploadedBytes_ = 0;
    while (const JobKey* finished = jobs_.nextFinished()) {
        const JobKey key = *finished;
        // The first chunk always goes through, so that a budget smaller than one chunk cannot stall loading.
        if (uploadedBytes_ > 0 && uploadedBytes_ + chunkBytes(key.cells) > budget.uploadBytes) return;
        const ChunkMesh mesh = jobs_.take(key);
        ++chunksBuilt_;
        for (Scene* scene : {scene_.get(), pending_.get()}) {
            if (scene == nullptr || scene->version() != key.version) continue;
            // Once a scene is pending, the old one only needs to stay free of holes.
            if (pending_ && scene != pending_.get() && key.chunk.level != scene->levels() - 1) continue;
            scene->add(key.chunk, mesh);
            uploadedBytes_ += mesh.bytes();
        }
    }
}

bool ChunkStreamer::receive() {
    upload();
    if (!pending_) return false;
    if (edit_) requireEditedChunks();
    std::erase_if(pendingNeeds_, [&](const ChunkKey& key) { return pending_->find(key) != nullptr; });
    if (!pendingNeeds_.empty()) return false;
    if (const std::optional<Box> edit = std::exchange(edit_, std::nullopt)) {
        scene_->applyEdit(*pending_, *edit);
        pending_.reset();
    } else {
        scene_ = std::move(pending_);
        selection_ = {};
    }
    return true;
}

void ChunkStreamer::update(const Viewpoint& viewpoint, const Camera& culling, double seconds) {
    if (!scene_) {
        request(/*missing=*/{});
        return;
    }
    if (pending_ && anchor_ == Anchor::viewpoint) requireCoarsestLevel(viewpoint.focus);
    scene_->unloadFar(viewpoint);
    Viewpoint culled = viewpoint;
    culled.camera = culling;
    std::vector<Missing> missing = scene_->missing(culled);
    adjustBands(selection_, *scene_, viewpoint, missing, seconds);
    chooseDraws(selection_, *scene_, culling);
    request(std::move(missing));

    pool_.trim(budget.poolSize);
    // Once loading has caught up, fill the pool with spare buffers, a few in each frame.
    if (!createdWhenWarm_ && waiting_ == 0 && pool_.warm(budget.poolSize * 3 / 4, scene_->layout().cells)) {
        createdWhenWarm_ = pool_.created();
    }
}

void ChunkStreamer::request(std::vector<Missing> missing) {
    std::vector<Jobs::Request> requests;
    const auto ask = [&](const Scene& scene, const ChunkKey& key, jobs::Priority priority) {
        requests.push_back({{scene.version(), key, scene.layout().cells}, priority});
    };
    waitingInView_ = 0;
    if (scene_) sortByUrgency(missing, *scene_);
    for (const Missing& chunk : missing) {
        // While a scene is pending, the old one loads only its coarsest level, which sorts first.
        if (pending_ && chunk.key.level != scene_->levels() - 1) break;
        ask(*scene_, chunk.key, priorityOf(chunk, *scene_));
        waitingInView_ += chunk.inView ? 1U : 0U;
    }
    for (std::size_t i = 0; pending_ && i < pendingNeeds_.size(); ++i)
        ask(*pending_, pendingNeeds_[i], {jobs::Urgency::landInView, static_cast<double>(i)});
    waiting_ = requests.size();
    jobs_.assign(requests, [&](std::size_t index) {
        const JobKey& key = requests[index].key;
        const Scene& scene = pending_ && key.version == pending_->version() ? *pending_ : *scene_;
        return [key, terrain = scene.terrain()] {
            ChunkMesh mesh;
            buildChunk(terrain, key.chunk, key.cells, mesh);
            return mesh;
        };
    });
}

}  // namespace ridgeline::stream
