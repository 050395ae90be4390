#include "stream/retired_terrains.hpp"

#include <algorithm>

#include "terrain/sampling/land.hpp"

namespace ridgeline::stream {

void RetiredTerrains::freeOne(jobs::Scheduler& scheduler) {
    const auto unused = std::ranges::find_if(retired_, terrain::isLastCopy);
    if (unused == retired_.end() || (freeing_.valid() && !freeing_.ready())) return;
    // The memory is left for the next land to reuse. Returning it to the system would lock the allocator, and stall
    // the main thread.
    freeing_ = scheduler.submit({jobs::Urgency::props},
                                [last = std::optional{std::move(*unused)}]() mutable { last.reset(); });
    retired_.erase(unused);
}

}  // namespace ridgeline::stream
