// Searches seeds in the background during play.
#pragma once

#include <memory>
#include <mutex>

#include "ui/ui_state.hpp"

namespace ridgeline::app {

class SeedFinder {
public:
    /// `scheduler` must outlive it.
    explicit SeedFinder(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}
    SeedFinder(const SeedFinder&) = delete;
    SeedFinder(SeedFinder&&) = delete;
    SeedFinder& operator=(const SeedFinder&) = delete;
    SeedFinder& operator=(SeedFinder&&) = delete;
    ~SeedFinder() { stop(); }

    /// Starts a search. It cancels any that is under way, and discards that one's results.
    void start(const world::World& world, const search::Query& query);

    /// Cancels the search, and keeps its results so far.
    void stop();

    [[nodiscard]] ui::SearchStatus status() const;

private:
    /// The job keeps it alive.
    struct Search {
        jobs::CancelToken cancelled;
        std::mutex mutex;
        ui::SearchStatus status;
    };

    jobs::Scheduler* scheduler_;
    std::shared_ptr<Search> search_ = std::make_shared<Search>();
    jobs::Job<void> job_;
};

}  // namespace ridgeline::app
