// Remembers where recent worlds begin, so that opening one again need not search for its start.
#pragma once

#include "game/expedition/start.hpp"
#include "io/atomic_file_store.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {

/// It is only a cache, so a file that cannot be read or written counts as a miss. It holds at most 256 worlds, and none
/// that has edits or a heightmap. Both calls use the disk, and are thread-safe.
class StartMemory {
public:
    explicit StartMemory(std::filesystem::path folder) : store_(std::move(folder)) {}

    [[nodiscard]] std::optional<game::Start> recall(const world::World& world) const;
    void remember(const world::World& world, const game::Start& start) const;

private:
    io::AtomicFileStore store_;
};

}  // namespace ridgeline::save
