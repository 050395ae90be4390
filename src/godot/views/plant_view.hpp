// Draws plants and stones: each tile as a batch of impostors, and those near the eye as meshes too.
#pragma once

#include <map>
#include <optional>

#include "godot/views/materials.hpp"
#include "models/plants/species.hpp"
#include "stream/prop_streamer.hpp"

namespace ridgeline::godot {

/// For each species, a Mesh that the user gave, or nil.
using PlantMeshes = std::array<Variant, terrain::speciesSizes.size()>;

class PlantView {
public:
    /// Both must outlive it.
    PlantView(const Materials& materials, jobs::Scheduler& scheduler, PlantMeshes givenMeshes);

    /// It does a bounded amount of work, and so may take some frames to catch up.
    void show(const Stage& stage, const stream::Props& props, glm::dvec3 eye);
    void place(const Stage& stage) const;
    [[nodiscard]] bool settled() const { return settled_; }

private:
    using Tile = std::shared_ptr<const stream::ScatterTile>;

    struct NearMesh {
        ServerObject mesh;
        Batch batch;
    };
    struct Grown {
        float top = 0;                  ///< Metres.
        std::vector<NearMesh> details;  ///< With all its pieces, and then with the coarse ones alone.
    };

    /// The instances of a tile that one batch draws.
    struct Group {
        std::vector<Copy> copies;
        Aabb bounds;
    };
    /// One for each species that has a given mesh, and a last one for all the impostors.
    using Groups = std::array<Group, std::tuple_size_v<PlantMeshes> + 1>;

    void uploadModel(const Stage& stage);
    [[nodiscard]] jobs::Job<Groups> startGrouping(const Tile& tile) const;
    void addTile(const Stage& stage, const Tile& tile, Groups groups);
    void gatherNear(const Stage& stage, glm::dvec3 eye);

    const Materials* materials_;
    jobs::Scheduler* scheduler_;
    PlantMeshes givenMeshes_;
    ServerObject quad_;
    jobs::Job<std::vector<models::Model>> growing_;
    std::vector<models::Model> models_;  ///< Held until all are uploaded.
    std::vector<Grown> grown_;
    std::optional<ServerObject> table_;
    std::map<Tile, jobs::Job<Groups>> grouping_;
    std::map<Tile, std::vector<Batch>> tiles_;
    std::optional<glm::dvec3> gatheredAt_;
    bool settled_ = false;
};

}  // namespace ridgeline::godot
