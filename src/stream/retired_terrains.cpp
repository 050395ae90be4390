#include "stream/retired_terrains.hpp"

#include <algorithm>

#include "platform/process.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::stream {

void RetiredTerrains::freeOne(jobs::Scheduler& scheduler, const Terrain& shown) {
    const auto unused = std::ranges::find_if(retired_, terrain::isLastCopy);
    if (unused == retired_.end() || (freeing_.valid() && !freeing_.ready())) return;
    // Return memory to the system only when the seed has changed. After a slider, the next land reuses it at once.
    const bool otherWorld = unused->recipe().seed() != shown.recipe().seed();
    freeing_ =
        scheduler.submit({jobs::Urgency::props}, [last = std::optional{std::move(*unused)}, otherWorld]() mutable {
            last.reset();
            if (otherWorld) platform::returnFreedMemory();
        });
    retired_.erase(unused);
}

}  // namespace ridgeline::stream
