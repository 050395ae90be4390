// Keeps static bodies of ground, trunks and buildings on the physics server, round some points of the world.
#pragma once

#include <unordered_map>

#include "godot/engine/server_object.hpp"
#include "godot/land/collision_tile.hpp"
#include "godot/land/land_source.hpp"
#include "jobs/job_set.hpp"

namespace ridgeline::godot {

class CollisionField {
public:
    struct Owner {
        Variant space;
        std::int64_t id;  ///< Of the node that a collision is reported with.
        std::int64_t layer;
    };

    /// `scheduler` must outlive it.
    CollisionField(Owner owner, jobs::Scheduler& scheduler);

    /// It never waits. Tiles of old land stay until they are replaced. Returns the tile that arrived, if one did.
    std::optional<Cell> update(const Land& land, std::span<const glm::dvec2> points, double radius);
    /// `origin` is the point of the world that is at the scene's origin.
    void moveOrigin(glm::dvec3 origin);

    /// Null if it has not arrived.
    [[nodiscard]] const CollisionTile* find(Cell cell) const;
    [[nodiscard]] bool settled() const { return settled_; }

private:
    struct Key {
        std::size_t version;
        Cell cell;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct Solid {
        std::size_t version;
        CollisionTile tile;
        std::vector<ServerObject> shapes;
        ServerObject body;
    };

    void add(const Key& key, CollisionTile tile);
    void place(Cell cell, const Solid& solid) const;

    Owner owner_;
    glm::dvec3 origin_{0};
    std::optional<world::World> world_;
    std::size_t version_ = 0;  ///< Counts the changes of the land.
    std::unordered_map<Cell, Solid, CellHash> solids_;
    jobs::JobSet<Key, CollisionTile> jobs_;
    bool settled_ = false;
};

}  // namespace ridgeline::godot
