#include "jobs/tbb_arena.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "jobs/scheduler.hpp"

namespace ridgeline::jobs {

struct TbbArena::State {
    // oneTBB obeys the lowest such limit in a process, so every arena asks for the same, and sets its own size.
    tbb::global_control limit{tbb::global_control::max_allowed_parallelism, maxThreads + 1};
    tbb::task_arena arena;
};

TbbArena::TbbArena(int threads) : state_(std::make_unique<State>()) {
    constexpr unsigned slotsForCallers = 0;
    state_->arena.initialize(threads, slotsForCallers);
}

TbbArena::~TbbArena() = default;

void TbbArena::enqueue(void (*task)(void*), void* argument) {
    state_->arena.enqueue([task, argument] { task(argument); });
}

}  // namespace ridgeline::jobs
