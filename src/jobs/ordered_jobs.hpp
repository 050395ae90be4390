// Long work that is cut into jobs whose results are used in order, with progress and cancelling.
#pragma once

#include <functional>

#include "core/progress.hpp"
#include "jobs/scheduler.hpp"

namespace ridgeline::jobs {

/// What a long task needs from its caller: where to run, how to report progress, and when to stop.
struct JobContext {
    Scheduler* scheduler = nullptr;
    Progress progress;
    Urgency urgency = Urgency::blocking;
    const CancelToken* cancelled = nullptr;  ///< The token of the job that this work is part of, or null.
    int threads = scheduler->threads();      ///< How many to plan for. Fewer hold less memory.

    /// Returns the context for a stage whose progress, from 0 to 1, is reported as `from` to `to` of the whole.
    [[nodiscard]] JobContext part(double from, double to) const;

    void report(double done) const;
};

/// A callback that a job returns, which uses its result on the calling thread.
using Delivery = std::function<void()>;

/// The most results that `inOrder` holds at once.
[[nodiscard]] inline int maxResultsHeld(const JobContext& context) { return context.threads + 2; }

/// Calls `make` on workers for each index below `count`. The callbacks that it returns are run on the calling thread,
/// in the order of their indices.
void inOrder(int count, const JobContext& context, const std::function<Delivery(int index, const CancelToken&)>& make);

}  // namespace ridgeline::jobs
