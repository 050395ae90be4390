// What must hold of any water, however it was routed.
#pragma once

#include "support/catch.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::test {

/// On a line east and west of `middle`, the most by which water stands above the dry ground right beside it.
inline float stepOutOfWater(const Terrain& terrain, Vector middle, double reach) {
    using terrain::Channel;
    constexpr double step = 0.05;
    const auto length = static_cast<int>(2 * reach / step);
    terrain::Raster line;
    line.sample(*terrain::landOf(terrain).ground, Grid{middle.x - reach, middle.z, step, length, 1}, 0,
                {Channel::height, Channel::water});
    const auto isWet = [&](int i) { return line.at(Channel::water, i, 0) > line.at(Channel::height, i, 0); };
    float tallest = 0;
    for (int i = 1; i < length; ++i) {
        if (isWet(i) == isWet(i - 1)) continue;
        // The shore is closed in on, since the face of a waterfall drops far in one step.
        double wet = line.grid().x(isWet(i) ? i : i - 1);
        double dry = line.grid().x(isWet(i) ? i - 1 : i);
        for (int halving = 0; halving < 4; ++halving) {
            const double between = (wet + dry) / 2;
            (terrain.waterAt(between, middle.z).depth > 0 ? wet : dry) = between;
        }
        tallest = std::max(tallest, terrain.waterAt(wet, middle.z).level - terrain.heightAt(dry, middle.z));
    }
    return tallest;
}

/// Some of the pieces of river in a box are wet, never rise, and meet their banks. Returns how many there are.
inline std::size_t checkRiversIn(const Terrain& terrain, const Box& box) {
    const std::vector<terrain::Reach> reaches = terrain::landOf(terrain).rivers->reachesIn(box);
    for (std::size_t n = 0; n < reaches.size(); n += 1 + reaches.size() / 400) {
        const Vector from = reaches[n].start;
        const Vector to = from + Vector{double{reaches[n].dx}, double{reaches[n].dz}};
        if (!box.holds(from) || !box.holds(to)) continue;
        CAPTURE(std::to_string(from.x), std::to_string(from.z));
        const Water above = terrain.waterAt(from.x, from.z);
        CHECK(above.depth > 0);
        CHECK(terrain.waterAt(to.x, to.z).level <= above.level + 0.005f);
        if (n % 7 == 0) CHECK(stepOutOfWater(terrain, from, 60) < 0.25f);
    }
    return reaches.size();
}

}  // namespace ridgeline::test
