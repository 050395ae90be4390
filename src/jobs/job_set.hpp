// A set of jobs that follows a list of requests. The list is given anew each frame, so work for an old view is dropped.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "jobs/scheduler.hpp"

namespace ridgeline::jobs {

/// Only the main thread may use it.
template <class Key, class Result>
class JobSet {
public:
    struct Request {
        Key key;
        Priority priority;
    };

    /// `limit` bounds the jobs that are waiting, running, or finished and not yet taken.
    JobSet(Scheduler& scheduler, std::size_t limit) : scheduler_(&scheduler), limit_(limit) {}

    /// `requests` are most urgent first. Jobs that exist take their new priority, and waiting jobs that are not among
    /// them are withdrawn. `makeWork(index)` gives the work for a request that is new.
    template <class MakeWork>
    void assign(std::span<const Request> requests, const MakeWork& makeWork) {
        // Jobs that have started count against the limit first. What is left goes to the requests, in order.
        std::size_t room = limit_;
        for (Entry& entry : entries_) {
            entry.kept = entry.job.started();
            if (entry.kept && room > 0) --room;
        }
        std::vector<std::size_t> fresh;
        for (std::size_t index = 0; index < requests.size() && room > 0; ++index) {
            const auto& [key, priority] = requests[index];
            const auto entry = std::ranges::find(entries_, key, &Entry::key);
            if (entry == entries_.end()) {
                fresh.push_back(index);
                --room;
                continue;
            }
            if (std::exchange(entry->priority, priority) != priority) entry->job.setPriority(priority);
            if (!std::exchange(entry->kept, true)) --room;
        }
        for (Entry& entry : entries_) {
            if (!entry.kept) entry.job.withdraw();
        }
        std::erase_if(entries_, [](const Entry& entry) { return !entry.job.valid(); });
        for (const std::size_t index : fresh) {
            const auto& [key, priority] = requests[index];
            entries_.push_back({key, priority, scheduler_->submit(priority, makeWork(index))});
        }
    }

    /// Returns the key of the most urgent job that has finished, or null.
    [[nodiscard]] const Key* nextFinished() const {
        const Entry* best = nullptr;
        for (const Entry& entry : entries_) {
            if (entry.job.ready() && (best == nullptr || entry.priority < best->priority)) best = &entry;
        }
        return best != nullptr ? &best->key : nullptr;
    }

    /// The result of a finished job. Rethrows what its work threw.
    [[nodiscard]] Result take(const Key& key) {
        const auto entry = std::ranges::find(entries_, key, &Entry::key);
        RIDGELINE_ASSERT(entry != entries_.end());
        Job<Result> job = std::move(entry->job);
        entries_.erase(entry);
        return job.take();
    }

    void wait() const {
        for (const Entry& entry : entries_) entry.job.wait();
    }

private:
    struct Entry {
        Key key;
        Priority priority;
        Job<Result> job;
        bool kept = true;
    };

    Scheduler* scheduler_;
    std::size_t limit_;
    std::vector<Entry> entries_;
};

}  // namespace ridgeline::jobs
