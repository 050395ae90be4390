// The interface's background work: map tiles, names and previews.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "jobs/job_set.hpp"

namespace ridgeline::ui {

/// Each frame says afresh what it lacks, so that nothing is done for a view that has been left.
class UiJobs {
public:
    using Delivery = std::function<void()>;  ///< Runs on the main thread.
    using Work = std::function<Delivery()>;  ///< Runs on a worker, perhaps after whoever wanted it has gone.

    /// `scheduler` must outlive it.
    explicit UiJobs(jobs::Scheduler& scheduler) : jobs_(scheduler, maxJobs) {}

    /// First in a frame: hands over what is finished. Rethrows what the work threw.
    void deliver();

    /// Asks for work in this frame. Call it for the most urgent first. Work with the same `id` is not done twice.
    void request(std::uint64_t id, Work work);

    /// Last in a frame: submits the work that was asked for.
    void dispatch(jobs::Urgency urgency);

    /// Waits for all that was dispatched, and returns whether there is anything to deliver.
    bool await();

private:
    using Jobs = jobs::JobSet<std::uint64_t, Delivery>;

    static constexpr std::size_t maxJobs = 24;  ///< It also bounds the pictures that one frame uploads.

    std::vector<Jobs::Request> wanted_;
    std::vector<Work> work_;
    Jobs jobs_;
};

}  // namespace ridgeline::ui
