// The one scheduler of background work: jobs with priorities that may change while they wait, and cancelling.
// A job's result stays with its handle until the owner takes it, so results are applied on the main thread.
#pragma once

#include <atomic>
#include <chrono>
#include <compare>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/assert.hpp"
#include "jobs/tbb_arena.hpp"

namespace ridgeline::jobs {

inline constexpr int maxThreads = 256;

/// Soonest first.
enum class Urgency : std::uint8_t {
    blocking,  ///< Someone is waiting: for a start, a file, an open map, or land that would be a hole.
    landInView,
    gameplay,  ///< Places, goals and sounds, and buildings that the player could walk into.
    props,     ///< Plants, far buildings and the small map.
    landOutOfView,
    batch,  ///< An export during play. It leaves one worker free, if there are two.
};

struct Priority {
    Urgency urgency = Urgency::blocking;
    double order = 0;  ///< Among jobs of one urgency, lower is sooner. Ties run in the order of submission.

    friend auto operator<=>(const Priority&, const Priority&) = default;
};

/// Set once a result is no longer wanted. Work that sees it may stop, or throw anything.
class CancelToken {
public:
    /// It is also set when `parent` is, which must outlive it.
    CancelToken(const CancelToken* parent = nullptr) : parent_(parent) {}

    void cancel() { cancelled_ = true; }
    explicit operator bool() const { return cancelled_ || (parent_ != nullptr && parent_->cancelled_); }

private:
    std::atomic<bool> cancelled_ = false;
    const CancelToken* parent_;
};

/// What the scheduler and a job's handle share.
struct JobState {
    enum class Stage : std::uint8_t { waiting, running, finished };

    std::function<void(const CancelToken&)> work;
    Priority priority;
    std::atomic<Stage> stage = Stage::waiting;
    CancelToken token;
    std::exception_ptr failure;
};

template <class Result>
class Job;

/// Low is for workers that share a process with another engine's threads.
enum class ThreadPriority : std::uint8_t { normal, low };

/// Thread-safe. It must outlive the handles of its jobs.
class Scheduler {
public:
    /// No more than `threads` jobs ever run at once.
    explicit Scheduler(int threads, ThreadPriority priority = ThreadPriority::normal);
    Scheduler(const Scheduler&) = delete;
    Scheduler(Scheduler&&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    Scheduler& operator=(Scheduler&&) = delete;

    /// Waits for the jobs that are running.
    ~Scheduler();

    [[nodiscard]] int threads() const { return threads_; }

    /// `work` takes nothing, or its `const CancelToken&`. It may outlive its handle, so it must own what it uses.
    template <class Work>
    [[nodiscard]] auto submit(Priority priority, Work work);

    /// Returns once nothing is waiting or running but batch jobs. Replays and shots use it, and play never does.
    void waitUntilIdle();

private:
    template <class Result>
    friend class Job;
    using Lock = std::unique_lock<std::mutex>;

    void enqueue(const std::shared_ptr<JobState>& job);
    void setPriority(JobState& job, Priority priority);

    /// Takes a job out of the queue, and returns true, unless it has started.
    bool withdraw(JobState& job);

    /// A worker that waits runs other jobs meanwhile, so that a job may wait for jobs of its own.
    void wait(const JobState& job, std::optional<std::chrono::milliseconds> limit);

    void runWorker();
    bool runMostUrgent(Lock& lock);

    int threads_;
    ThreadPriority threadPriority_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::shared_ptr<JobState>> waiting_;
    int workers_ = 0;
    int batchWorkers_ = 0;  ///< Those inside a batch job.
    int runningNonBatchJobs_ = 0;
    TbbArena arena_;
};

/// The handle of one job, or of none. Dropping it cancels the job, and does not wait.
template <class Result>
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job(Job&&) noexcept = default;
    Job& operator=(const Job&) = delete;
    Job& operator=(Job&& other) noexcept {
        cancel();
        scheduler_ = other.scheduler_;
        state_ = std::move(other.state_);
        return *this;
    }
    ~Job() { cancel(); }

    [[nodiscard]] bool valid() const { return state_ != nullptr; }
    [[nodiscard]] bool started() const { return valid() && state_->stage != JobState::Stage::waiting; }
    [[nodiscard]] bool ready() const { return valid() && state_->stage == JobState::Stage::finished; }

    void setPriority(Priority priority) {
        RIDGELINE_ASSERT(valid());
        scheduler_->setPriority(*state_, priority);
    }

    /// Returns true, and leaves the handle empty, if the job had not started and now never will.
    bool withdraw() {
        if (!valid() || started() || !scheduler_->withdraw(*state_)) return false;
        state_.reset();
        return true;
    }

    /// Withdraws a waiting job. A job that has started only has its token set, and still gives a result.
    void cancel() {
        if (valid() && !withdraw()) state_->token.cancel();
    }

    void wait(std::optional<std::chrono::milliseconds> limit = std::nullopt) const {
        if (valid()) scheduler_->wait(*state_, limit);
    }

    /// Leaves the handle empty. Rethrows what the work threw.
    Result take() {
        RIDGELINE_ASSERT(ready());
        const std::shared_ptr<State> state = std::move(state_);
        if (state->failure) std::rethrow_exception(std::exchange(state->failure, nullptr));
        if constexpr (!std::is_void_v<Result>) return std::move(*state->result);
    }

private:
    friend class Scheduler;

    struct State : JobState {
        std::optional<std::conditional_t<std::is_void_v<Result>, std::monostate, Result>> result;
    };

    Scheduler* scheduler_ = nullptr;
    std::shared_ptr<State> state_;
};

template <class Work>
auto Scheduler::submit(Priority priority, Work work) {
    auto call = [work = std::move(work)]([[maybe_unused]] const CancelToken& token) mutable {
        if constexpr (std::is_invocable_v<Work&, const CancelToken&>) {
            return work(token);
        } else {
            return work();
        }
    };
    using Result = decltype(call(CancelToken{}));
    Job<Result> job;
    job.scheduler_ = this;
    job.state_ = std::make_shared<typename Job<Result>::State>();
    job.state_->priority = priority;
    if constexpr (std::is_void_v<Result>) {
        job.state_->work = std::move(call);
    } else {
        job.state_->work = [call = std::move(call), state = job.state_.get()](const CancelToken& token) mutable {
            state->result.emplace(call(token));
        };
    }
    enqueue(job.state_);
    return job;
}

}  // namespace ridgeline::jobs
