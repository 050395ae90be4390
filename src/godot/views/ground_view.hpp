// Draws the streamer's chunks of ground and water. A chunk's vertices and atlas are each a layer of a texture array,
// and it is drawn as a batch of those of its 16 patches that its level shows.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>

#include "godot/views/materials.hpp"
#include "stream/lod_selection.hpp"

namespace ridgeline::godot {

class GroundView final : public stream::MeshStore {
public:
    /// `materials` must outlive it.
    GroundView(const Materials& materials, int cells, std::size_t mostMeshes);

    void create(stream::MeshId id, int cells) override;
    void upload(stream::MeshId id, const stream::ChunkMesh& mesh) override;
    void destroy(stream::MeshId id) override;

    void show(const Stage& stage, const stream::Scene& scene, const stream::Selection& selection);
    void place(const Stage& stage) const;

private:
    struct Drawn {
        stream::Draw draw;
        std::optional<Batch> ground;
        std::optional<Batch> water;
        bool seen = true;
    };

    void refill(const Stage& stage, const stream::Scene& scene, Drawn& drawn) const;

    const Materials* materials_;
    ServerObject patch_;
    ServerObject atlases_;
    ServerObject vertices_;
    std::vector<int> freeLayers_;
    std::unordered_map<stream::MeshId, int> layers_;
    std::map<std::tuple<int, std::int64_t, std::int64_t>, Drawn> drawn_;  ///< By level, column and row.
};

}  // namespace ridgeline::godot
