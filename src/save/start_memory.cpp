// Each file has one line: a world's code, and then its start's x, z and yaw.
#include "save/start_memory.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/hash.hpp"
#include "world/world_code.hpp"

namespace ridgeline::save {
namespace {

/// Nothing, for a world that is not remembered.
std::optional<std::string> keyOfStart(const world::World& world) {
    if (world.heightmap || Recipe{world.recipe}.clearEdits() != world.recipe) return std::nullopt;
    return world::worldCode({world, /*spot=*/{}});
}

/// Worlds share the names, which bounds the folder's size.
std::string fileOfStart(const std::string& key) { return fmt::format("{:02x}.txt", hashOf(0, key) % 256); }

}  // namespace

std::optional<game::Start> StartMemory::recall(const world::World& world) const try {
    const std::optional<std::string> key = keyOfStart(world);
    if (!key) return std::nullopt;
    std::istringstream line{store_.read(fileOfStart(*key), 2 * world::longestCode).value_or("")};
    std::string storedKey;
    game::Start start;
    line >> storedKey >> start.x >> start.z >> start.yaw;
    const bool isInWorld = std::max(std::abs(start.x), std::abs(start.z)) <= worldReach;
    return line.good() && storedKey == *key && isInWorld ? std::optional{start} : std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void StartMemory::remember(const world::World& world, const game::Start& start) const try {
    const std::optional<std::string> key = keyOfStart(world);
    if (!key) return;
    const platform::FolderLock lock = store_.lockFolder();
    store_.replace(fileOfStart(*key), fmt::format("{} {} {} {}\n", *key, start.x, start.z, start.yaw));
} catch (const std::runtime_error&) {
    return;
}

}  // namespace ridgeline::save
