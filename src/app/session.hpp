#pragma once

#include <functional>
#include <future>

#include "app/options.hpp"
#include "terrain/start.hpp"
#include "ui/model.hpp"

namespace ridgeline::app {

/// A world being played: the one loop that the window and replays both drive. It needs no OpenGL.
///
/// The player always stands on the land that is drawn. A change is drafted out of sight, and the two move over to it
/// together; further changes wait for that draft, so that a drag that never pauses still shows progress.
class Session {
public:
    /// Turns each recipe that is chosen into land. It runs on the main thread, so it must be quick.
    using TerrainMaker = std::function<Terrain(const Recipe&)>;
    [[nodiscard]] static Terrain generated(const Recipe& recipe) { return Terrain{recipe}; }

    /// `store` must outlive the session.
    Session(const Options& options, stream::MeshStore& store, TerrainMaker makeTerrain = generated);

    /// Blocks until there is ground to stand on.
    void awaitGround();

    /// Whether land that has arrived eases into view.
    enum class Sharpening : std::uint8_t { eased, atOnce };

    /// One frame. It never waits.
    void advance(const game::Controls& controls, double seconds, Sharpening sharpening = Sharpening::eased);

    void teleport(glm::dvec2 place);
    void setLook(const game::Look& look);
    void setFlightSpeed(double speed) { player_.setFlightSpeed(speed); }
    void setShape(glm::ivec2 pixels);

    /// Returns once the workers have done all that they have been given.
    void waitForWorkers();

    /// Blocks until every chunk has arrived, while no time passes in the world.
    void sharpen();

    /// Whether what is drawn is not yet what was chosen.
    [[nodiscard]] bool changing() const;
    [[nodiscard]] bool settled() const { return !changing() && streamer_.settled() && scatter_.settled(); }
    [[nodiscard]] bool wantsToExit() const { return exit_; }

    /// How many times new land has taken over.
    [[nodiscard]] std::size_t takeovers() const { return takeovers_; }

    [[nodiscard]] const game::Player& player() const { return player_; }
    [[nodiscard]] const game::Ground& ground() const { return *ground_; }
    [[nodiscard]] const stream::Streamer& streamer() const { return streamer_; }
    [[nodiscard]] render::Frame frame() const;
    [[nodiscard]] ui::Status status() const;

    ui::Choices choices;

private:
    void obey(const game::Keys& pressed);
    void beginChange();
    void takeOver();
    void draft(const Terrain& terrain, const std::optional<game::Placement>& placement);
    [[nodiscard]] stream::Camera cameraAt(const glm::dvec3& eye, const game::Look& look) const;
    [[nodiscard]] stream::Viewpoint viewpoint() const;

    TerrainMaker makeTerrain_;
    stream::Streamer streamer_;
    bool sketches_;
    stream::ScatterStreamer scatter_;
    game::Player player_;
    std::unique_ptr<game::Ground> ground_;

    std::optional<Destination> destination_;  ///< Asked for, and not yet drafted.
    std::optional<Terrain> surveyed_;         ///< The land whose start is being looked for.
    bool surveyIsStale_ = false;
    std::future<terrain::Start> start_;
    std::optional<game::Placement> arrival_;  ///< Where the draft under way will put the player.

    bool sharpening_ = false;  ///< The draft under way is only the same land in another layout, and may be dropped.

    double aspect_ = 1;
    double seconds_ = 0;
    stream::Camera camera_;
    stream::Camera culling_;
    std::size_t takeovers_ = 0;
    bool exit_ = false;
};

}  // namespace ridgeline::app
