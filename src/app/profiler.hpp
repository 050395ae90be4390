// Times frames and counts holes and draws, for a replay's report.
//
// A hole is a gap in the land that is drawn. A retune is a change of the recipe, as by a slider.
#pragma once

#include <chrono>
#include <map>
#include <nlohmann/json_fwd.hpp>

#include "app/session.hpp"

namespace ridgeline::app {

using Clock = std::chrono::steady_clock;

/// Wraps a MeshStore, and adds up the CPU time spent in its calls.
class TimedStore final : public stream::MeshStore {
public:
    explicit TimedStore(stream::MeshStore& store) : store_(&store) {}

    void create(stream::MeshId id, int cells) override;
    void upload(stream::MeshId id, const stream::ChunkMesh& mesh) override;
    void destroy(stream::MeshId id) override;

    [[nodiscard]] double milliseconds() const { return milliseconds_; }

private:
    stream::MeshStore* store_;
    double milliseconds_ = 0;
};

/// Measures a session, for its JSON report: frame times, how much land was drawn and streamed, and where the player
/// ended. Times are reported in milliseconds. docs/makers/replays.md lists every figure.
class Profiler {
public:
    /// Call it when the session first has ground.
    void noteFirstFrame();

    /// Call it on changing the recipe.
    void noteRetune(const Session& session);

    /// Advances the session by one frame, and measures that.
    void advance(Session& session, const TimedStore& store, const input::Controls& controls, double seconds);

    /// Runs a wait for the display or the clock, which is no part of a frame's time.
    void idle(const std::function<void()>& wait);

    /// Ends the last frame. The others end as the next is advanced.
    void endFrame();

    /// Runs and measures the laying out of one frame of the interface.
    void layOut(const std::function<void()>& work);

    /// Runs and measures the handing of one frame to the driver.
    void draw(const std::function<void()>& work);

    void noteDriver(std::string name) { driver_ = std::move(name); }
    void noteDrawn(const render::Cost& cost);

    [[nodiscard]] nlohmann::ordered_json report(const Session& session) const;
    void writeReport(const Session& session, const std::filesystem::path& target) const;

private:
    struct MinMax {
        double least = 1e18;
        double most = -1e18;

        void include(double value);
    };

    void measure(const Session& session);
    void measureRetune(const Session& session);

    Clock::time_point began_ = Clock::now();
    /// Milliseconds from construction to the first ground.
    double firstFrameMilliseconds_ = 0;
    std::size_t frames_ = 0;
    std::size_t framesWithHoles_ = 0;
    /// The session's CPU time, less that of the mesh store. Each of these maps is keyed by microseconds.
    std::map<int, std::size_t> mainMicroseconds_;  ///< How many frames took each time.
    std::map<int, std::size_t> frameMicroseconds_;
    std::optional<Clock::time_point> frameBegan_;  ///< Moved on by each wait that does not count.
    std::map<int, std::size_t> interfaceMicroseconds_;
    std::map<int, std::size_t> drawMicroseconds_;
    std::map<int, std::size_t> gpuMicroseconds_;
    std::map<int, std::size_t> levelsBelow_;  ///< How many frames drew each level below the camera.
    MinMax clearance_;
    MinMax cameraClearance_;
    std::size_t maxChunks_ = 0;
    std::size_t maxChunksOnLevel_ = 0;
    render::DrawStats maxLandDrawn_;
    std::size_t maxUploadBytes_ = 0;
    render::Cost cost_;
    std::string driver_;

    std::optional<Clock::time_point> firstUnshown_;  ///< When the oldest change that is not yet drawn was made.
    std::optional<Clock::time_point> lastChange_;
    /// How many times new land had been swapped in, at `firstUnshown_`.
    std::size_t swapsAtFirstUnshown_ = 0;
    /// The longest waits, in milliseconds, from a retune to the first new land and to the fully sharp land.
    double retuneFirst_ = 0;
    double retuneDone_ = 0;
};

}  // namespace ridgeline::app
