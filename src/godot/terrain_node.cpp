#include "godot/terrain_node.hpp"

#include <algorithm>
#include <filesystem>

#include "terrain/recipe/parameters.hpp"

namespace ridgeline::godot {
namespace {

/// The engine's NOTIFICATION constants.
enum Notification : std::uint8_t { physicsStep = 26, frame = 25, worldEntered = 41, worldLeft = 42 };

/// Metres. Land streams for 128 km round the eye, and none may lie beyond the world.
constexpr double furthestEye = worldReach - 1e6;

bool isInWorld(glm::dvec3 point) { return std::abs(point.x) < furthestEye && std::abs(point.z) < furthestEye; }

/// Moves every Node3D below `node` that has no moving parent, but not the terrain or what holds it.
// NOLINTNEXTLINE(misc-no-recursion): it follows the scene's tree
void shiftNodes(const Variant& node, const Variant& terrain, glm::vec3 offset, bool parentMoves) {
    for (const Variant& child : node.call("get_children").items()) {
        if (child.isA("Viewport") && child.call("is_using_own_world_3d")) continue;
        const bool moves = child.isA("Node3D") && child.id() != terrain.id() && !child.call("is_ancestor_of", terrain);
        if (moves && (!parentMoves || child.call("is_set_as_top_level"))) {
            child.call("global_translate", offset);
            child.call("reset_physics_interpolation");
        }
        shiftNodes(child, terrain, offset, moves);
    }
}

}  // namespace

TerrainNode::TerrainNode(Variant node, jobs::Scheduler& scheduler)
    : NodeInstance(std::move(node)),
      scheduler_(&scheduler),
      source_(scheduler),
      inEditor_(Variant::singleton("Engine").call("is_editor_hint")) {}

void TerrainNode::notify(int what) {
    if (what == worldEntered) enterWorld();
    if (what == worldLeft) leaveWorld();
    if (what != frame && what != physicsStep) return;
    const auto began = std::chrono::steady_clock::now();
    const std::string task = what == frame ? "drawing" : "collision";
    try {
        // A task that has failed waits for its settings to change, so that it does not fail in every frame.
        if (!source_.isCurrent()) problems_.erase(task);
        if (!problems_.contains(task)) what == frame ? drawFrame() : stepPhysics();
    } catch (const std::exception& error) {
        problems_[task] = error.what();
    }
    if (what == frame) reportWarnings();
    spent_ += std::chrono::steady_clock::now() - began;
    if (what == frame) lastFrameMilliseconds_ = std::exchange(spent_, {}).count();
}

void TerrainNode::enterWorld() {
    constexpr int beforeOthers = -1000;
    // The internal callbacks leave _process and _physics_process to a script that extends the node.
    node().call("set_process_internal", true);
    if (inEditor_) return;
    node().call("set_physics_process_internal", true);
    node().call("set_physics_process_priority", beforeOthers);
    const Variant tree = node().call("get_tree");
    bodies_.emplace(tree.call("get_root"));
    tree.call("connect", "node_added", Variant::construct(Type::callable, {node(), "_on_node_added"}));
}

void TerrainNode::leaveWorld() {
    view_.reset();
    field_.reset();
    if (!bodies_) return;
    bodies_.reset();
    node()
        .call("get_tree")
        .call("disconnect", "node_added", Variant::construct(Type::callable, {node(), "_on_node_added"}));
}

void TerrainNode::considerNode(const Variant& added) {
    if (bodies_) bodies_->consider(added);
}

Variant TerrainNode::camera() const {
    const Variant viewport = inEditor_ ? Variant::singleton("EditorInterface").call("get_editor_viewport_3d", 0)
                                       : node().call("get_viewport");
    return viewport ? viewport.call("get_camera_3d") : Variant{};
}

glm::dvec3 TerrainNode::eyeOf(const Variant& camera) const {
    const glm::dvec3 eye = origin() + glm::dvec3{camera ? camera.call("get_global_position").vector3() : glm::vec3{0}};
    return glm::any(glm::isnan(eye)) ? origin() : glm::clamp(eye, -furthestEye, furthestEye);
}

void TerrainNode::drawFrame() {
    const std::optional<Land>& land = source_.poll();
    if (!land) return;
    if (!view_) {
        const Stage stage{node().call("get_world_3d").call("get_scenario")};
        view_ = std::make_unique<LandView>(stage, viewSettings_, *scheduler_);
    }
    view_->restage(origin(), static_cast<bool>(node().call("is_visible_in_tree")));
    view_->update(*land, eyeOf(camera()), live_.plantDistance, node().call("get_process_delta_time").real());
}

void TerrainNode::recenter(const Variant& camera) {
    if (live_.recenterDistance == 0 || !camera) return;
    const glm::dvec3 eye = eyeOf(camera) - origin();
    if (std::max(std::abs(eye.x), std::abs(eye.z)) <= live_.recenterDistance) return;
    // Whole multiples of a power of two move a float exactly.
    const glm::dvec3 shift = glm::round(glm::dvec3{eye.x, 0, eye.z} / minRecenterDistance) * minRecenterDistance;
    live_.originX += shift.x;
    live_.originZ += shift.z;
    shiftNodes(node().call("get_viewport"), node(), -shift, /*parentMoves=*/false);
    node().call("emit_signal", "origin_shifted", glm::vec3{-shift});
}

void TerrainNode::stepPhysics() {
    // What is higher than this needs no collision, since it takes seconds to fall so far.
    constexpr double highestGrounded = 100;
    const Variant eye = camera();
    recenter(eye);
    if (collisionLayer_ == 0 || !bodies_) return;
    if (!field_)
        field_.emplace(
            CollisionField::Owner{node().call("get_world_3d").call("get_space"), node().id(), collisionLayer_},
            *scheduler_);
    field_->moveOrigin(origin());
    const auto needsGround = [&](glm::dvec3 point) {
        return isInWorld(point) && (!view_ || view_->streams().altitudeOf(point) < highestGrounded);
    };
    std::vector<glm::dvec2> places = bodies_->locate(live_.collisionGroup, origin(), needsGround);
    if (const glm::dvec3 point = eyeOf(eye); eye && needsGround(point)) places.emplace_back(point.x, point.z);
    const std::optional<Land>& land = source_.poll();
    bodies_->guard(*field_, land ? field_->update(*land, places, live_.collisionRadius) : std::nullopt);
}

ViewSettings& TerrainNode::changeViewSettings() {
    view_.reset();
    problems_.erase("drawing");
    return viewSettings_;
}

void TerrainNode::setCollisionLayer(std::int64_t layer) {
    collisionLayer_ = layer;
    field_.reset();
    if (bodies_) bodies_->releaseAll();
}

std::string TerrainNode::worldCopy() {
    if (std::string text = source_.openedText(); !text.empty() && source_.isCurrent()) worldCopy_ = std::move(text);
    return worldCopy_;
}

void TerrainNode::setWorldFile(std::string file, std::string copy) {
    worldFile_ = std::move(file);
    worldCopy_ = std::move(copy);
    std::string& world = source_.change().world = worldFile_;
    if (!worldFile_.starts_with("res://") && !worldFile_.starts_with("user://") && !worldFile_.starts_with("uid://"))
        return;
    world = Variant::singleton("ProjectSettings").call("globalize_path", worldFile_).text();
    std::error_code ignored;
    if (inEditor_ || std::filesystem::exists(world, ignored)) return;
    // In an exported game, the project's files are packed, or left out.
    const Variant classes = Variant::singleton("ClassDB");
    if (!worldCopy_.empty())
        world = worldCopy_;
    else if (classes.call("class_call_static", "FileAccess", "file_exists", worldFile_))
        world = classes.call("class_call_static", "FileAccess", "get_file_as_bytes", worldFile_).bytes();
}

void TerrainNode::noteProblem(const std::string& property, std::string problem) {
    if (problem.empty())
        problems_.erase(property);
    else
        problems_[property] = std::move(problem);
}

std::vector<std::string> TerrainNode::warnings() {
    std::vector<std::string> lines;
    source_.poll();
    if (!source_.problem().empty()) lines.push_back(source_.problem());
    for (const auto& [subject, problem] : problems_) lines.push_back(problem);
    if (node().call("is_inside_tree") && node().call("get_global_transform").transform() != Transform{})
        lines.emplace_back("The land ignores this node's transform. To show another place, set origin_x and origin_z.");
    return lines;
}

void TerrainNode::reportWarnings() {
    const std::vector<std::string> before = std::exchange(reported_, warnings());
    if (reported_ == before) return;
    node().call("update_configuration_warnings");
    for (const std::string& line : reported_) {
        if (!inEditor_ && std::ranges::count(before, line) == 0) printWarning(line);
    }
}

std::optional<Variant> TerrainNode::resetValue(const std::string& property) {
    const auto parameter = std::ranges::find(terrain::parameters(), property, &terrain::Parameter::key);
    if (parameter == terrain::parameters().end()) return std::nullopt;
    source_.poll();
    const double value = source_.inheritedValue(property);
    return parameter->isWhole() ? Variant{std::lround(value)} : Variant{value};
}

bool TerrainNode::isSettled() {
    const std::optional<Land>& land = source_.poll();
    return land && source_.isCurrent() && view_ && view_->hasSettledOn(*land) && (!field_ || field_->settled());
}

Variant TerrainNode::statistics() const {
    const stream::ChunkStreamer* chunks = view_ ? &view_->streams().chunks() : nullptr;
    const bool shown = chunks != nullptr && chunks->scene() != nullptr;
    return Variant::dictionary({{"frame_ms", lastFrameMilliseconds_},
                                {"chunks", shown ? chunks->pool().live() : 0},
                                {"has_hole", !shown || chunks->hasHole()}});
}

}  // namespace ridgeline::godot
