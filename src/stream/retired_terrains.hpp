// Holds old terrains until nothing else uses them, so that a job frees their caches and no frame waits.
#pragma once

#include <vector>

#include "jobs/scheduler.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::stream {

class RetiredTerrains {
public:
    void add(Terrain terrain) { retired_.push_back(std::move(terrain)); }

    /// Hands one that nothing else uses to a job.
    void freeOne(jobs::Scheduler& scheduler);

private:
    std::vector<Terrain> retired_;
    jobs::Job<void> freeing_;
};

}  // namespace ridgeline::stream
