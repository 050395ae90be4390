// The public Noise class, implemented with the SIMD kernels.
#include "ridgeline/noise.hpp"

#include <algorithm>

#include "core/checks.hpp"
#include "core/hash.hpp"
#include "noise/octaves.hpp"
#include "noise/simd.hpp"

namespace ridgeline {

namespace {

/// Samples a grid with `noise::sampleSeparable`, in tiles of at most `blockSize` columns and rows.
void sampleSeparably(const noise::Octaves& octaves, const Grid& grid, std::span<float> out) {
    constexpr int most = noise::blockSize;
    std::array<double, noise::blockSize + noise::widestLanes> x{};
    std::array<double, noise::blockSize + noise::widestLanes> z{};
    // Fills `places` with one tile's coordinates along an axis of `all` samples, from the index `first`.
    const auto fillCoordinates = [&](double* places, double origin, int first, int all) {
        const int count = std::min(most, all - first);
        for (int i = 0; i < count; ++i) places[i] = origin + (first + i) * grid.step;
        return std::span<const double>{places, static_cast<std::size_t>(count)};
    };
    const auto stride = static_cast<std::size_t>(grid.columns);
    for (int j = 0; j < grid.rows; j += most) {
        const auto rows = fillCoordinates(z.data(), grid.z, j, grid.rows);
        for (int i = 0; i < grid.columns; i += most) {
            float* corner = &out[static_cast<std::size_t>(j) * stride + static_cast<std::size_t>(i)];
            noise::sampleSeparable(octaves, fillCoordinates(x.data(), grid.x, i, grid.columns), rows, corner, stride);
        }
    }
}

}  // namespace

struct Noise::State {
    noise::Octaves octaves;
    noise::Octaves bend;  ///< The noise of the domain warp.
    float warp = 0;       ///< The warp's amplitude in metres, or 0 for none.

    struct Block {
        alignas(64) std::array<double, noise::blockSize> x;
        alignas(64) std::array<double, noise::blockSize> z;
    };

    /// Samples the first `out.size()` positions of `block`, which it may overwrite.
    void sample(Block& block, std::span<float> out) const {
        const std::size_t paddedCount = noise::padded(out.size());
        for (std::size_t i = out.size(); i < paddedCount; ++i) block.x[i] = block.z[i] = 0;
        if (warp > 0) noise::warpBlock(bend, warp, block.x.data(), block.z.data(), out.size());
        alignas(64) std::array<float, noise::blockSize> paddedValues;
        float* values = paddedCount == out.size() ? out.data() : paddedValues.data();
        noise::sampleBatch(octaves, block.x.data(), block.z.data(), out.size(), values);
        if (values != out.data()) std::copy_n(values, out.size(), out.begin());
    }
};

Noise::Noise(const NoiseSettings& settings) {
    // Beyond this, a cell's number at the world's edge would not fit in a double.
    constexpr double highestFrequency = 1e5;
    requireWithin("kind", static_cast<int>(settings.kind), 0, static_cast<int>(NoiseKind::cellular));
    requireWithin("fractal", static_cast<int>(settings.fractal), 0, static_cast<int>(Fractal::ridged));
    requireWithin("octaves", settings.octaves, 1, noise::maxOctaves);
    requireWithin("frequency", settings.frequency, 0, highestFrequency);
    requireWithin("lacunarity", settings.lacunarity, 1, 4);
    requireWithin("gain", static_cast<double>(settings.gain), 0, 1);
    requireWithin("warp", static_cast<double>(settings.warp), 0, 1e6);
    requireWithin("warp frequency", settings.warpFrequency, 0, highestFrequency);
    const noise::Octaves octaves{settings};
    requireWithin("frequency of the last octave", octaves.frequency[octaves.count - 1], 0, highestFrequency);
    const noise::Octaves bend{{.seed = hashOf(settings.seed, "warp"), .frequency = settings.warpFrequency}};
    state_ = std::make_shared<const State>(State{octaves, bend, settings.warp});
}

float Noise::at(double x, double z) const {
    if (state_->warp == 0) return noise::samplePoint(state_->octaves, x, z);
    std::array<double, noise::widestLanes> xs{x};
    std::array<double, noise::widestLanes> zs{z};
    noise::warpBlock(state_->bend, state_->warp, xs.data(), zs.data(), 1);
    return noise::samplePoint(state_->octaves, xs[0], zs[0]);
}

void Noise::sample(std::span<const double> x, std::span<const double> z, std::span<float> out) const {
    requireBatch(x.size(), z.size(), out.size());
    State::Block block;
    for (std::size_t first = 0; first < out.size(); first += noise::blockSize) {
        const std::size_t count = std::min(noise::blockSize, out.size() - first);
        std::copy_n(&x[first], count, block.x.begin());
        std::copy_n(&z[first], count, block.z.begin());
        state_->sample(block, out.subspan(first, count));
    }
}

/// Fills `out` with the noise at each point of `grid`, row by row.
void Noise::sample(const Grid& grid, std::span<float> out) const {
    requireGrid(grid, out.size());
    if (state_->warp == 0 && noise::isSeparable(state_->octaves)) {
        sampleSeparably(state_->octaves, grid, out);
        return;
    }
    // Rows are laid end to end, so that a row of 65 wastes no lanes.
    State::Block block;
    int column = 0;
    int row = 0;
    for (std::size_t first = 0; first < out.size(); first += noise::blockSize) {
        const std::size_t count = std::min(noise::blockSize, out.size() - first);
        for (std::size_t filled = 0; filled < count;) {
            const int run = std::min(grid.columns - column, static_cast<int>(count - filled));
            double* x = &block.x[filled];
            for (int i = 0; i < run; ++i) x[i] = grid.x + (column + i) * grid.step;
            std::fill_n(&block.z[filled], run, grid.z + row * grid.step);
            filled += static_cast<std::size_t>(run);
            column += run;
            if (column == grid.columns) {
                column = 0;
                ++row;
            }
        }
        state_->sample(block, out.subspan(first, count));
    }
}

}  // namespace ridgeline
