// The frequencies, amplitudes and offsets of a fractal's octaves.
//
// An octave is one layer of noise, and a fractal is a weighted sum of them. The lacunarity is the ratio of each
// octave's frequency to the one before, and the gain is that of their weights. A kernel is a function that is compiled
// once for each SIMD instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "ridgeline/noise.hpp"

namespace ridgeline::noise {

inline constexpr int maxOctaves = 16;

/// Positions are worked on in blocks of this many, which stay in the first-level cache.
inline constexpr std::size_t blockSize = 512;

/// A position on a lattice is a wrapping 32-bit cell and a fraction of this many bits.
inline constexpr unsigned fractionBits = 30;

template <class T>
using PerOctave = std::array<T, maxOctaves>;

/// How far each octave's lattice is shifted along one axis, so that no two line up.
struct AxisShifts {
    PerOctave<std::uint32_t> step{};      ///< The fraction added after each doubling.
    PerOctave<std::uint32_t> cell{};      ///< The whole shift that those steps come to.
    PerOctave<std::uint32_t> fraction{};  ///< Its fraction.
};

/// A fractal sum, prepared for the kernels.
struct Octaves {
    Octaves() = default;

    /// Ignores the settings' warp.
    explicit Octaves(const NoiseSettings& settings);

    /// Without the octaves too fine for samples `spacing` metres apart. The rest keep their weights.
    [[nodiscard]] Octaves coarsened(double spacing) const;

    NoiseKind kind = NoiseKind::simplex;
    Fractal fractal = Fractal::fbm;
    std::size_t count = 0;
    bool doubling = true;  ///< Whether the lacunarity is 2, so that integer doubling gives each next octave.
    PerOctave<double> frequency{};
    PerOctave<float> weight{};  ///< These sum to 1.
    PerOctave<std::uint32_t> seed{};
    AxisShifts x;
    AxisShifts z;
};

// In the batch calls, every array is padded to `widestLanes`, and the padding holds finite values.

[[nodiscard]] float samplePoint(const Octaves& octaves, double x, double z);

/// Writes the noise at (x[i], z[i]) to out[i], for `count` positions.
void sampleBatch(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out);

/// Two unrelated sums of value noise, each from -1 to 1, at little more than the cost of one. The lacunarity must be 2.
void samplePairs(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* first,
                 float* second);

/// Moves at most `blockSize` positions by `metres` times samplePairs.
void warpBlock(const Octaves& octaves, float metres, double* x, double* z, std::size_t count);

/// Whether sampleSeparable accepts these octaves.
[[nodiscard]] bool isSeparable(const Octaves& octaves);

/// Samples a grid, given each column's x and each row's z. It gives the bits of sampleBatch, several times as fast.
/// `columns` and `rows` may be read for `widestLanes` past their ends. `out` needs no padding, and its rows start
/// `stride` values apart.
void sampleSeparable(const Octaves& octaves, std::span<const double> columns, std::span<const double> rows, float* out,
                     std::size_t stride);

}  // namespace ridgeline::noise
