// Keeps a scene's moving bodies from falling through ground that has not arrived, or that has risen over them.
#pragma once

#include <functional>

#include "godot/views/collision_field.hpp"

namespace ridgeline::godot {

class BodyKeeper {
public:
    /// Finds the bodies that are already below `root`.
    explicit BodyKeeper(const Variant& root);
    BodyKeeper(const BodyKeeper&) = delete;
    BodyKeeper(BodyKeeper&&) = delete;
    BodyKeeper& operator=(const BodyKeeper&) = delete;
    BodyKeeper& operator=(BodyKeeper&&) = delete;
    ~BodyKeeper();

    /// Takes on a node that has entered the tree, if it is a CharacterBody3D or a RigidBody3D.
    void consider(const Variant& node);

    /// Returns the places in the world of the bodies that need ground now. Those are the ones that `needsGround`
    /// accepts, and that are in `group`, unless it is empty. `origin` is the world's point at the scene's origin.
    std::vector<glm::dvec2> locate(const std::string& group, glm::dvec3 origin,
                                   const std::function<bool(glm::dvec3)>& needsGround);

    /// Pauses each of those that has no ground, and lifts each that is under the tile that has just `arrived`.
    void guard(const CollisionField& field, std::optional<Cell> arrived);
    void releaseAll();

private:
    struct Body {
        Variant node;
        std::int64_t id;
        bool hasStood = false;                 ///< Whether there has been ground under it.
        std::optional<glm::dvec3> position;    ///< In the world, if it needs ground.
        std::optional<std::int64_t> heldMode;  ///< While it is paused, the process mode that it had.
    };

    static void release(Body& body);

    std::vector<Body> bodies_;
};

}  // namespace ridgeline::godot
