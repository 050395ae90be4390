#include "app/world_loader.hpp"

#include "app/viewpoint.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::app {
namespace {

/// The most cells along a side of a sketch's chunks. With few workers, a rougher sketch comes first, which has a
/// quarter of the samples, so that a dragged slider keeps the land moving.
constexpr int sketchCells = 32;
constexpr int roughSketchCells = 16;
constexpr int workersForNoRoughSketch = 6;

stream::Layout withAtMost(int cells, stream::Layout layout) {
    layout.cells = std::min(layout.cells, cells);
    return layout;
}

}  // namespace

WorldLoader::WorldLoader(stream::ChunkStreamer& streamer, jobs::Scheduler& scheduler, TerrainMaker makeTerrain)
    : streamer_(&streamer), scheduler_(&scheduler), makeTerrain_(std::move(makeTerrain)) {}

void WorldLoader::travelTo(const game::Destination& destination) {
    destination_ = destination;
    if (state_ != State::findingStart) return;
    start_ = {};
    next_.reset();
    state_ = State::idle;
}

void WorldLoader::setArrivalLook(const Look& look) {
    if (arrival_) arrival_->look = look;
}

bool WorldLoader::showsLandOf(const world::World& world) const {
    return shown_ && shown_->world.recipe == world.recipe && shown_->world.heightmap == world.heightmap;
}

bool WorldLoader::shows(const game::GameState& game, const stream::Layout& layout) const {
    return state_ == State::idle && !destination_ && showsLandOf(game.world()) &&
           shown_->opening == game.document().opening() && !shown_->sketch && streamer_->scene()->layout() == layout;
}

WorldLoader::Land WorldLoader::landOf(const world::World& world) const {
    if (showsLandOf(world)) return {world, shown_->terrain};
    if (const auto revised = shown_ ? world::revisedTerrain(shown_->world, shown_->terrain, world) : std::nullopt) {
        Land land{world, revised->terrain};
        land.brushedBox = revised->brushedBox;
        return land;
    }
    return {world, world.heightmap ? world::terrainOf(world) : makeTerrain_(world.recipe)};
}

std::optional<game::LoadedLand> WorldLoader::receive() {
    if (!streamer_->receive()) return std::nullopt;
    RIDGELINE_ASSERT(state_ != State::idle && state_ != State::findingStart);
    if (state_ != State::refining) ++swaps_;
    state_ = State::idle;
    if (shown_ && !sameLand(shown_->terrain, next_->terrain)) retired_.add(shown_->terrain);
    if (shown_ && shown_->preview && !(next_->preview && sameLand(*shown_->preview, *next_->preview)))
        retired_.add(*shown_->preview);
    shown_ = std::exchange(next_, std::nullopt);
    return game::LoadedLand{{shown_->world, shown_->opening},
                            streamer_->scene()->terrain(),
                            std::exchange(arrival_, std::nullopt),
                            std::exchange(freeRide_, false)};
}

void WorldLoader::update(const game::GameState& game, const stream::Layout& layout, double aspect) {
    retired_.freeOne(*scheduler_);
    if (state_ == State::findingStart && start_.ready()) {
        const FoundStart found = start_.take();
        const game::Start start = found.start;
        if (startMemory_ && !found.wasRemembered) {
            rememberingStart_ = scheduler_->submit(
                {jobs::Urgency::landOutOfView},
                [memory = *startMemory_, world = next_->world, start] { memory.remember(world, start); });
        }
        const Look look = destination_->look.value_or(Look{double{start.yaw}, game::openingPitch});
        beginTravel({{start.x, start.z}, look, destination_->altitude}, game, layout, aspect);
    }
    const bool cutShort = state_ == State::refining && !showsLandOf(game.world()) && !destination_;
    if (cutShort || (state_ == State::idle && !shows(game, layout))) beginNext(game, layout, aspect);
}

void WorldLoader::beginFindingStart() {
    state_ = State::findingStart;
    start_ = scheduler_->submit({jobs::Urgency::blocking}, [world = next_->world, terrain = next_->terrain,
                                                            memory = startMemory_, scheduler = scheduler_] {
        if (const std::optional<game::Start> known = memory ? memory->recall(world) : std::nullopt)
            return FoundStart{*known, /*wasRemembered=*/true};
        jobs::Job<void> prefetching;
        // The callback is given work to do ahead of the search. It runs beside it, and is dropped when it ends.
        return FoundStart{game::findStart(terrain, [&](std::vector<std::function<void()>> steps) {
            prefetching = scheduler->submit({jobs::Urgency::blocking, /*order=*/1},
                                            [steps = std::move(steps)](const jobs::CancelToken& cancelled) {
                                                for (std::size_t i = 0; i < steps.size() && !cancelled; ++i) steps[i]();
                                            });
        })};
    });
}

void WorldLoader::beginTravel(const game::Placement& arrival, const game::GameState& game, const stream::Layout& layout,
                              double aspect) {
    RIDGELINE_ASSERT(next_ && destination_);
    state_ = State::travelling;
    arrival_ = arrival;
    freeRide_ = std::exchange(destination_, std::nullopt)->isTeleport;
    streamer_->prepare(next_->terrain, layout, viewpointAt(arrival, game.player().fieldOfView(), aspect),
                       stream::ChunkStreamer::Anchor::place);
}

void WorldLoader::beginNext(const game::GameState& game, const stream::Layout& layout, double aspect) {
    RIDGELINE_ASSERT(state_ == State::idle || state_ == State::refining);
    const world::World& world = game.world();
    next_ = landOf(world);
    next_->opening = game.document().opening();
    if (destination_ && destination_->place) {
        beginTravel({*destination_->place, destination_->look.value_or(game.player().look()), destination_->altitude},
                    game, layout, aspect);
    } else if (destination_) {
        beginFindingStart();
    } else if (next_->brushedBox && !shown_->sketch && !streamer_->hasPendingScene()) {
        state_ = State::patching;
        streamer_->invalidate(next_->terrain, *next_->brushedBox);
    } else if (!showsLandOf(world)) {
        state_ = State::sketching;
        const stream::Layout coarse =
            withAtMost(scheduler_->threads() < workersForNoRoughSketch ? roughSketchCells : sketchCells, layout);
        // A sketch does not wait for roads to be routed, or for erosion to be simulated.
        const Terrain similar = shown_->lender.value_or(shown_->terrain);
        const std::optional<Terrain> preview =
            world.heightmap == shown_->world.heightmap ? terrain::previewOf(next_->terrain, similar) : std::nullopt;
        next_->preview = preview;
        if (preview) next_->lender = similar;
        next_->sketch = preview || terrain::landOf(next_->terrain).cost.routesRoads;
        streamer_->prepare(
            preview.value_or(next_->sketch ? terrain::withoutEarthworks(next_->terrain) : next_->terrain), coarse,
            viewpointOf(game, aspect));
    } else if (shown_->sketch && streamer_->scene()->layout().cells < withAtMost(sketchCells, layout).cells) {
        state_ = State::refining;
        next_ = shown_;
        next_->world = world;
        next_->opening = game.document().opening();
        streamer_->prepare(streamer_->scene()->terrain(), withAtMost(sketchCells, layout), viewpointOf(game, aspect));
    } else {
        state_ = State::refining;
        streamer_->prepare(next_->terrain, layout, viewpointOf(game, aspect));
    }
}

}  // namespace ridgeline::app
