#include "jobs/ordered_jobs.hpp"

#include <deque>

#include "core/assert.hpp"

namespace ridgeline::jobs {

JobContext JobContext::part(double from, double to) const {
    JobContext stage = *this;
    stage.progress = [whole = *this, from, to](double done) { whole.report(from + (to - from) * done); };
    return stage;
}

void JobContext::report(double done) const {
    if (progress) progress(done);
}

void inOrder(int count, const JobContext& context, const std::function<Delivery(int index, const CancelToken&)>& make) {
    RIDGELINE_ASSERT(context.scheduler != nullptr && context.threads >= 1);
    CancelToken cancelled{context.cancelled};
    std::deque<Job<Delivery>> inFlight;
    int submitted = 0;
    const auto submitMore = [&] {
        for (; submitted < count && std::ssize(inFlight) < maxResultsHeld(context) - 1; ++submitted)
            inFlight.push_back(context.scheduler->submit({context.urgency},
                                                         [&, index = submitted] { return make(index, cancelled); }));
    };
    try {
        submitMore();
        for (int done = 0; done < count;) {
            inFlight.front().wait(std::chrono::milliseconds{50});
            if (inFlight.front().ready()) {
                const Delivery deliver = inFlight.front().take();
                inFlight.pop_front();
                submitMore();
                deliver();
                ++done;
            }
            context.report(static_cast<double>(done) / count);
        }
    } catch (...) {
        // The jobs use the caller's memory, so none may outlast this call.
        cancelled.cancel();
        for (Job<Delivery>& job : inFlight) job.withdraw();
        for (const Job<Delivery>& job : inFlight) job.wait();
        throw;
    }
}

}  // namespace ridgeline::jobs
