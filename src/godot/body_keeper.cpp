#include "godot/body_keeper.hpp"

#include <algorithm>

namespace ridgeline::godot {

BodyKeeper::BodyKeeper(const Variant& root) {
    for (const Variant& node : root.call("find_children", "*", "PhysicsBody3D", true, false).items()) consider(node);
}

// NOLINTNEXTLINE(bugprone-exception-escape): every node has a process mode
BodyKeeper::~BodyKeeper() { releaseAll(); }

void BodyKeeper::releaseAll() { std::ranges::for_each(bodies_, release); }

void BodyKeeper::consider(const Variant& node) {
    if (!node.isA("CharacterBody3D") && !node.isA("RigidBody3D")) return;
    const std::int64_t id = node.id();
    if (std::ranges::none_of(bodies_, [&](const Body& body) { return body.id == id; })) bodies_.push_back({node, id});
}

void BodyKeeper::release(Body& body) {
    if (body.heldMode && body.node) body.node.call("set_process_mode", *body.heldMode);
    body.heldMode.reset();
}

std::vector<glm::dvec2> BodyKeeper::locate(const std::string& group, glm::dvec3 origin,
                                           const std::function<bool(glm::dvec3)>& needsGround) {
    std::erase_if(bodies_, [](const Body& body) { return !body.node; });
    std::vector<glm::dvec2> places;
    for (Body& body : bodies_) {
        body.position.reset();
        if (!body.node.call("is_inside_tree") || (!group.empty() && !body.node.call("is_in_group", group))) continue;
        const glm::dvec3 position = origin + glm::dvec3{body.node.call("get_global_position").vector3()};
        if (!needsGround(position)) continue;
        body.position = position;
        places.emplace_back(position.x, position.z);
    }
    return places;
}

void BodyKeeper::guard(const CollisionField& field, std::optional<Cell> arrived) {
    constexpr int disabledMode = 4;
    constexpr double dropMetres = 1.5;  // Above the ground, so that a person's capsule is clear of it.
    for (Body& body : bodies_) {
        if (!body.position) {
            release(body);
            continue;
        }
        const glm::dvec3 position = *body.position;
        const Cell cell = cellAt({position.x, position.z}, CollisionTile::metres);
        const CollisionTile* tile = field.find(cell);
        if (tile == nullptr) {
            if (!body.heldMode) body.heldMode = body.node.call("get_process_mode").integer();
            body.node.call("set_process_mode", disabledMode);
            continue;
        }
        const Box box = squareOf(cell, CollisionTile::metres);
        const double depth = double{tile->groundAt(position.x - box.west, position.z - box.north)} - position.y;
        if ((body.heldMode || arrived == cell || !body.hasStood) && depth > 0.1)
            body.node.call("global_translate", glm::vec3{0, depth + dropMetres, 0});
        body.hasStood = true;
        release(body);
    }
}

}  // namespace ridgeline::godot
