// Opens, saves and exports in the background during play.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>

#include "app/file_opening.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::app {

/// Opens, saves and exports in the background, so that no frame waits for a file. Whatever fails becomes a notice.
class FileJobs {
public:
    /// `scheduler` must outlive it.
    explicit FileJobs(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}
    FileJobs(const FileJobs&) = delete;
    FileJobs(FileJobs&&) = delete;
    FileJobs& operator=(const FileJobs&) = delete;
    FileJobs& operator=(FileJobs&&) = delete;

    /// Cancels an export, and finishes the rest.
    ~FileJobs();

    /// A heightmap opens where `saves` has it left, and otherwise takes its seed and preset from `present`. `saves` may
    /// be null, and must outlive this. If another file is still being opened, this one follows it.
    void open(ui::requests::Open request, world::World present, save::SaveStore* saves);
    void resume(const ui::requests::Continue& request, save::SaveStore& saves);

    void save(std::filesystem::path target, world::WorldSnapshot snapshot);

    /// In these two, an empty `target` is a new name in the folder for photos.
    void saveGhost(std::filesystem::path target, world::World world, game::Journey journey);
    void savePhoto(std::filesystem::path target, glm::ivec2 size, raster::Bytes colours, world::WorldSnapshot snapshot);

    /// One at a time: these do nothing while another runs.
    void runExport(const world::World& world, const exporter::LayerJob& job);
    void runExport(const world::World& world, const exporter::EngineJob& job);
    void cancelExport() { exportCancel_->cancel(); }

    /// Tells of all that has finished, and returns the world that has been opened, if one has.
    [[nodiscard]] std::optional<game::commands::Enter> collect(game::Notices& notices);

    /// The paths of the photos that `collect` has reported since the last call.
    [[nodiscard]] std::vector<std::string> takePhotos() { return std::exchange(photos_, {}); }

    /// The GPS walk that `collect` has received since the last call, or null.
    [[nodiscard]] std::shared_ptr<const gps::Walk> takeWalk() { return std::exchange(walk_, nullptr); }

    /// Likewise the journey of a ghost file.
    [[nodiscard]] std::optional<game::commands::BeginJourney> takeRace() { return std::exchange(race_, std::nullopt); }

    /// Blocks until every running job has finished, except an export.
    void wait();

    [[nodiscard]] ui::FileJobStatus status() const;

private:
    enum class Kind : std::uint8_t { opening, writing, exporting };

    struct Outcome {
        std::vector<std::string> news;
        std::vector<std::string> troubles;
        std::optional<game::commands::Enter> opened;
        std::vector<std::string> advice;
        std::string photo;
        std::shared_ptr<const gps::Walk> walk;
        std::optional<game::commands::BeginJourney> race;
    };

    struct Running {
        Kind kind;
        jobs::Job<Outcome> job;
    };

    void start(Kind kind, std::function<Outcome()> work);
    void startOpening(std::string name, std::function<Outcome(const Progress&)> work);
    void startExport(const std::filesystem::path& out, std::function<exporter::Exported(const jobs::JobContext&)> work);
    [[nodiscard]] bool isDoing(Kind kind) const;

    jobs::Scheduler* scheduler_;
    std::string openingName_;
    std::function<void()> nextToOpen_;
    std::vector<std::string> advice_;
    std::vector<std::string> photos_;
    std::shared_ptr<const gps::Walk> walk_;
    std::optional<game::commands::BeginJourney> race_;
    std::atomic<double> openingProgress_ = 0;  ///< From 0 to 1, as is `exportProgress_`.
    std::atomic<double> exportProgress_ = 0;
    jobs::WorkDone::Clock::time_point openingBegan_;
    jobs::WorkDone::Clock::time_point exportBegan_;
    std::unique_ptr<jobs::CancelToken> exportCancel_ = std::make_unique<jobs::CancelToken>();  ///< The latest one.
    std::mutex writeMutex_;  ///< Two photos of one second must not be given one name.
    std::list<Running> running_;
};

}  // namespace ridgeline::app
