#include "app/file_jobs.hpp"

#include <algorithm>
#include <utility>

#include "save/ghost_file.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"

namespace ridgeline::app {

FileJobs::~FileJobs() {
    cancelExport();
    for (const Running& running : running_) running.job.wait();
}

void FileJobs::start(Kind kind, std::function<Outcome()> work) {
    const auto guarded = [work = std::move(work),
                          cancelled = kind == Kind::exporting ? exportCancel_.get() : nullptr]() -> Outcome {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            return {.troubles = {"there is not enough memory for that"}};
        } catch (const std::exception& failure) {
            if (cancelled != nullptr && *cancelled)
                return {.news = {"The export was cancelled, and nothing was written"}};
            return {.troubles = {failure.what()}};
        }
    };
    running_.push_back(
        {kind,
         scheduler_->submit({kind == Kind::exporting ? jobs::Urgency::batch : jobs::Urgency::blocking}, guarded)});
}

bool FileJobs::isDoing(Kind kind) const { return std::ranges::find(running_, kind, &Running::kind) != running_.end(); }

void FileJobs::startOpening(std::string name, std::function<Outcome(const Progress&)> work) {
    if (isDoing(Kind::opening)) {
        nextToOpen_ = [this, name, work] { startOpening(name, work); };
        return;
    }
    openingName_ = std::move(name);
    openingProgress_ = 0;
    openingBegan_ = jobs::WorkDone::Clock::now();
    start(Kind::opening,
          [this, work = std::move(work)] { return work([this](double done) { openingProgress_ = done; }); });
}

void FileJobs::open(ui::requests::Open request, world::World present, save::SaveStore* saves) {
    const bool pasted = world::holdsCode(request.text) || request.text.find('\n') != std::string::npos;
    const std::string name = pasted ? "the pasted world" : std::filesystem::path{request.text}.filename().string();
    startOpening(
        name, [request = std::move(request), present = std::move(present), saves, name](const Progress& progress) {
            if (save::isGhostFile(request.text))
                return Outcome{.news = {"Opened " + name}, .race = save::readGhost(request.text, progress)};
            OpenedFiles opened = openFiles(request, name, present, saves, progress);
            return Outcome{.news = std::move(opened.news), .opened = std::move(opened.world), .walk = opened.walk};
        });
}

void FileJobs::resume(const ui::requests::Continue& request, save::SaveStore& saves) {
    startOpening(request.title, [file = request.file, &saves](const Progress& progress) {
        const save::Resumed resumed = saves.resume(file, progress);
        const auto& heightmap = resumed.snapshot.world.heightmap;
        return Outcome{.news = heightmap ? heightmap->notes : std::vector<std::string>{},
                       .opened = game::commands::Enter{.snapshot = resumed.snapshot, .save = file}};
    });
}

void FileJobs::save(std::filesystem::path target, world::WorldSnapshot snapshot) {
    start(Kind::writing, [this, target = std::move(target), snapshot = std::move(snapshot)] {
        const std::scoped_lock lock{writeMutex_};
        world::saveWorld(target, snapshot);
        return Outcome{.news = {"Saved " + target.string() + ui::unsharedSpotWords(snapshot.spot)}};
    });
}

void FileJobs::saveGhost(std::filesystem::path target, world::World world, game::Journey journey) {
    start(Kind::writing, [this, target = std::move(target), world = std::move(world), journey = std::move(journey)] {
        const std::scoped_lock lock{writeMutex_};
        return Outcome{.news = {"Ghost saved as " + save::writeGhost(target, world, journey).string()}};
    });
}

void FileJobs::savePhoto(std::filesystem::path target, glm::ivec2 size, raster::Bytes colours,
                         world::WorldSnapshot snapshot) {
    start(Kind::writing,
          [this, target = std::move(target), size, colours = std::move(colours), snapshot = std::move(snapshot)] {
              const std::scoped_lock lock{writeMutex_};
              const std::filesystem::path file = target.empty() ? world::newPhotoPath() : target;
              world::writePhoto(file, size, colours, snapshot);
              return Outcome{.news = {"Photo saved as " + file.string() + ui::unsharedSpotWords(snapshot.spot)},
                             .photo = std::filesystem::absolute(file).string()};
          });
}

void FileJobs::startExport(const std::filesystem::path& out,
                           std::function<exporter::Exported(const jobs::JobContext&)> work) {
    if (isDoing(Kind::exporting)) return;
    exportCancel_ = std::make_unique<jobs::CancelToken>();
    exportProgress_ = 0;
    exportBegan_ = jobs::WorkDone::Clock::now();
    advice_.clear();
    start(Kind::exporting, [this, out, work = std::move(work)] {
        const auto progress = [this](double done) {
            exportProgress_ = done;
            if (*exportCancel_) throw std::runtime_error{"cancelled"};
        };
        exporter::Exported exported = work({scheduler_, progress, jobs::Urgency::batch, exportCancel_.get()});
        return Outcome{.news = {"Exported " + std::filesystem::absolute(out).string()},
                       .troubles = std::move(exported.warnings),
                       .advice = std::move(exported.advice)};
    });
}

void FileJobs::runExport(const world::World& world, const exporter::LayerJob& job) {
    startExport(job.out,
                [world, job](const jobs::JobContext& context) { return exporter::runExport(world, job, context); });
}

void FileJobs::runExport(const world::World& world, const exporter::EngineJob& job) {
    startExport(job.out,
                [world, job](const jobs::JobContext& context) { return exporter::runExport(world, job, context); });
}

std::optional<game::commands::Enter> FileJobs::collect(game::Notices& notices) {
    std::optional<game::commands::Enter> opened;
    running_.remove_if([&](Running& running) {
        if (!running.job.ready()) return false;
        Outcome outcome = running.job.take();
        for (const std::string& line : outcome.news) notices.add(line);
        for (const std::string& line : outcome.troubles) notices.add(line, game::Notice::Kind::trouble);
        if (!outcome.photo.empty()) photos_.push_back(outcome.photo);
        if (outcome.race) race_ = std::move(outcome.race);
        if (outcome.walk) walk_ = outcome.walk;
        if (outcome.opened) opened = std::move(outcome.opened);
        if (running.kind == Kind::exporting) advice_ = std::move(outcome.advice);
        return true;
    });
    if (const std::function<void()> next = std::exchange(nextToOpen_, nullptr)) next();
    return opened;
}

void FileJobs::wait() {
    for (const Running& running : running_) {
        if (running.kind != Kind::exporting) running.job.wait();
    }
}

ui::FileJobStatus FileJobs::status() const {
    return {isDoing(Kind::opening) ? openingName_ : "",
            {openingProgress_, openingBegan_},
            isDoing(Kind::exporting) ? std::optional{jobs::WorkDone{exportProgress_, exportBegan_}} : std::nullopt,
            advice_};
}

}  // namespace ridgeline::app
