#include "app/file_jobs.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

namespace ridgeline::app {
namespace {

bool isPath(const std::string& text) {
    std::error_code ignored;
    return std::filesystem::exists(text, ignored);
}

}  // namespace

FileJobs::~FileJobs() {
    cancelExport();
    for (const Running& running : running_) running.job.wait();
}

void FileJobs::start(Kind kind, std::function<Outcome()> work) {
    const auto guarded = [work = std::move(work),
                          cancelled = kind == Kind::exporting ? cancelled_.get() : nullptr]() -> Outcome {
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

void FileJobs::open(ui::requests::Open request, world::World present) {
    if (isDoing(Kind::opening)) {
        nextToOpen_ = {std::move(request), std::move(present)};
        return;
    }
    std::string& text = request.text;
    const bool pasted = world::holdsCode(text) || text.find('\n') != std::string::npos;
    opening_ = pasted ? "the pasted world" : std::filesystem::path{text}.filename().string();
    opened_ = 0;
    openingBegan_ = jobs::WorkDone::Clock::now();
    start(Kind::opening, [this, text = std::move(text), more = std::move(request.more), present = std::move(present),
                          name = opening_] {
        if (lowered(text).ends_with(".gpx")) {
            const auto walk = std::make_shared<const importer::Walk>(importer::readGpx(text, present.heightmap.get()));
            Outcome outcome{.news = walk->notes, .walk = walk};
            outcome.news.insert(outcome.news.begin(), "Opened " + walk->summary());
            return outcome;
        }
        Outcome outcome{.news = {"Opened " + name}};
        const Progress progress = [this](double done) { opened_ = done; };
        outcome.snapshot =
            isPath(text) ? world::openDropped(text, present, more, progress) : world::openWorld(text, progress);
        if (const auto& heightmap = outcome.snapshot->world.heightmap) {
            outcome.news.front() += ": " + heightmap->summary;
            outcome.news.insert(outcome.news.end(), heightmap->notes.begin(), heightmap->notes.end());
        }
        return outcome;
    });
}

void FileJobs::save(std::filesystem::path target, world::WorldSnapshot snapshot) {
    start(Kind::writing, [this, target = std::move(target), snapshot = std::move(snapshot)] {
        const std::scoped_lock lock{writing_};
        world::saveWorld(target, snapshot);
        return Outcome{.news = {"Saved " + target.string()}};
    });
}

void FileJobs::savePhoto(std::filesystem::path target, glm::ivec2 size, raster::Bytes colours,
                         world::WorldSnapshot snapshot) {
    start(Kind::writing, [this, target = std::move(target), size, colours = std::move(colours),
                          snapshot = std::move(snapshot)] {
        const std::scoped_lock lock{writing_};
        const std::filesystem::path file = target.empty() ? world::newPhotoPath() : target;
        world::writePhoto(file, size, colours, snapshot);
        return Outcome{.news = {"Photo saved as " + file.string()}, .photo = std::filesystem::absolute(file).string()};
    });
}

void FileJobs::startExport(const std::filesystem::path& out,
                           std::function<exporter::Exported(const jobs::JobContext&)> work) {
    if (isDoing(Kind::exporting)) return;
    cancelled_ = std::make_unique<jobs::CancelToken>();
    exported_ = 0;
    exportBegan_ = jobs::WorkDone::Clock::now();
    advice_.clear();
    start(Kind::exporting, [this, out, work = std::move(work)] {
        const auto progress = [this](double done) {
            exported_ = done;
            if (*cancelled_) throw std::runtime_error{"cancelled"};
        };
        exporter::Exported exported = work({scheduler_, progress, jobs::Urgency::batch, cancelled_.get()});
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

std::optional<world::WorldSnapshot> FileJobs::collect(game::Notices& notices) {
    std::optional<world::WorldSnapshot> opened;
    running_.remove_if([&](Running& running) {
        if (!running.job.ready()) return false;
        Outcome outcome = running.job.take();
        for (const std::string& line : outcome.news) notices.add(line);
        for (const std::string& line : outcome.troubles) notices.add(line, game::Notice::Kind::trouble);
        if (!outcome.photo.empty()) photos_.push_back(outcome.photo);
        if (outcome.walk) walk_ = outcome.walk;
        if (outcome.snapshot) opened = std::move(outcome.snapshot);
        if (running.kind == Kind::exporting) advice_ = std::move(outcome.advice);
        return true;
    });
    if (auto next = std::exchange(nextToOpen_, std::nullopt)) open(std::move(next->first), std::move(next->second));
    return opened;
}

void FileJobs::wait() {
    for (const Running& running : running_) {
        if (running.kind != Kind::exporting) running.job.wait();
    }
}

ui::FileJobStatus FileJobs::status() const {
    return {isDoing(Kind::opening) ? opening_ : "",
            {opened_, openingBegan_},
            isDoing(Kind::exporting) ? std::optional{jobs::WorkDone{exported_, exportBegan_}} : std::nullopt,
            advice_};
}

}  // namespace ridgeline::app
