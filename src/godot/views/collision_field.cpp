#include "godot/views/collision_field.hpp"

#include <algorithm>

#include "stream/layout.hpp"

namespace ridgeline::godot {
namespace {

constexpr int tileMetres = CollisionTile::metres;

/// Godot splits a height map's cells from north-east to south-west. Turning the shape by a quarter, with its samples
/// turned the other way, gives the triangles of Terrain::groundHeight.
constexpr Transform quarterTurn{.rows = {{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}},
                                .origin = {tileMetres / 2, 0, tileMetres / 2}};

Variant heightMapData(const std::vector<float>& heights) {
    constexpr std::size_t side = CollisionTile::samplesAcross;
    std::vector<float> turned(heights.size());
    for (std::size_t k = 0; k < turned.size(); ++k) turned[k] = heights[(side - 1 - k % side) * side + k / side];
    const auto [low, high] = std::ranges::minmax(heights);
    return Variant::dictionary({{"width", side},
                                {"depth", side},
                                {"heights", Variant::packed(Type::floats, turned)},
                                {"min_height", low},
                                {"max_height", high}});
}

}  // namespace

CollisionField::CollisionField(Owner owner, jobs::Scheduler& scheduler)
    : owner_(std::move(owner)), jobs_(scheduler, /*limit=*/16) {}

void CollisionField::add(const Key& key, CollisionTile tile) {
    constexpr int staticMode = 0;
    const Variant server = physicsServer();
    Solid solid{key.version, std::move(tile), {}, {server, "body_create"}};
    const auto addShape = [&](std::string_view maker, const Variant& data, const Transform& transform) {
        const ServerObject& shape = solid.shapes.emplace_back(server, maker);
        shape.call("shape_set_data", data);
        solid.body.call("body_add_shape", shape.rid(), transform);
    };
    solid.body.call("body_set_mode", staticMode);
    addShape("heightmap_shape_create", heightMapData(solid.tile.heights), quarterTurn);
    for (const CollisionTile::Post& post : solid.tile.posts) {
        addShape("capsule_shape_create", Variant::dictionary({{"radius", post.radius}, {"height", post.height}}),
                 {.origin = post.middle});
    }
    if (!solid.tile.faces.empty()) {
        const Variant faces = Variant::packed(Type::vector3s, solid.tile.faces);
        addShape("concave_polygon_shape_create", Variant::dictionary({{"faces", faces}, {"backface_collision", false}}),
                 {});
    }
    solid.body.call("body_attach_object_instance_id", owner_.id);
    solid.body.call("body_set_collision_layer", owner_.layer);
    solid.body.call("body_set_collision_mask", 0);
    place(key.cell, solid);
    solid.body.call("body_set_space", owner_.space);
    solids_.erase(key.cell);
    solids_.emplace(key.cell, std::move(solid));
}

void CollisionField::place(Cell cell, const Solid& solid) const {
    constexpr int transformState = 0;
    const glm::dvec3 corner{cell.i * tileMetres, 0, cell.j * tileMetres};
    solid.body.call("body_set_state", transformState, Transform{.origin = corner - origin_});
}

void CollisionField::moveOrigin(glm::dvec3 origin) {
    if (std::exchange(origin_, origin) == origin) return;
    // A physics engine takes a body that jumps for one that moves, so each is made again.
    for (auto& [cell, solid] : std::exchange(solids_, {})) add({solid.version, cell}, std::move(solid.tile));
}

std::optional<Cell> CollisionField::update(const Land& land, std::span<const glm::dvec2> points, double radius) {
    if (world_ != land.world) ++version_;
    world_ = land.world;
    std::optional<Cell> arrived;
    while (const Key* finished = arrived ? nullptr : jobs_.nextFinished()) {
        const Key key = *finished;
        // Land that is already out of date is still newer than what it replaces.
        const auto held = solids_.find(key.cell);
        CollisionTile tile = jobs_.take(key);
        if (held != solids_.end() && held->second.version >= key.version) continue;
        add(key, std::move(tile));
        arrived = key.cell;
    }

    // The metres to each tile from its nearest point. Tiles are kept for one more tile's width than they are loaded.
    std::unordered_map<Cell, double, CellHash> distances;
    for (const glm::dvec2 point : points) {
        forEachCell(Box::around({point.x, point.y}, radius + tileMetres), tileMetres, [&](Cell cell) {
            const double distance =
                stream::Square{glm::dvec2{cell.i, cell.j} * double{tileMetres}, tileMetres}.distanceTo(point);
            double& least = distances.try_emplace(cell, distance).first->second;
            least = std::min(least, distance);
        });
    }
    std::erase_if(solids_, [&](const auto& entry) { return !distances.contains(entry.first); });
    using Request = decltype(jobs_)::Request;
    std::vector<Request> requests;
    for (const auto& [cell, distance] : distances) {
        const auto held = solids_.find(cell);
        if (distance <= radius && (held == solids_.end() || held->second.version != version_))
            requests.push_back({{version_, cell}, {jobs::Urgency::blocking, distance}});
    }
    std::ranges::sort(requests, {}, &Request::priority);
    jobs_.assign(requests, [&](std::size_t index) {
        return [terrain = land.terrain, cell = requests[index].key.cell] { return buildCollisionTile(terrain, cell); };
    });
    settled_ = requests.empty();
    return arrived;
}

const CollisionTile* CollisionField::find(Cell cell) const {
    const auto found = solids_.find(cell);
    return found == solids_.end() ? nullptr : &found->second.tile;
}

}  // namespace ridgeline::godot
