// Brings the land that is drawn into line with the world, the place and the layout that have been chosen.
//
//     idle --a new start--> findingStart --> travelling --> idle
//     idle --a place------------------------^
//     idle --a slider or a feature--> sketching --> idle --> refining --> idle
//     idle --a dab--> patching --> idle
//
// The layout is the sizes and distances by which land is loaded. A feature is a thing placed by hand, and a dab is one
// touch of a brush. An opening is one stay in a world, from entering it until another is opened. A free ride is a
// teleport, which must not count toward a record.
#pragma once

#include <functional>
#include <optional>

#include "game/expedition/start.hpp"
#include "game/game_state.hpp"
#include "save/start_memory.hpp"
#include "stream/chunk_streamer.hpp"
#include "stream/retired_terrains.hpp"

namespace ridgeline::app {

/// New land is built out of sight, and the picture and the player move over to it together. Further changes wait for
/// it, so that a drag that never pauses still shows progress.
class WorldLoader {
public:
    enum class State : std::uint8_t {
        idle,
        findingStart,
        travelling,  ///< Building the land about a destination. The player waits.
        sketching,   ///< Building changed land about the player, coarsely, without roads, and with borrowed erosion.
        refining,    ///< Building the same land more finely, or in another layout. A change of the land cuts it short.
        patching,    ///< Rebuilding one box of the land.
    };

    /// Turns each recipe that is chosen into land, unless a heightmap gives it. It runs on the main thread, so it must
    /// be quick.
    using TerrainMaker = std::function<Terrain(const Recipe&)>;

    /// Both must outlive it.
    WorldLoader(stream::ChunkStreamer& streamer, jobs::Scheduler& scheduler, TerrainMaker makeTerrain);

    /// Sets where the player is to be taken, replacing any destination whose land is not yet being built.
    void travelTo(const game::Destination& destination);

    /// Has it keep the starts that it finds, and look there before it searches.
    void rememberStartsIn(save::StartMemory memory) { startMemory_ = std::move(memory); }

    /// Changes the look that the player will arrive with, if they are travelling.
    void setArrivalLook(const Look& look);

    /// The first call of a frame. Gives the land that has just been swapped in, if any has.
    [[nodiscard]] std::optional<game::LoadedLand> receive();

    /// The second: begins whatever is next. `aspect` is the picture's width over its height.
    void update(const game::GameState& game, const stream::Layout& layout, double aspect);

    [[nodiscard]] State state() const { return state_; }

    /// Whether the player is on the way to somewhere else.
    [[nodiscard]] bool holdsPlayer() const {
        return destination_ || state_ == State::findingStart || state_ == State::travelling;
    }

    /// Whether the game's chosen world is drawn whole, in this layout.
    [[nodiscard]] bool shows(const game::GameState& game, const stream::Layout& layout) const;

    /// The land that is drawn, with its earthworks even while it is a sketch.
    [[nodiscard]] const Terrain& terrain() const { return shown_.value().terrain; }

    /// How many times land has been swapped in that was not only a refinement.
    [[nodiscard]] std::size_t swaps() const { return swaps_; }

private:
    struct Land {
        world::World world;
        Terrain terrain;
        bool sketch = false;
        /// If it is a sketch with borrowed erosion: what is drawn, and the last land that was shown with its own.
        std::optional<Terrain> preview;
        std::optional<Terrain> lender;
        std::optional<Box> brushedBox;  ///< If it differs from the land before it by dabs alone, where.
        std::shared_ptr<game::Opening> opening;
    };

    struct FoundStart {
        game::Start start;
        bool wasRemembered = false;
    };

    [[nodiscard]] bool showsLandOf(const world::World& world) const;
    /// Makes a world's terrain, reusing as much of the shown terrain as the change allows.
    [[nodiscard]] Land landOf(const world::World& world) const;
    /// Leaves the idle or refining state for the next one in the diagram at the top of this file.
    void beginNext(const game::GameState& game, const stream::Layout& layout, double aspect);
    void beginFindingStart();
    void beginTravel(const game::Placement& arrival, const game::GameState& game, const stream::Layout& layout,
                     double aspect);

    stream::ChunkStreamer* streamer_;
    jobs::Scheduler* scheduler_;
    TerrainMaker makeTerrain_;

    State state_ = State::idle;
    std::optional<Land> shown_;
    std::optional<Land> next_;                      ///< In every state but idle.
    std::optional<game::Destination> destination_;  ///< Until travelling begins.
    jobs::Job<FoundStart> start_;                   ///< While finding a start.
    std::optional<game::Placement> arrival_;        ///< While travelling.
    bool freeRide_ = false;                         ///< Likewise.
    std::optional<save::StartMemory> startMemory_;
    jobs::Job<void> rememberingStart_;
    std::size_t swaps_ = 0;
    stream::RetiredTerrains retired_;
};

}  // namespace ridgeline::app
