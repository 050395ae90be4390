// A world being played: the one loop that the window and replays both drive. It needs no OpenGL.
//
// The streamers build the land's meshes, and its plants and buildings, around the camera. A spot is a position, a look,
// a time and a sky. Inventions are the made-up places that real-world land may be given.
#pragma once

#include "app/cli/options.hpp"
#include "app/file_jobs.hpp"
#include "app/seed_finder.hpp"
#include "app/together.hpp"
#include "app/world_loader.hpp"
#include "stream/prop_streamer.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::app {

class Sound;

/// What a session asks of whoever keeps its saves.
class SaveKeeper {
public:
    SaveKeeper() = default;
    SaveKeeper(const SaveKeeper&) = delete;
    SaveKeeper(SaveKeeper&&) = delete;
    SaveKeeper& operator=(const SaveKeeper&) = delete;
    SaveKeeper& operator=(SaveKeeper&&) = delete;
    virtual ~SaveKeeper() = default;

    /// Told of each land as it is about to be swapped in, while the game still has the last one.
    virtual void onEntering(const game::OpenWorld& next) = 0;

    /// The saves, for opening one. The present world is saved first, since it may be that one.
    [[nodiscard]] virtual save::SaveStore& savedUpToNow() = 0;

    virtual void changeSave(const ui::requests::ChangeSave& change) = 0;
};

/// It joins the game to the streamers, the file jobs and the interface's state, and passes requests between them.
class Session {
public:
    using TerrainMaker = WorldLoader::TerrainMaker;

    [[nodiscard]] static Terrain generated(const Recipe& recipe) { return Terrain{recipe}; }

    /// `store` must outlive the session.
    Session(const Options& options, stream::MeshStore& store, TerrainMaker makeTerrain = generated);

    /// Whether land that has arrived eases into view.
    enum class Refinement : std::uint8_t { eased, atOnce };

    /// One frame. It never waits.
    void advance(const input::Controls& controls, double seconds, Refinement refinement = Refinement::eased);

    void send(const ui::Request& request);

    /// Serves what the interface has sent.
    void serveRequests();

    /// Sets the aspect ratio from the picture's size. An empty size is ignored.
    void setAspectRatio(glm::ivec2 pixels);

    /// Has `speaker` play what was to be heard in the last frame.
    void updateSound(Sound& speaker, double seconds);

    /// The world that is shown and the spot that it is seen from, as a photo holds them.
    [[nodiscard]] world::WorldSnapshot photoSnapshot() const;

    /// Writes the picture in the background, with all that is needed to see the same again.
    void savePhoto(const std::filesystem::path& target, glm::ivec2 size, raster::Bytes colours);

    void rememberStartsIn(save::StartMemory memory) { loader_.rememberStartsIn(std::move(memory)); }

    /// Blocks until there is ground to stand on.
    void awaitGround();

    /// Returns once the workers have done all that they have been given, but for an export.
    void waitForWorkers() { scheduler_.waitUntilIdle(); }

    /// Waits for the files that are being written, and tells what came of them.
    void finishFiles();

    /// Blocks until everything has arrived, while no time passes in the world.
    void settle();

    /// Whether what is drawn is not yet what was chosen.
    [[nodiscard]] bool changing() const {
        return game_.local().destination.has_value() || !loader_.shows(game_, graphics_.layout);
    }

    /// All that is in view is as sharp as it will get, and has its plants and buildings.
    [[nodiscard]] bool sharp() const { return !changing() && streamer_.sharp() && props_.settled(); }

    /// Like sharp(), but for the land out of view too, and with none of the game's background jobs pending.
    [[nodiscard]] bool settled() const;

    [[nodiscard]] const game::GameState& game() const { return game_; }
    [[nodiscard]] const game::Player& player() const { return game_.player(); }
    [[nodiscard]] const render::GraphicsSettings& graphics() const { return graphics_; }
    [[nodiscard]] const WorldLoader& loader() const { return loader_; }
    [[nodiscard]] const stream::ChunkStreamer& streamer() const { return streamer_; }
    [[nodiscard]] const Together& together() const { return together_; }
    [[nodiscard]] jobs::Scheduler& scheduler() { return scheduler_; }

    [[nodiscard]] render::Frame frame() const;

    /// Like frame(), but without the shaft of light that marks the next beacon.
    [[nodiscard]] render::Frame photoFrame() const;

    [[nodiscard]] ui::Status status() const;

    SaveKeeper* saveKeeper = nullptr;  ///< A replay has none.

    ui::UiState ui;

private:
    /// Handles the frame's key presses and the interface's requests, and takes the results of finished file jobs.
    void applyControls(const input::Controls& controls, double seconds);
    /// Reports the file jobs that have finished, and enters the world that one has opened, if any.
    void enterOpened();
    void keepPhotos();
    /// Gives the game any land that is ready, and has the loader begin on what is wanted next.
    void loadLand();
    /// Updates the game and announces its events. `noScreenWasOpen` is as the frame began.
    void play(const input::Controls& controls, double seconds, bool noScreenWasOpen);
    void stream(double seconds);
    void sculpt(const input::Controls& controls, double seconds);
    [[nodiscard]] game::Aim aimOf(const input::Controls& controls) const;
    void apply(const game::GameCommand& command);
    [[nodiscard]] game::Input inputFrom(const input::Controls& controls, double seconds);

    jobs::Scheduler scheduler_;  ///< First, so that it outlives every job's handle.
    game::GameState game_;
    render::GraphicsSettings graphics_;
    stream::ChunkStreamer streamer_;
    stream::PropStreamer props_;
    WorldLoader loader_;
    FileJobs fileJobs_;
    SeedFinder finder_;
    Together together_;

    double aspect_ = 1;
    stream::Camera camera_;
    stream::Camera culling_;
    double oldPictureShare_ = 0;  ///< As in render::Dissolve.
    bool paused_ = false;         ///< The player was not stepped in the last frame.
    bool inventsPlaces_;          ///< Whether real-world land gets invented places when it is opened (--places).
    bool autoRun_ = false;
    bool isSprintToggled_ = false;
    bool chimePending_ = false;  ///< A beacon has been lit or a prize won, and not yet heard.
    std::optional<game::PlayerNumber> chirpPending_;
};

}  // namespace ridgeline::app
