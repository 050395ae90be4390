#include "jobs/scheduler.hpp"

#include <algorithm>

#include "platform/process.hpp"

namespace ridgeline::jobs {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): they are the calling thread's own
thread_local const Scheduler* schedulerOfThisThread = nullptr;
thread_local bool insideBatchJob = false;
// NOLINTEND(*-avoid-non-const-global-variables)

bool isBatch(const JobState& job) { return job.priority.urgency == Urgency::batch; }

}  // namespace

Scheduler::Scheduler(int threads, ThreadPriority priority)
    : threads_(threads), threadPriority_(priority), arena_(threads) {
    RIDGELINE_ASSERT(threads >= 1 && threads <= maxThreads);
}

Scheduler::~Scheduler() {
    Lock lock{mutex_};
    changed_.wait(lock, [&] { return workers_ == 0; });
}

void Scheduler::enqueue(const std::shared_ptr<JobState>& job) {
    Lock lock{mutex_};
    waiting_.push_back(job);
    if (batchWorkers_ > 0) changed_.notify_all();
    if (workers_ == threads_) return;
    ++workers_;
    lock.unlock();
    arena_.enqueue([](void* self) { static_cast<Scheduler*>(self)->runWorker(); }, this);
}

void Scheduler::setPriority(JobState& job, Priority priority) {
    const Lock lock{mutex_};
    RIDGELINE_ASSERT(isBatch(job) == (priority.urgency == Urgency::batch));
    job.priority = priority;
}

bool Scheduler::withdraw(JobState& job) {
    const Lock lock{mutex_};
    return std::erase_if(waiting_, [&](const auto& other) { return other.get() == &job; }) > 0;
}

/// Runs the most urgent waiting job, with the lock released meanwhile. Returns false if there is none, or if it is a
/// batch job that would take the last worker from other work.
bool Scheduler::runMostUrgent(Lock& lock) {
    const auto next = std::ranges::min_element(waiting_, {}, [](const auto& job) { return job->priority; });
    if (next == waiting_.end()) return false;
    const bool batch = isBatch(**next);
    const bool joinsBatch = batch && !insideBatchJob;
    if (joinsBatch && batchWorkers_ >= std::max(1, threads_ - 1)) return false;

    std::shared_ptr<JobState> job = std::move(*next);
    waiting_.erase(next);
    job->stage = JobState::Stage::running;
    batchWorkers_ += joinsBatch ? 1 : 0;
    runningNonBatchJobs_ += batch ? 0 : 1;
    if (joinsBatch) insideBatchJob = true;
    lock.unlock();
    try {
        std::exchange(job->work, nullptr)(job->token);
    } catch (...) {
        job->failure = std::current_exception();
    }
    job->stage = JobState::Stage::finished;
    // Release the job before locking, since a result that no one wants may take a while to free.
    job.reset();
    lock.lock();
    if (joinsBatch) insideBatchJob = false;
    batchWorkers_ -= joinsBatch ? 1 : 0;
    runningNonBatchJobs_ -= batch ? 0 : 1;
    changed_.notify_all();
    return true;
}

void Scheduler::runWorker() {
    // Otherwise the worker could preempt the main thread that woke it, and delay a frame.
    platform::markThreadAsBatch();
    if (threadPriority_ == ThreadPriority::low) platform::lowerThreadPriority();
    Lock lock{mutex_};
    schedulerOfThisThread = this;
    while (runMostUrgent(lock)) {
    }
    schedulerOfThisThread = nullptr;
    --workers_;
    changed_.notify_all();
}

void Scheduler::wait(const JobState& job, std::optional<std::chrono::milliseconds> limit) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + limit.value_or(std::chrono::hours{24 * 365});
    Lock lock{mutex_};
    while (job.stage != JobState::Stage::finished && Clock::now() < deadline) {
        if (schedulerOfThisThread != this || !runMostUrgent(lock)) changed_.wait_until(lock, deadline);
    }
}

void Scheduler::waitUntilIdle() {
    RIDGELINE_ASSERT(schedulerOfThisThread != this);
    Lock lock{mutex_};
    changed_.wait(lock, [&] {
        return runningNonBatchJobs_ == 0 &&
               std::ranges::all_of(waiting_, [](const auto& job) { return isBatch(*job); });
    });
}

}  // namespace ridgeline::jobs
