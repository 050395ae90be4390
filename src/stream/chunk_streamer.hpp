// Keeps the land around a viewpoint loaded, and replaces it without ever showing old and new together.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/assert.hpp"
#include "jobs/job_set.hpp"
#include "stream/lod_selection.hpp"

namespace ridgeline::stream {

struct Budget {
    std::size_t uploadBytes = 4'000'000;  ///< The most to upload in a frame, though one chunk is always allowed.

    /// The number of spare buffers to keep. Travelling leaves up to 25 more chunks loaded on each level than a fresh
    /// start does, so with too few, streaming has to create buffers.
    std::size_t poolSize = 288;

    friend bool operator==(const Budget&, const Budget&) = default;
};

/// Streams terrain chunks. New terrain, or a distant place, is built off screen as a pending scene, and swapped in
/// whole once its coarse form is complete. An edit is built the same way, but only for the chunks that it touches.
class ChunkStreamer {
public:
    /// Whether a pending scene follows the viewpoint as it moves, or stays at the place where it was begun.
    enum class Anchor : std::uint8_t { viewpoint, place };

    /// Both must outlive the streamer.
    ChunkStreamer(MeshStore& store, jobs::Scheduler& scheduler);

    /// Begins a pending scene, in place of any that is under way. Throws InputError for a bad layout.
    void prepare(const Terrain& terrain, const Layout& layout, const Viewpoint& viewpoint,
                 Anchor anchor = Anchor::viewpoint);

    /// Rebuilds the chunks that reach into `box`. Outside it, `terrain` must be the same as the scene's.
    /// There must be a scene, and none pending.
    void invalidate(const Terrain& terrain, const Box& box);

    /// The first call of a frame: uploads what is ready, within the budget. Returns whether the pending scene or the
    /// edit has been swapped in.
    bool receive();

    /// The second call of a frame: unloads, asks for what is missing, and selects what to draw, culled for `culling`.
    void update(const Viewpoint& viewpoint, const Camera& culling, double seconds);

    /// Selects again, for a camera that has moved only up or down since `update`.
    void recull(const Camera& camera) {
        RIDGELINE_ASSERT(scene_ != nullptr);
        chooseDraws(selection_, *scene_, camera);
    }

    /// Null until the first swap.
    [[nodiscard]] const Scene* scene() const { return scene_.get(); }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const MeshPool& pool() const { return pool_; }
    [[nodiscard]] bool hasPendingScene() const { return pending_ != nullptr; }

    /// Chunks that are wanted and have not been uploaded.
    [[nodiscard]] std::size_t waiting() const { return waiting_; }

    /// Whether all that is in view has reached its final level of detail.
    [[nodiscard]] bool sharp() const { return scene_ && !pending_ && waitingInView_ == 0 && !selection_.growing; }

    /// Whether, in addition, all that is out of view is loaded.
    [[nodiscard]] bool settled() const { return sharp() && waiting_ == 0; }

    [[nodiscard]] bool hasHole() const { return stream::hasHole(selection_, *scene_); }
    [[nodiscard]] std::size_t uploadedBytes() const { return uploadedBytes_; }
    [[nodiscard]] std::size_t chunksBuilt() const { return chunksBuilt_; }

    /// Buffers made since the pool was first full; nothing until it has been.
    [[nodiscard]] std::optional<std::size_t> createdSinceWarm() const {
        return createdWhenWarm_ ? std::optional{pool_.created() - *createdWhenWarm_} : std::nullopt;
    }

    Budget budget;

private:
    /// Stamped with the land that asked for it, so that a stale result is dropped.
    struct JobKey {
        LandVersion version;
        ChunkKey chunk;
        int cells;

        friend bool operator==(const JobKey&, const JobKey&) = default;
    };
    using Jobs = jobs::JobSet<JobKey, ChunkMesh>;

    void upload();
    void requireCoarsestLevel(glm::dvec2 focus);
    void requireEditedChunks();
    /// Queues jobs for the scene's missing chunks, and for those that the pending scene needs.
    void request(std::vector<Missing> missing);

    MeshPool pool_;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<Scene> pending_;
    std::vector<ChunkKey> pendingNeeds_;  // The chunks that must arrive before the swap.
    std::optional<Box> edit_;             ///< If the pending scene is only an edit, where.
    Anchor anchor_ = Anchor::viewpoint;
    std::uint64_t epochs_ = 0;
    Selection selection_;
    std::size_t waiting_ = 0;
    std::size_t waitingInView_ = 0;
    std::size_t uploadedBytes_ = 0;
    std::size_t chunksBuilt_ = 0;
    std::optional<std::size_t> createdWhenWarm_;
    Jobs jobs_;
};

}  // namespace ridgeline::stream
