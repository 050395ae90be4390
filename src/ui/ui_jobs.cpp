#include "ui/ui_jobs.hpp"

#include "core/assert.hpp"

namespace ridgeline::ui {

void UiJobs::deliver() {
    while (const std::uint64_t* id = jobs_.nextFinished()) jobs_.take(std::uint64_t{*id})();
}

void UiJobs::request(std::uint64_t id, Work work) {
    RIDGELINE_ASSERT(work != nullptr);
    if (std::ranges::find(wanted_, id, &Jobs::Request::key) != wanted_.end()) return;
    wanted_.push_back({id, {.order = static_cast<double>(wanted_.size())}});
    work_.push_back(std::move(work));
}

void UiJobs::dispatch(jobs::Urgency urgency) {
    for (Jobs::Request& wanted : wanted_) wanted.priority.urgency = urgency;
    jobs_.assign(wanted_, [&](std::size_t index) { return std::move(work_[index]); });
    wanted_.clear();
    work_.clear();
}

bool UiJobs::await() {
    jobs_.wait();
    return jobs_.nextFinished() != nullptr;
}

}  // namespace ridgeline::ui
