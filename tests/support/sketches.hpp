// Smooth sketches of mountains, as a maker might paint them, for tests and benchmarks of erosion.
#pragma once

#include <vector>

#include "core/smoothstep.hpp"
#include "core/vector.hpp"
#include "support/samples.hpp"

namespace ridgeline::test {

/// Metres of height on a square of `side` samples: a few round lumps and a ridge, placed by `seed`, on a plain 100 m
/// high. The same seed gives the same form at any `side`, and on any machine.
inline std::vector<float> lumpySketch(std::uint64_t seed, int side) {
    struct Lump {
        Vector from;
        Vector to;
        float radius;  ///< As a share of the square's side, like the two ends.
        float height;
    };
    Random random{seed};
    const auto anywhere = [&] { return Vector{random.between(0.25, 0.75), random.between(0.25, 0.75)}; };
    std::vector<Lump> lumps;
    for (int i = 0; i < 4; ++i) {
        const Vector from = anywhere();
        lumps.push_back({from, i == 0 ? anywhere() : from, static_cast<float>(random.between(0.18, 0.35)),
                         static_cast<float>(random.between(250, 650))});
    }
    std::vector<float> heights;
    heights.reserve(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            const Vector place = Vector{1.0 * i, 1.0 * j} * (1.0 / (side - 1));
            float height = 100;
            for (const Lump& lump : lumps)
                height += lump.height *
                          smoothstep(lump.radius, 0, static_cast<float>(distanceToSegment(place, lump.from, lump.to)));
            heights.push_back(height);
        }
    }
    return heights;
}

/// A ring of mountains 900 m high about a basin, whose rim is lowest in the west.
inline std::vector<float> craterSketch(int side) {
    std::vector<float> heights;
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            const Vector place = Vector{1.0 * i, 1.0 * j} * (1.0 / (side - 1)) - Vector{0.5, 0.5};
            const auto outward = static_cast<float>(place.length());
            const float ring = smoothstep(0.48f, 0.2f, outward) * (0.35f + 0.65f * smoothstep(0.05f, 0.2f, outward));
            heights.push_back(50 + ring * (700 + 750 * static_cast<float>(place.x)));
        }
    }
    return heights;
}

}  // namespace ridgeline::test
