#include "net/land_digest.hpp"

#include <bit>

#include "core/hash.hpp"

namespace ridgeline::net {

std::uint64_t landDigestOf(const world::World& world, glm::dvec2 place) {
    constexpr int side = 8;
    constexpr double step = 17;  // Metres.
    const Terrain terrain = world::terrainOf(world);
    std::uint64_t digest = 0;
    for (int i = 0; i < side * side; ++i) {
        const glm::dvec2 point = withinWorld(place + step * glm::dvec2{i % side, i / side});
        digest = hashOf(digest, std::bit_cast<std::uint32_t>(terrain.heightAt(point.x, point.y)), i);
    }
    return digest;
}

}  // namespace ridgeline::net
