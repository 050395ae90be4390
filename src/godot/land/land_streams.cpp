#include "godot/land/land_streams.hpp"

#include <algorithm>

#include "platform/process.hpp"

namespace ridgeline::godot {
namespace {

/// Metres. A wider edit is shown as new land, since patching it could need a second copy of every chunk.
constexpr double widestPatch = 256;

stream::Layout layoutFor(double viewDistance) {
    const stream::Layout layout{
        .cells = LandStreams::cells, .loadRadius = 3, .unloadRadius = 3.5, .viewDistance = viewDistance};
    layout.check();
    return layout;
}

}  // namespace

std::size_t LandStreams::mostMeshes(double viewDistance) {
    // At most 60 chunks lie within the unload radius. A pending scene has up to 9 of a level, and a patch up to 36 of
    // the finest and 4 to 16 of the others.
    constexpr int perLevel = 72;
    constexpr int extra = 32;
    const int meshes = layoutFor(viewDistance).levels() * perLevel + extra;
    return static_cast<std::size_t>(meshes);
}

LandStreams::LandStreams(stream::MeshStore& store, jobs::Scheduler& scheduler, double viewDistance)
    : scheduler_(&scheduler), layout_(layoutFor(viewDistance)), chunks_(store, scheduler), props_(scheduler) {
    chunks_.budget = {.uploadBytes = 2 * stream::chunkBytes(cells), .poolSize = 0};
}

void LandStreams::follow(const Land& land, const stream::Viewpoint& viewpoint) {
    // A slider that is being dragged shows each land that it began, and not only the last.
    if (chunks_.hasPendingScene() || latest_ == land.world) return;
    const std::optional<world::World> before = std::exchange(latest_, land.world);
    const auto revised = before ? world::revisedTerrain(*before, chunks_.scene()->terrain(), land.world) : std::nullopt;
    const std::optional<Box> box = revised ? revised->brushedBox : std::nullopt;
    if (box && std::max(box->east - box->west, box->south - box->north) <= widestPatch)
        chunks_.invalidate(land.terrain, *box);
    else
        chunks_.prepare(land.terrain, layout_, viewpoint);
}

void LandStreams::returnMemory(glm::dvec3 eye) {
    constexpr double apart = 6000;  // Metres.
    if (glm::distance(eye, returnedAt_) < apart) return;
    returnedAt_ = eye;
    returning_ = scheduler_->submit({jobs::Urgency::landInView}, platform::returnFreedMemory);
}

void LandStreams::update(const Land& land, glm::dvec3 eye, const stream::Reaches& reaches, double seconds) {
    chunks_.receive();
    const stream::Viewpoint viewpoint{stream::Camera::allRound(eye), {eye.x, eye.z}, std::max(altitudeOf(eye), 0.0)};
    follow(land, viewpoint);
    returnMemory(eye);
    chunks_.update(viewpoint, viewpoint.camera, seconds);
    if (chunks_.scene() != nullptr) props_.update(chunks_, viewpoint, reaches, seconds);
}

bool LandStreams::hasSettledOn(const Land& land) const {
    return latest_ == land.world && chunks_.settled() && props_.settled();
}

double LandStreams::altitudeOf(glm::dvec3 point) const {
    const stream::Scene* scene = chunks_.scene();
    const glm::dvec2 place{point.x, point.z};
    for (int level = 0; scene != nullptr && level < scene->levels(); ++level) {
        const stream::ChunkKey key{level, stream::chunkAt(place, layout_.chunkSize(level))};
        const stream::Chunk* chunk = scene->find(key);
        if (chunk == nullptr) continue;
        const double cell = stream::Layout::cellSize(level);
        const glm::ivec2 vertex{glm::round((place - stream::squareOf(key, layout_).corner) / cell)};
        const int index = vertex.y * (cells + 1) + vertex.x;
        // The true ground between coarse vertices may be higher, by about a cell.
        return point.y - double{chunk->topHeights[static_cast<std::size_t>(index)]} - cell;
    }
    return 0;
}

}  // namespace ridgeline::godot
