// The digest in each format's opened.txt, so what goes into it can never change.
#pragma once

#include <bit>
#include <vector>

#include "core/hash.hpp"
#include "world/world_opening.hpp"

namespace ridgeline::test {

inline void mixIn(std::uint64_t& digest, double value) {
    digest = mixBits(digest ^ std::bit_cast<std::uint64_t>(value));
}

/// The spot, and the ground and water close by it and for kilometres around.
inline std::uint64_t digestOf(const world::WorldSnapshot& snapshot) {
    const auto& spot = snapshot.spot;
    const glm::dvec2 place = spot.place.value_or(glm::dvec2{0});
    const Look look = spot.look.value_or(Look{});
    std::uint64_t digest = 0;
    for (const double value :
         {place.x, place.y, look.yaw, look.pitch, spot.altitude.value_or(-1), spot.hours.value_or(-1)})
        mixIn(digest, value);
    const Terrain terrain = world::terrainOf(snapshot.world);
    for (const double step : {1.5, 90.0}) {
        const Grid grid{place.x - 20 * step, place.y - 20 * step, step, 41, 41};
        std::vector<float> values(2 * grid.count());
        terrain.sampleHeights(grid, std::span{values}.first(grid.count()));
        terrain.sampleWaterDepths(grid, std::span{values}.last(grid.count()));
        for (const float value : values) mixIn(digest, double{value});
    }
    return digest;
}

}  // namespace ridgeline::test
