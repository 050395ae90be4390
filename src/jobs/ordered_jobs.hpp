// Long work that is cut into jobs whose results are used in order, with progress and cancelling.
#pragma once

#include <functional>

#include "core/progress.hpp"
#include "jobs/scheduler.hpp"

namespace ridgeline::jobs {

/// What long work needs of whoever asked for it.
struct JobContext {
    Scheduler* scheduler = nullptr;
    Progress progress;
    Urgency urgency = Urgency::blocking;
    const CancelToken* cancelled = nullptr;  ///< That of the job that this work is part of, if it is.
    int threads = scheduler->threads();      ///< How many to plan for. Fewer hold less memory.

    /// For a stage that takes the whole from one share to another.
    [[nodiscard]] JobContext part(double from, double to) const;

    void report(double done) const;
};

/// What is left to do with a result, on the calling thread.
using Delivery = std::function<void()>;

/// The most results that `inOrder` holds at once.
[[nodiscard]] inline int resultsHeld(const JobContext& context) { return context.threads + 2; }

/// Calls `make` on workers for each index below `count`, and what it returns on the calling thread, in order.
void inOrder(int count, const JobContext& context, const std::function<Delivery(int index, const CancelToken&)>& make);

}  // namespace ridgeline::jobs
